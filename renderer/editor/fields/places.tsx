import { useEffect } from 'preact/hooks';
import { GOLD } from '../../../src/art/drawing/colours.ts';
import { areaMark } from '../../../src/art/overlays/plans.ts';
import type { Space } from '../../../src/board/board.ts';
import { NOWHERE } from '../../../src/board/grid.ts';
import { hexNumber } from '../../../src/board/numbering.ts';
import { words as wordsOf } from '../../../src/board/places.ts';
import type { Path } from '../../../src/board/problems.ts';
import { type Draft, setAt, valueAt } from '../../../src/scenario/edit/draft.ts';
import { placesOf, spacesIn } from '../../../src/scenario/edit/reading.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { ActionMenu } from '../../controls/choices.tsx';
import { Icon } from '../../controls/icon.tsx';
import type { Spot } from '../../map/types.ts';
import { settings } from '../../settings.ts';
import { ui, written } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import { useBench } from '../context.ts';
import { sweep } from '../ground/strokes.ts';
import type { BorrowedTool } from '../hand.ts';
import { type Bound, Row, useValue } from './bound.tsx';

/** More than this many are only counted. */
const MOST_NAMED = 4;

function placeName({ board, words, draft }: Bench, word: string): string {
  const [{ ground, scale }, [space]] = [board.value, spacesIn(board.value, word)];
  const given =
    draft.value.map.names?.[word] ??
    (scale === 'zones' && !ground.areas.has(word) ? board.value.name(space ?? -1) : undefined);
  if (given) return written(given);
  if (space === undefined || ground.areas.has(word) || (scale === 'hexes' && !word.includes(','))) return word;
  const number = hexNumber(ground, space, settings.numbering.value);
  return scale === 'hexes' ? number : `${words.value.word(`terrain.${board.value.terrain(space)}`)} ${number}`;
}

export function placesInWords(bench: Bench, places: string): string {
  const named = wordsOf(places);
  if (named.length <= MOST_NAMED) return named.map((word) => placeName(bench, word)).join(' · ');
  return ui(`places.${bench.board.value.scale}`, { count: spacesIn(bench.board.value, places).length });
}

interface Picking {
  /** With no places, the field is left out. */
  optional?: boolean;
  /** It is usually one place, so a press replaces what was there and ends the picking, unless Shift is down. */
  single?: boolean;
}

/** A click adds a space or takes it out, and a drag does the same to all that it crosses. */
export function placePicker(bench: Bench, path: Path, { optional, single }: Picking = {}): BorrowedTool {
  const placesIn = (draft: Draft) => String(valueAt(draft, path) ?? '');
  const spaceAt = ({ hex }: Spot) => bench.board.peek().spaceOf(hex);
  return {
    owner: path.join('.'),
    bound: true,
    hint: ui(single ? 'places.singleHint' : 'places.hint'),
    preview(spot) {
      const [board, under] = [bench.board.value, spaceAt(spot)];
      return areaMark(board, under === NOWHERE ? [] : [under], GOLD, true);
    },
    mark: () => areaMark(bench.board.value, spacesIn(bench.board.value, placesIn(bench.draft.value)), GOLD),
    press(spot) {
      const board = bench.board.peek();
      if (spaceAt(spot) === NOWHERE) return undefined;
      const afresh = single && !spot.shift;
      const before = afresh ? '' : placesIn(bench.draft.peek());
      const had = spacesIn(board, before);
      const adding = !had.includes(spaceAt(spot));
      const editOf = (crossed: readonly Space[]) => (draft: Draft) => {
        const [old, swept] = [new Set(had), new Set(crossed)];
        const added = `${before} ${placesOf(
          board,
          crossed.filter((space) => !old.has(space)),
        )}`.trim();
        const places = adding
          ? added
          : placesOf(
              board,
              had.filter((space) => !swept.has(space)),
            );
        return setAt(draft, path, optional && places === '' ? undefined : places);
      };
      return sweep(bench, spot, { nib: spot.shift && !single ? 'box' : 'brush', size: 1 }, (hexes, ended) => {
        const edit = editOf(board.spacesOf(hexes).filter((space) => space !== NOWHERE));
        if (!ended) return bench.attempt(edit);
        bench.edit(edit);
        if (afresh) bench.hand.drop();
      });
    },
  };
}

/** Has a control's own tool put down when the control goes. Says if it is in hand. */
export function useBorrowing(owner: string): boolean {
  const { hand } = useBench();
  useEffect(() => () => void (hand.borrowed.peek()?.owner === owner && hand.drop()), [owner]);
  return hand.borrowed.value?.owner === owner;
}

/** Places, picked on the map. With `empty`, the words for none, they may be left out. */
export function Places({
  path,
  label,
  empty,
  single,
  onRemove,
}: Bound & { empty?: string; single?: boolean; onRemove?(): void }) {
  const bench = useBench();
  const [places = '', set] = useValue<string | undefined>(path);
  const picking = useBorrowing(path.join('.'));
  const areas = [...bench.board.value.ground.areas.keys()].filter((area) => !wordsOf(places).includes(area));
  const mayClear = onRemove || (places !== '' && (empty !== undefined || !single));
  const clear = onRemove ?? (() => set(empty === undefined ? '' : undefined));
  return (
    <Row path={path} class="places">
      <span>{label}</span>
      <button
        type="button"
        aria-pressed={picking}
        onClick={() =>
          picking
            ? bench.hand.drop()
            : bench.hand.borrow(placePicker(bench, path, { optional: empty !== undefined, single }))
        }
      >
        <Icon name="pin" />
        <span class="unseen">{label}: </span>
        {placesInWords(bench, places) || <i>{picking ? ui('places.picking') : (empty ?? ui('places.pick'))}</i>}
      </button>
      {mayClear && <IconButton label={ui('control.clear', { name: label })} icon="cross" onClick={clear} />}
      {picking && areas.length > 0 && (
        <ActionMenu
          label={ui('places.addArea')}
          among={areas}
          called={(area) => placeName(bench, area)}
          onChoose={(area) => set(`${places} ${area}`.trim())}
        />
      )}
    </Row>
  );
}
