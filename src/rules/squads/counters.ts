import type { Badge, Mark, UnitSymbol } from '../../board/pieces.ts';
import type { CounterFace, Sample } from '../../engine/contracts/presenter.ts';
import { isPresent } from '../../engine/position.ts';
import { carrierOf } from '../../engine/toolbox/passengers.ts';
import { isDesperate } from './rally.ts';
import { type Field, foesIn } from './state.ts';
import { allowanceOf, armsOf, isLeader, isRider, isWagon, type Piece, picketOf } from './unit.ts';

const SYMBOLS: Record<Piece['type'], UnitSymbol> = {
  squad: 'infantry',
  half: 'infantry',
  leader: 'leader',
  gun: 'artillery',
  wagon: 'wagon',
  armour: 'armour',
};

/** Firepower, range and morale; a leader's morale and modifier; a vehicle's movement after any firepower and range. */
export function figuresOn({ tables }: Field, unit: Piece): string {
  const { firepower, range } = armsOf(tables, unit);
  if (isLeader(unit)) return `${unit.morale}-${unit.leadership}`;
  if (isWagon(unit)) return String(allowanceOf(tables, unit));
  return [firepower, range, ...(unit.type === 'armour' ? [] : [unit.morale])].join('-');
}

/** It is pale while its own side may move, and it cannot. */
const isSpent = ({ state }: Field, unit: Piece) =>
  unit.done && !unit.broken && state.side === unit.side && (state.phase === 'movement' || state.phase === 'advance');

export function counter(view: Field, unit: Piece): CounterFace {
  const { weapon } = view.tables;
  const marked: [boolean, Badge][] = [
    [unit.broken, 'danger'],
    [isDesperate(unit), 'desperate'],
    [foesIn(view, unit.at, unit.side).length > 0, 'disorder'],
    [isRider(unit) ? isLeader(unit) : picketOf(unit) === unit.at, 'horses'],
    [unit.horses !== 'none' && (unit.blown || unit.charged), 'weary'],
    [unit.fired && !unit.broken && !unit.charged, 'fired'],
  ];
  return {
    symbol: isRider(unit) && !isLeader(unit) ? 'cavalry' : SYMBOLS[unit.type],
    figures: [figuresOn(view, unit)],
    rank: 0,
    badges: marked.flatMap(([has, badge]) => (has ? badge : [])),
    spent: isSpent(view, unit),
    carrier: carrierOf(view, unit)?.id ?? null,
    ...(unit.weapons.length > 0 && {
      weapons: unit.weapons.map((kind) => `${weapon[kind].firepower.value}-${weapon[kind].range.value}`),
    }),
    ...(isWagon(unit) && unit.pointsLost > 0 && { token: `−${unit.pointsLost}` }),
  };
}

const SQUAD: Sample['look'] = {
  name: '',
  symbol: 'infantry',
  figures: ['4-6-7'],
  weapons: undefined,
  token: undefined,
};
const sample = (key: string, look: Sample['look']): Sample => ({ key, look: { ...SQUAD, ...look } });

export const samples: Sample[] = [
  sample('mark.squad', {}),
  sample('mark.leader', { symbol: 'leader', figures: ['8-1'] }),
  sample('mark.machineGun', { weapons: ['4-12'] }),
  sample('mark.cavalry', { symbol: 'cavalry' }),
  sample('mark.weary', { symbol: 'cavalry', badges: ['weary'] }),
  sample('mark.horses', { badges: ['horses'] }),
  sample('mark.wagon', { symbol: 'wagon', figures: ['10'] }),
  {
    ...sample('mark.slowed', { symbol: 'wagon', figures: ['6'], token: '−4' }),
    tokens: ['−2', '−4', '−6', '−8', '−10'],
  },
  sample('mark.gun', { symbol: 'artillery', figures: ['12-24-7'] }),
  sample('mark.armour', { symbol: 'armour', figures: ['8-12'] }),
  sample('mark.fired', { badges: ['fired'] }),
  sample('mark.danger', { badges: ['danger'] }),
  sample('mark.desperate', { badges: ['danger', 'desperate'] }),
  sample('mark.disorder', { badges: ['disorder'] }),
];

/** Horses that have been left; the trails of the moves, until defensive fire is over; and the run of a charge. */
export function marks({ units, state, board }: Field): Mark[] {
  const found = new Map<string, Mark>();
  const isTrailed = state.phase === 'movement' || state.phase === 'defensive';
  for (const unit of units.filter(isPresent)) {
    const { side, trail, exposed } = unit;
    const at = picketOf(unit);
    if (at !== null && at !== unit.at && board.isSpace(at)) found.set(`horses ${at}`, { kind: 'horses', side, at });
    if (isTrailed && trail && trail.length > 1)
      found.set(`trail ${trail}`, { kind: 'trail', side, path: trail, spots: exposed ?? [] });
  }
  const side = units[state.party[0] ?? -1]?.side;
  if (side !== undefined && state.run.length > 0)
    found.set('run', { kind: 'run', side, path: state.run, spots: state.run.slice(0, -1) });
  return [...found.values()];
}
