import type { Side } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { EDGES, OBSTACLES, ROADS } from '../../board/map.ts';
import type { OverlayKind, Wash } from '../../board/overlays.ts';
import { type Overlay, type Shade, shadesOf } from '../../engine/contracts/surveyor.ts';
import type { Viewer } from '../../engine/events.ts';
import { isPresent, type Position, type Unit } from '../../engine/position.ts';
import { isFaceDown } from '../../engine/view.ts';
import { flagsOf } from './scene.ts';

/** For a unit, if one is being looked at. An onlooker takes that unit's side, or else the first. */
export function overlayOf(view: Position, viewer: Viewer, kind: OverlayKind, unit: Unit | undefined): Overlay {
  const { note, shades } = everyShade(view, viewer, kind, unit);
  const { roads, edges } = view.board.ground;
  const lines = new Set([...roads.map((road) => road.kind), ...edges.values()]);
  return { note, shades: shades.filter(({ spaces, line }) => spaces.length > 0 || (line && lines.has(line))) };
}

function everyShade(view: Position, viewer: Viewer, kind: OverlayKind, unit: Unit | undefined): Overlay {
  const { surveyor } = view.ruleset;
  const own = viewer === 'all' ? (unit?.side ?? 0) : viewer;
  switch (kind) {
    case 'reach':
    case 'fire':
      return unit ? surveyor[kind](view, unit) : { note: { key: 'survey.noUnit' }, shades: [] };
    case 'difficulty':
    case 'cover':
      return surveyor[kind](view);
    case 'command':
      return surveyor.command(view, unit?.side ?? own, unit);
    case 'danger':
      return danger(view, own);
    case 'roads':
      return roads(view);
    case 'obstacles':
      return obstacles(view);
    case 'objectives':
      return objectives(view, viewer);
  }
}

const GRADES = [1, 2, 3, 4] as const;

function danger(view: Position, side: Side): Overlay {
  const guns = new Map<Space, number>();
  for (const enemy of view.units) {
    if (enemy.side === side || !isPresent(enemy) || isFaceDown(enemy)) continue;
    const swept = view.ruleset.surveyor.fire(view, enemy).shades.flatMap(({ spaces }) => spaces);
    for (const space of swept) guns.set(space, (guns.get(space) ?? 0) + 1);
  }
  const legend = GRADES.map((grade) => ({ grade, label: { key: 'survey.danger.guns', values: { count: grade } } }));
  const classOf = (space: Space) => Math.min(guns.get(space) ?? 0, GRADES.length) - 1;
  return { note: { key: 'survey.danger.note', side }, shades: shadesOf(view.board.spaces, classOf, legend) };
}

const lined = (line: Wash['line']): Shade => ({ label: { key: `survey.line.${line}` }, grade: 4, spaces: [], line });

function roads({ board }: Position): Overlay {
  const spaces = board.spaces.filter((space) => board.hasRoad(space));
  return {
    note: { key: 'survey.roads.note' },
    shades: [{ label: { key: 'survey.roads.spaces' }, grade: 1, spaces }, ...ROADS.map(lined)],
  };
}

function obstacles(view: Position): Overlay {
  const kinds = OBSTACLES.filter((kind) => view.obstacles.some((obstacle) => obstacle.kind === kind));
  const shades = kinds.map(
    (kind, index): Shade => ({
      label: { key: `obstacle.${kind}` },
      grade: 2,
      tag: String(index + 1),
      spaces: view.board.spacesOf(view.obstacles.filter((obstacle) => obstacle.kind === kind).map(({ hex }) => hex)),
    }),
  );
  return { note: { key: 'survey.obstacles.note' }, shades: [...shades, ...EDGES.map(lined)] };
}

function objectives(view: Position, viewer: Viewer): Overlay {
  const shades = flagsOf(view, viewer).map(({ kind, name, spaces, side, points }, index): Shade => {
    const holder = side ?? undefined;
    return {
      label: {
        key: `survey.${kind}`,
        text: name,
        side: holder ?? 0,
        values: { points, held: String(holder !== undefined) },
      },
      grade: holder === undefined ? 1 : holder === 0 ? 2 : 3,
      tag: String.fromCharCode(65 + (index % 26)),
      side: holder,
      spaces,
    };
  });
  return { note: { key: 'survey.objectives.note' }, shades };
}
