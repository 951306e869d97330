import { placed } from '../../../src/art/drawing/shapes.ts';
import { COUNTER_SIZE, drawCounter } from '../../../src/art/pieces/counter.ts';
import { heartOf } from '../../../src/art/pieces/spots.ts';
import { bearingsFor, degreesOf } from '../../../src/board/facing.ts';
import { NOWHERE } from '../../../src/board/grid.ts';
import { type Draft, setAt } from '../../../src/scenario/edit/draft.ts';
import { duplicated, movedUnits, turnedUnits, withUnit } from '../../../src/scenario/edit/forces.ts';
import { withPicture } from '../../../src/scenario/edit/pictures.ts';
import { placesOf } from '../../../src/scenario/edit/reading.ts';
import { withoutUnits } from '../../../src/scenario/edit/references.ts';
import { rosterIn } from '../../../src/scenario/edit/roster.ts';
import type { Pattern } from '../../../src/scenario/forms/outfit.ts';
import type { Commands } from '../../commands.ts';
import type { Spot } from '../../map/types.ts';
import { language } from '../../settings.ts';
import { ui, written } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import type { BorrowedTool, Tool } from '../hand.ts';
import { counterOf, nameOf } from '../pieces.ts';
import { grasp, lasso, select, standsIn } from './selecting.ts';

const selectedStands = (bench: Bench) => standsIn(bench).filter(({ unit }) => bench.selection.value.includes(unit.id));

function turn(bench: Bench, steps: number): void {
  const [board, field] = [bench.board.peek(), bench.outfit.unitFields.find(({ facing }) => facing)];
  if (!field?.facing) return;
  const names = bearingsFor(board.grid, field.facing);
  const degrees = names.map((_, index) => (field.facing === 'compass' ? 45 * index : degreesOf(board.grid, index)));
  const facings = selectedStands(bench).flatMap(({ unit, counter: { facing } }) =>
    facing === undefined ? [] : [[unit.id, degrees.indexOf(facing)] as const],
  );
  bench.edit((draft) => turnedUnits(draft, board, new Map(facings), steps, field.name, names));
}

/** What can be done to the selected units. */
function unitCommands(bench: Bench): Commands {
  const fields = bench.outfit.unitFields;
  return {
    turnRight: () => turn(bench, 1),
    turnLeft: () => turn(bench, -1),
    remove() {
      bench.editWhole((draft) => withoutUnits(draft, bench.selection.peek(), fields));
      bench.selection.value = [];
    },
    duplicate() {
      const before = new Set(rosterIn(bench.draft.peek()).map(({ unit }) => unit.id));
      bench.edit((draft) => duplicated(draft, bench.board.peek(), bench.selection.peek(), fields));
      bench.selection.value = rosterIn(bench.draft.peek()).flatMap(({ unit }) => (before.has(unit.id) ? [] : unit.id));
    },
  };
}

/** Escape puts the selected units down. */
export const deselecting = (bench: Bench): Pick<Tool, 'key' | 'click'> => ({
  click: () => (bench.selection.value = []),
  key({ key }) {
    if (key === 'Escape') bench.selection.value = [];
    return key === 'Escape';
  },
});

/** Selects counters and drags them. */
export const mover = (bench: Bench): Tool => ({
  hint: ui('forces.hint'),
  commands: unitCommands(bench),
  ...deselecting(bench),
  press(spot) {
    const found = grasp(bench, spot);
    if (!found) return spot.shift ? lasso(bench, spot) : undefined;
    const stands = new Map(selectedStands(bench).map(({ unit, counter }) => [unit.id, counter.at]));
    const board = bench.board.peek();
    const moveTo =
      ({ hex }: Spot) =>
      (draft: Draft) =>
        movedUnits(draft, board, stands, [spot.space, hex], bench.outfit.unitFields);
    return {
      move: (next) => bench.attempt(moveTo(next)),
      release: (last, moved) => (moved ? bench.edit(moveTo(last)) : spot.shift || select(bench, found, false)),
    };
  },
});

export function place(bench: Bench, { unit, picture }: Pattern, { hex }: Spot): void {
  const board = bench.board.peek();
  const space = board.spaceOf(hex);
  const named = { ...unit, name: written(nameOf(unit)) };
  const put = (draft: Draft, key: string | undefined) =>
    withUnit(draft, bench.side.peek(), setAt(named, ['picture'], key), placesOf(board, [space]));
  if (space !== NOWHERE) bench.edit((draft) => withPicture(draft, picture, named.name, put));
}

/** Puts a unit of a pattern down at every click. */
export const placer = (bench: Bench, pattern: Pattern, owner: string): BorrowedTool => ({
  owner,
  hint: ui('palette.hint', { name: written(nameOf(pattern.unit)) }),
  press: (spot) => (spot.hex === NOWHERE ? undefined : { release: (last) => place(bench, pattern, last) }),
  preview({ hex, point }) {
    const board = bench.board.value;
    if (board.spaceOf(hex) === NOWHERE) return [];
    const shapes = drawCounter(
      counterOf(pattern.unit, pattern.face, pattern.picture),
      bench.colours.value[bench.side.value],
      language.value,
    );
    return [placed(shapes, board.scale === 'hexes' ? heartOf(board, hex) : point, 60 / COUNTER_SIZE)];
  },
});
