import type { Space } from '../../board/board.ts';
import type { Badge, Mark } from '../../board/pieces.ts';
import { type CounterFace, type Fact, fact, type Sample } from '../../engine/contracts/presenter.ts';
import { facingOf } from '../../engine/toolbox/fronts.ts';
import { commanderOf, isBroken, membersOf, orderOf } from './brigade.ts';
import { chargeBar } from './charge-route.ts';
import { rangeOf } from './fire.ts';
import { goingOf, heightOf, rowsFor } from './ground.ts';
import { shownFacing } from './march.ts';
import { mayAct } from './moves.ts';
import { aboutOrder, doubtOf } from './obedience.ts';
import { type Field, troopsOf, unitCalled } from './state.ts';
import {
  type Arm,
  allowanceOf,
  type Body,
  COHESIONS,
  elementsLostBy,
  elementsOf,
  fullStrengthOf,
  isCommander,
  isRouted,
  type Morale,
  QUALITIES,
} from './unit.ts';

const MARKERS: Record<Morale, Badge[]> = { steady: [], hesitant: ['green'], shaken: ['yellow'], routed: ['red'] };

/** So that the first brigades of the two sides have different colours. */
const BANDS_APART = 3;

function bandOf({ units }: Field, unit: Body): number {
  const brigade = unit.type === 'brigadier' ? unit.key : unit.commander;
  const rank = units
    .filter(({ side, type }) => side === unit.side && type === 'brigadier')
    .findIndex(({ key }) => key === brigade);
  return rank < 0 ? rank : rank + unit.side * BANDS_APART;
}

/** A brigadier always has his brigade's chit, and a unit only a specific one. */
function chitOf(view: Field, unit: Body): CounterFace['chit'] {
  if (unit.chit) return { order: unit.chit.kind, sealed: view.state.phase === 'orders' };
  const ownOrder =
    unit.type !== 'divisional' &&
    !isRouted(unit) &&
    (unit.order !== null || unit.type === 'brigadier' || !commanderOf(view, unit));
  return ownOrder ? { order: orderOf(view, unit).kind, sealed: false } : undefined;
}

function isSpent({ state: { phase } }: Field, unit: Body): boolean {
  if (phase === 'fire') return unit.fired;
  return phase === 'moves' && (unit.moved || unit.drilled || unit.halted) && !mayAct(unit);
}

export function counter(view: Field, unit: Body): CounterFace {
  const { tables } = view;
  const band = bandOf(view, unit);
  const common = { carrier: null, spent: isSpent(view, unit), chit: chitOf(view, unit), ...(band >= 0 && { band }) };
  if (isCommander(unit)) {
    const figures = [unit.type === 'brigadier' ? 'X' : 'XX'];
    return { ...common, staff: true, symbol: 'leader', figures, rank: QUALITIES.indexOf(unit.quality), badges: [] };
  }
  const perElement = tables.lossesPerElement[unit.cohesion].value;
  const carried = unit.losses % perElement;
  return {
    ...common,
    symbol: unit.type as Arm,
    figures: [...(unit.light ? ['LI'] : []), ...(carried > 0 ? [`${carried}/${perElement}`] : [])],
    rank: COHESIONS.indexOf(unit.cohesion),
    badges: [...MARKERS[unit.morale], ...(unit.disorganised && !isRouted(unit) ? (['disorder'] as const) : [])],
    facing: shownFacing(view, unit, facingOf(view, unit)),
    ranks: { formation: unit.formation, elements: elementsOf(tables, unit), lost: elementsLostBy(tables, unit) },
  };
}

const BATTALION: Sample['look'] = {
  name: '',
  rank: 0,
  symbol: 'infantry',
  staff: false,
  facing: 0,
  figures: [],
  chit: undefined,
  ranks: { formation: 'line', elements: 4, lost: 0 },
};
const COMMANDER: Sample['look'] = { symbol: 'leader', staff: true, facing: undefined, ranks: undefined };
const sample = (key: string, look: Sample['look']): Sample => ({ key, look: { ...BATTALION, ...look } });

export const samples: Sample[] = [
  ...(['line', 'column', 'march', 'square'] as const).map((formation) =>
    sample(`formation.${formation}`, { ranks: { formation, elements: 4, lost: 0 } }),
  ),
  sample('mark.cavalry', { symbol: 'cavalry' }),
  sample('mark.artillery', { symbol: 'artillery', ranks: { formation: 'line', elements: 2, lost: 0 } }),
  sample('mark.brigadier', { ...COMMANDER, band: 0 }),
  sample('mark.divisional', { ...COMMANDER, band: undefined }),
  ...(['green', 'yellow', 'red', 'disorder'] as const).map((badge) => sample(`mark.${badge}`, { badges: [badge] })),
  ...(['hold', 'move', 'charge'] as const).map((order) => sample(`chit.${order}`, { chit: { order, sealed: false } })),
  sample('chit.sealed', { chit: { order: 'move', sealed: true } }),
];

