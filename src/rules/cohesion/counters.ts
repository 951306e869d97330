import { otherSide, SIDES } from '../../board/basics.ts';
import type { Badge, Chit, Mark } from '../../board/pieces.ts';
import type { CounterFace, Sample } from '../../engine/contracts/presenter.ts';
import { isPresent, stepInHand } from '../../engine/position.ts';
import { facingOf } from '../../engine/toolbox/fronts.ts';
import { hexesInRange, leaderOf, rangeOf } from './formation.ts';
import { shownFacing } from './march.ts';
import { mayAct } from './moves.ts';
import { zoneOf } from './sight.ts';
import { type Field, type Stance, troopsOf } from './state.ts';
import { type Arm, allowanceOf, isStaff, levelOf, type Piece } from './unit.ts';

const STATUS_MARKERS: Badge[] = ['minus1', 'minus2', 'minus3'];
const STANCE_CHITS: Partial<Record<Stance, Chit['order']>> = { retreat: 'retreat', defence: 'hold', attack: 'charge' };

/** So that the first formations of the two sides have different colours. */
const BANDS_APART = 3;

function bandOf({ units }: Field, unit: Piece): number | undefined {
  const commanders = units.filter(({ side, type }) => side === unit.side && type === 'commander');
  const rank = commanders.findIndex(({ key }) => key === (isStaff(unit) ? unit.key : unit.commander));
  return rank < 0 ? undefined : rank + unit.side * BANDS_APART;
}

function isSpent(view: Field, unit: Piece): boolean {
  const { phase, active } = view.state;
  const leader = leaderOf(view, unit);
  if (phase !== 'activations' || unit.astray) return false;
  return active === leader.id ? !mayAct(unit) && !unit.mark && unit.fortune === null : leader.tried;
}

export function counter(view: Field, unit: Piece): CounterFace {
  const { tables, state } = view;
  const order = unit.mark ? 'charge' : state.active === unit.id ? STANCE_CHITS[state.stance] : undefined;
  const band = bandOf(view, unit);
  const common = {
    carrier: null,
    rank: 0,
    spent: isSpent(view, unit),
    ...(band !== undefined && { band }),
    ...(order && { chit: { order, sealed: false } }),
    ...(unit.markers > 0 && { token: `−${unit.markers}` }),
  };
  if (isStaff(unit)) {
    const rating = unit.type === 'chief' ? `+${unit.bonus}` : String(unit.command);
    return { ...common, staff: true, symbol: 'leader', rating, figures: [`R${rangeOf(view, unit)}`], badges: [] };
  }
  const marked: [boolean, Badge][] = [
    [unit.exhausted, 'weary'],
    [unit.column, 'file'],
    [unit.astray, 'astray'],
  ];
  return {
    ...common,
    symbol: unit.type as Arm,
    figures: [unit.strength, unit.cohesion, allowanceOf(tables, unit)].map(String),
    badges: [
      ...[STATUS_MARKERS[levelOf(unit) - 1] ?? []].flat(),
      ...marked.flatMap(([has, badge]) => (has ? badge : [])),
    ],
    facing: shownFacing(view, unit, facingOf(view, unit)),
  };
}

const TROOPS: Sample['look'] = {
  ...{ name: '', rank: 0, symbol: 'infantry', staff: false, facing: 0, figures: ['5', '8', '5'] },
  ...{ chit: undefined, token: undefined, rating: undefined },
};
const COMMANDER: Sample['look'] = {
  symbol: 'leader',
  staff: true,
  facing: undefined,
  figures: [],
  rating: '3',
  band: 0,
};
const sample = (key: string, look: Sample['look']): Sample => ({ key, look: { ...TROOPS, ...look } });

export const samples: Sample[] = [
  sample('mark.infantry', {}),
  sample('mark.cavalry', { symbol: 'cavalry', figures: ['3', '9', '8'] }),
  sample('mark.artillery', { symbol: 'artillery', figures: ['3', '8', '4'] }),
  sample('mark.commander', COMMANDER),
  sample('mark.chief', { ...COMMANDER, rating: '+1', band: undefined }),
  { ...sample('mark.markers', { ...COMMANDER, token: '−1' }), tokens: ['−1', '−2', '−3'] },
  ...[...STATUS_MARKERS, ...(['weary', 'file', 'astray'] as const)].map((badge) =>
    sample(`mark.${badge}`, { badges: [badge] }),
  ),
  sample('chit.charge', { chit: { order: 'charge', sealed: false } }),
  ...(['hold', 'retreat'] as const).map((order) =>
    sample(`chit.${order}`, { ...COMMANDER, chit: { order, sealed: false } }),
  ),
];

/** While a formation acts: the zones of whoever is not moving, its commander's range, and its marks. At other times, all zones. */
export function marks(view: Field): Mark[] {
  if (view.turn === 0 || view.result) return [];
  const leader = view.units[view.state.active ?? -1];
  const step = stepInHand(view);
  const mover = step?.kind === 'retreat' ? step.side : leader?.side;
  const watching = mover === undefined ? SIDES : [otherSide(mover)];
  const arrows = troopsOf(view).flatMap(({ side, at, mark }): Mark[] =>
    mark ? [{ kind: 'arrow', side, from: at, to: mark.at }] : [],
  );
  return [
    ...watching.map((side): Mark => {
      const troops = troopsOf(view, side);
      const zones = new Set(troops.flatMap((unit) => zoneOf(view, unit)));
      for (const { at } of troops) zones.delete(at);
      return { kind: 'zone', side, spaces: [...zones] };
    }),
    ...(leader && isStaff(leader) && isPresent(leader)
      ? [{ kind: 'range' as const, side: leader.side, spaces: hexesInRange(view, leader) }]
      : []),
    ...arrows,
  ];
}
