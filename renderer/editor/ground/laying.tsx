import { signal } from '@preact/signals';
import { Pen } from '../../../src/art/drawing/pen.ts';
import { item, SIDES, type Side } from '../../../src/board/basics.ts';
import { type Hex, NOWHERE } from '../../../src/board/grid.ts';
import { EDGES, OBSTACLES, ROADS } from '../../../src/board/map.ts';
import type { Edit } from '../../../src/scenario/edit/draft.ts';
import { type Hexside, outlineOf } from '../../../src/scenario/edit/ground/corners.ts';
import { eraseSides, lineSides } from '../../../src/scenario/edit/ground/hexsides.ts';
import { eraseObstacles, placeObstacle } from '../../../src/scenario/edit/ground/obstacles.ts';
import { eraseRoads, layRoad } from '../../../src/scenario/edit/ground/roads.ts';
import { Segments } from '../../controls/choices.tsx';
import type { Spot } from '../../map/types.ts';
import { ui } from '../../texts/index.ts';
import { useBench, useTool } from '../context.ts';
import { nameOfSide } from '../fields/units.tsx';
import { ADDING, ERASING, rimOf, ruled, struck, washed } from './marks.ts';
import { BrushSize, useNibs } from './nibs.tsx';
import { hexsideSample, obstacleSample, roadSample, type Sample } from './samples.ts';
import { liningTool } from './side-strokes.ts';
import { brushSize, coveredAt, hexNear, paintingTool } from './strokes.ts';
import { Swatches } from './swatches.tsx';

/** A choice among the kinds of a thing and the eraser, which Shift takes up too. */
function palette<Kind extends string>(kinds: readonly [Kind, ...Kind[]], prefix: string) {
  const chosen = signal<Kind | 'erase'>(kinds[0]);
  /** Null for the eraser. */
  const kindAt = ({ shift }: Spot): Kind | null => (shift || chosen.value === 'erase' ? null : chosen.value);
  const Kinds = ({ label, sample }: { label: string; sample(kind: Kind): Sample }) => (
    <Swatches<Kind | 'erase'>
      label={label}
      among={[...kinds, 'erase']}
      chosen={chosen.value}
      called={(kind) => (kind === 'erase' ? ui('ground.erase') : ui(`${prefix}.${kind}`))}
      face={(kind) => (kind === 'erase' ? 'erase' : sample(kind))}
      onChoose={(kind) => (chosen.value = kind)}
    />
  );
  return { chosen, kindAt, Kinds, colour: (spot: Spot) => (kindAt(spot) ? ADDING : ERASING) };
}

const roads = palette(ROADS, 'ground.kind');
const roadNib = signal<'free' | 'line'>('free');

export function RoadTool() {
  const bench = useBench();
  const { grid, scenery } = bench.board.value.ground;
  const { nib, menu } = useNibs(roadNib, ['free', 'line']);
  useTool({
    hint: ui('ground.hint.roads'),
    press(start) {
      if (start.hex === NOWHERE) return undefined;
      const [kind, way] = [roads.kindAt(start), [start.hex]];
      const hexes = (): Hex[] => (nib === 'line' ? [start.hex, item(way, way.length - 1)] : way);
      const edit: Edit = (draft) => (kind ? layRoad(draft, kind, hexes()) : eraseRoads(draft, hexes()));
      return {
        move(spot) {
          const hex = hexNear(grid, spot);
          if (hex === way.at(-1)) return;
          way.push(hex);
          const line = new Pen().line(...hexes().map((one) => grid.centre(one)));
          bench.attemptAtRest(edit, ruled(line, roads.colour(start)));
        },
        release: () => bench.edit(edit),
      };
    },
    preview: (spot) =>
      washed(rimOf(bench.board.value, coveredAt(bench, spot, { nib: 'brush', size: 1 })), roads.colour(spot)),
  });
  return (
    <>
      {menu}
      <roads.Kinds label={ui('ground.tool.roads')} sample={(kind) => roadSample(kind, scenery)} />
      <p class="about">{ui('ground.about.roads')}</p>
    </>
  );
}

const hexsides = palette(EDGES, 'ground.kind');
const hexsideNib = signal<'free' | 'line' | 'zone'>('free');

export function HexsideTool() {
  const bench = useBench();
  const { grid, scenery } = bench.board.value.ground;
  const { nib, menu } = useNibs(hexsideNib, ['free', 'line', 'zone']);
  const { colour } = hexsides;
  const begin = (spot: Spot) => {
    const kind = hexsides.kindAt(spot);
    return (sides: readonly Hexside[]): Edit =>
      (draft) =>
        kind ? lineSides(draft, kind, sides) : eraseSides(draft, sides);
  };
  const reach = { nib: 'zone', size: 1 } as const;
  const enclosing = paintingTool(bench, {
    hint: ui('ground.hint.enclose'),
    reach,
    colour,
    begin: (spot) => (hexes) => begin(spot)(outlineOf(grid, hexes)),
  });
  enclosing.preview = (spot) => struck(bench.board.value, outlineOf(grid, coveredAt(bench, spot, reach)), colour(spot));
  const lining = { hint: ui('ground.hint.hexsides'), straight: nib === 'line', shown: false, colour, begin };
  useTool(nib === 'zone' ? enclosing : liningTool(bench, lining));
  return (
    <>
      {menu}
      <hexsides.Kinds label={ui('ground.tool.hexsides')} sample={(kind) => hexsideSample(kind, scenery)} />
      <p class="about">{ui('ground.about.corners')}</p>
    </>
  );
}

const obstacles = palette(OBSTACLES, 'obstacle');
const obstacleNib = signal<'brush' | 'line' | 'zone'>('brush');
const trapper = signal<Side>(0);

export function ObstacleTool() {
  const bench = useBench();
  const { sides } = bench.whole.value;
  const { scenery } = bench.board.value.ground;
  const { nib, menu } = useNibs(obstacleNib, ['brush', 'line', 'zone']);
  useTool(
    paintingTool(bench, {
      hint: `${ui(`ground.hint.${nib}`)} ${ui('ground.hint.erase')}`,
      reach: { nib, size: brushSize.value },
      colour: obstacles.colour,
      begin(spot) {
        const [kind, { id }] = [obstacles.kindAt(spot), sides[trapper.value]];
        return (hexes) => (draft) => (kind ? placeObstacle(draft, kind, hexes, id) : eraseObstacles(draft, hexes));
      },
    }),
  );
  return (
    <>
      {menu}
      <BrushSize nib={nib} />
      <obstacles.Kinds label={ui('ground.tool.obstacles')} sample={(kind) => obstacleSample(kind, scenery)} />
      {obstacles.chosen.value === 'traps' && (
        <>
          <p class="about">{ui('ground.about.traps')}</p>
          <Segments
            label={ui('ground.trapper')}
            among={SIDES}
            chosen={trapper.value}
            colour={bench.colours.value[trapper.value]}
            called={(side) => nameOfSide(bench, side)}
            onChoose={(side) => (trapper.value = side)}
          />
        </>
      )}
    </>
  );
}