/** An arrow from each unit that is to charge, until it is declared; and then the charge's reach. */
export function marks(view: Field): Mark[] {
  const { phase } = view.state;
  if (phase !== 'orders' && phase !== 'tests' && phase !== 'charges') return [];
  return troopsOf(view).flatMap((unit): Mark[] => {
    const { side, at, charge } = unit;
    if (charge) return [{ kind: 'reach', side, from: charge.from, to: charge.reach, label: String(charge.paces) }];
    const chit = unit.chit ?? commanderOf(view, unit)?.chit;
    const target = !chargeBar(view, unit) && !unit.fought && unitCalled(view, (chit ?? orderOf(view, unit)).target);
    return target
      ? [{ kind: 'arrow', side, from: at, to: target.at, sealed: phase === 'orders' && Boolean(chit) }]
      : [];
  });
}

function orderFacts(view: Field, unit: Body): Fact[] {
  const { values, target } = aboutOrder(view, orderOf(view, unit));
  const asMove = String(values?.order === 'charge' && !isCommander(unit) && chargeBar(view, unit) !== null);
  const whose = unit.type === 'brigadier' || (unit.order === null && commanderOf(view, unit)) ? 'brigade' : 'own';
  return [
    fact('order', { target, values: { ...values, whose, asMove } }),
    ...(unit.chit ? [fact('chit', aboutOrder(view, unit.chit))] : []),
    ...(isBroken(view, unit) ? [fact('broken')] : []),
  ];
}

function commanderCard(view: Field, unit: Body): Fact[] {
  const { board, tables } = view;
  const chief = commanderOf(view, unit);
  const reach = tables.within.divisional.value;
  const { type, quality } = unit;
  return [
    fact('rank', {
      values: { type, quality, needs: tables.orderTest[quality].value, units: membersOf(view, unit).length, reach },
    }),
    ...(chief
      ? [
          fact('division', {
            unit: chief.id,
            values: { near: String(board.distance(chief.at, unit.at) <= reach), reach },
          }),
        ]
      : []),
    ...(type === 'brigadier' ? orderFacts(view, unit) : []),
    fact('move', { values: { paces: allowanceOf(tables, unit).value } }),
  ];
}

export function unitCard(view: Field, unit: Body): Fact[] {
  if (isCommander(unit)) return commanderCard(view, unit);
  const { tables } = view;
  const { type, formation, cohesion, morale, losses, pending } = unit;
  const brigadier = commanderOf(view, unit);
  const perElement = tables.lossesPerElement[cohesion].value;
  const strength = {
    left: elementsOf(tables, unit),
    full: fullStrengthOf(tables, unit),
    next: perElement - (losses % perElement),
    pending,
  };
  const distant = brigadier && doubtOf(view, { ...unit, morale: 'steady' }, brigadier) === 'distant';
  return [
    fact('troops', {
      values: { type, cohesion, light: String(unit.light), needs: tables.reactionTest[cohesion].value },
    }),
    fact('formation', {
      values: { arm: type, formation, disorganised: String(unit.disorganised), paces: allowanceOf(tables, unit).value },
    }),
    fact('strength', { values: strength }),
    fact('morale', { values: { morale } }),
    ...(isRouted(unit) ? [] : orderFacts(view, unit)),
    ...(brigadier ? [fact('brigade', { unit: brigadier.id, values: { distant: String(distant) } })] : []),
    ...(type === 'cavalry'
      ? []
      : [fact('fire', { values: { range: rangeOf(view, unit), first: String(!unit.hasFired) } })]),
  ];
}

export function groundCard(view: Field, space: Space): Fact[] {
  const rows = rowsFor(view, space);
  const height = heightOf(view, space);
  const screens = rows[0]?.shelter.value === 'screen';
  const covers = rows.some(({ shelter }) => shelter.value !== 'none');
  return [
    fact('going', { values: { going: goingOf(rows).replace('-', ''), road: String(view.board.hasRoad(space)) } }),
    ...(covers ? [fact('cover', { values: { screens: String(screens) } })] : []),
    ...(height === 0 ? [] : [fact('height', { values: { height } })]),
  ];
}
