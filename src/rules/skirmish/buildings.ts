import { oncePer } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import type { Material } from '../../board/map.ts';
import { applying } from '../../engine/figures.ts';
import { isPresent } from '../../engine/position.ts';
import { isBurning } from './ground.ts';
import { consult, test } from './rolls.ts';
import type { Field, Fight, SkirmishStep, Steps } from './state.ts';
import { hexesIn } from './tables.ts';
import { isAfoot, type Model } from './unit.ts';

/** A connected set of building hexes of one material. A bunker is of concrete. */
export interface Building {
  readonly material: Material;
  readonly spaces: readonly Space[];
}

function materialOf({ ground }: Board, space: Space): Material | undefined {
  const cell = ground.cells[space];
  return cell?.terrain === 'bunker' ? 'concrete' : cell?.material;
}

const buildingsOf = oncePer((board: Board) => {
  const found = new Map<Space, Building>();
  for (const start of board.spaces) {
    const material = materialOf(board, start);
    if (!material || found.has(start)) continue;
    const spaces = new Set([start]);
    for (const space of spaces)
      for (const { to } of board.links(space)) if (materialOf(board, to) === material) spaces.add(to);
    const building = { material, spaces: [...spaces] };
    for (const space of spaces) found.set(space, building);
  }
  return found;
});

const isRuined = ({ state }: Field, space: Space): boolean =>
  state.ruins.includes(space) || state.rubble.includes(space);

/** One that still stands. */
export const buildingAt = (position: Field, space: Space): Building | undefined =>
  isRuined(position, space) ? undefined : buildingsOf(position.board).get(space);

/** The hexes of all that still stand. */
export const builtHexes = (position: Field): Space[] =>
  [...buildingsOf(position.board).keys()].filter((space) => !isRuined(position, space));

const figuresWithin = ({ units, board }: Field, spaces: readonly Space[], hexes: number): Model[] =>
  units.filter((unit) => isPresent(unit) && isAfoot(unit) && board.distanceToNearest(unit.at, spaces) <= hexes);

const damageTo = ({ id }: Model): SkirmishStep => ({ kind: 'damage', victim: id });

/** Flames set fire to a wooden building that they would only have shaken. */
function consultBuildings(battle: Fight, { material }: Building, flame: boolean) {
  const effect = consult(battle, 'roll.building', undefined, battle.position.tables.building);
  return effect === 'shaken' && flame && material === 'wood' ? 'burns' : effect;
}

function raze(battle: Fight, spaces: readonly Space[], collapses: boolean): void {
  const { position } = battle;
  const { state, tables } = position;
  state.fires = state.fires.filter((fire) => !fire.spaces.some((space) => spaces.includes(space)));
  if (collapses) state.rubble = [...state.rubble, ...spaces];
  else state.ruins = [...state.ruins, ...spaces];
  battle.next(...figuresWithin(position, spaces, collapses ? hexesIn(tables.blast.collapse.value) : 0).map(damageTo));
}

export const buildingSteps: Steps<'walls' | 'building' | 'embers'> = {
  walls: {
    run(battle, { at, penalty, flame }) {
      const { position } = battle;
      const building = buildingAt(position, at);
      if (!building) return;
      const basis = applying(position.tables.structure[building.material], penalty);
      if (!battle.roll(test(position.tables, 'roll.walls', undefined, basis)))
        battle.next({ kind: 'building', at, flame });
    },
  },

  building: {
    run(battle, { at, flame }) {
      const { position, log } = battle;
      const { state, tables, turn } = position;
      const building = buildingAt(position, at);
      if (!building) return;
      const { spaces } = building;
      const effect = consultBuildings(battle, building, flame);
      log?.add({ type: 'effect', key: 'effect.building', at, values: { effect } });
      if (effect === 'collapses' || effect === 'destroyed') return raze(battle, spaces, effect === 'collapses');
      if (effect === 'holds') return;
      if (effect === 'burns' && !isBurning(position, at))
        state.fires = [...state.fires, { spaces: [...spaces], until: turn + tables.blaze.turns.value }];
      const penalty = effect === 'burns' ? { penalty: tables.morale.fire } : {};
      battle.next(
        ...figuresWithin(position, spaces, 0).map(({ id }) => ({ kind: 'nerve' as const, unit: id, ...penalty })),
      );
    },
  },

  /** A building that has burnt out is destroyed. */
  embers: {
    outsideOdds: true,
    run(battle) {
      const { position, log } = battle;
      const fire = position.state.fires.find(({ until }) => until <= position.turn);
      if (!fire) return;
      battle.next({ kind: 'embers' });
      position.state.fires = position.state.fires.filter((other) => other !== fire);
      log?.add({ type: 'action', key: 'act.burntOut', at: fire.spaces[0], origin: 'house' });
      raze(battle, fire.spaces, false);
    },
  },
};
