import type { Armament, Badge, Hull, Mark, Miniature, UnitSymbol } from '../../board/pieces.ts';
import type { CounterFace, Sample } from '../../engine/contracts/presenter.ts';
import { isPresent } from '../../engine/position.ts';
import { carrierOf } from '../../engine/toolbox/passengers.ts';
import { armourOf } from './aiming.ts';
import { conditionOf, firearmIn, HOLDS, heldIn, mainSlotOf } from './arms.ts';
import { isStranded } from './driver.ts';
import { isBuiltUp } from './ground.ts';
import { degreesOf, headingOf } from './headings.ts';
import { type Field, goOf, isInHand } from './state.ts';
import { isVehicle, type Model, picketOf, type Vehicle } from './unit.ts';
import { type Blade, type Firearm, isBlade } from './weapons.ts';

const LOOKS: Partial<Record<Firearm, Armament>> = {
  pistol: 'pistol',
  'submachine-gun': 'submachine-gun',
  'assault-rifle': 'submachine-gun',
  'automatic-rifle': 'automatic',
  'machine-gun': 'machine-gun',
  ...{ panzerschreck: 'rocket', piat: 'rocket', bazooka: 'rocket', panzerfaust: 'rocket' },
  ...{ 'flame-thrower': 'flame-thrower', 'heavy-flame-thrower': 'tripod', 'heavy-machine-gun': 'tripod' },
  ...{ mortar: 'mortar', 'heavy-mortar': 'mortar', gun: 'gun', 'heavy-gun': 'gun' },
};
const lookOf = (weapon: Firearm | Blade): Armament => (isBlade(weapon) ? 'blade' : (LOOKS[weapon] ?? 'rifle'));

const hullOf = (type: Vehicle): Hull => (type.endsWith('tank') ? 'tank' : (type as Hull));

function miniatureOf(view: Field, unit: Model): Miniature {
  const slot = mainSlotOf(unit);
  const weapon = slot && heldIn(unit, slot);
  const isActing = view.state.go?.unit === unit.id || isInHand(view, unit);
  return {
    body: isVehicle(unit) ? hullOf(unit.type) : unit.posture,
    arm: weapon ? lookOf(weapon) : null,
    ...(unit.turret !== null && { turret: degreesOf(unit.turret) }),
    ...(isActing && { points: { left: goOf(view, unit).points, of: view.tables.points.activation.value } }),
  };
}

function badgesOf(unit: Model): Badge[] {
  const conditions = HOLDS.flatMap((hold) => (firearmIn(unit, hold) ? conditionOf(unit, hold) : []));
  const marked: [boolean, Badge][] = [
    [unit.wounded, 'wounded'],
    [unit.stunned || unit.dazed.length > 0, 'stunned'],
    [unit.shaken, 'warning'],
    [isStranded(unit), 'stranded'],
    [unit.dents > 0 || unit.turret !== null || unit.damage.some((harm) => harm !== 'immobile'), 'crippled'],
    [unit.watching, 'watch'],
    ...(['unloaded', 'jammed', 'empty'] as const).map((name): [boolean, Badge] => [conditions.includes(name), name]),
    [unit.hidden, 'concealed'],
  ];
  return marked.flatMap(([has, badge]) => (has ? badge : []));
}

const symbolOf = (unit: Model): UnitSymbol =>
  !isVehicle(unit) ? 'infantry' : hullOf(unit.type) === 'tank' ? 'armour' : 'truck';

/** Front, side and rear, as the list prints them. */
export function defencesOf(view: Field, unit: Model): string {
  if (!isVehicle(unit)) return '';
  const { front, side, rear } = view.tables.vehicle[unit.type];
  const lost = armourOf(view, unit, null)[1]?.value ?? 0;
  return [front, side, rear].map(({ value }) => Math.max(0, value + lost)).join('/');
}

export const counter = (view: Field, unit: Model): CounterFace => ({
  symbol: symbolOf(unit),
  figures: isVehicle(unit) ? [defencesOf(view, unit)] : [],
  rank: 0,
  badges: badgesOf(unit),
  spent: unit.activated && view.state.go?.unit !== unit.id,
  carrier: carrierOf(view, unit)?.id ?? null,
  miniature: unit.dummy ? { body: 'prone', arm: null } : miniatureOf(view, unit),
  ...(isVehicle(unit) && { facing: degreesOf(headingOf(unit)) }),
});

const man = (key: string, miniature: Partial<Miniature>, look: Sample['look'] = {}): Sample => ({
  key: `mark.${key}`,
  look: {
    name: '',
    figures: [],
    facing: undefined,
    miniature: { body: 'standing', arm: 'rifle', ...miniature },
    ...look,
  },
});
const tank = (key: string, badges: Badge[]) => man(key, { body: 'tank', arm: 'gun' }, { facing: 90, badges });
const BADGES = ['watch', 'wounded', 'stunned', 'warning', 'unloaded', 'jammed', 'empty', 'concealed'] as const;

export const samples: Sample[] = [
  man('standing', {}),
  man('lying', { body: 'prone' }),
  man('points', { arm: 'submachine-gun', points: { left: 2, of: 3 } }),
  man('spent', {}, { spent: true }),
  ...BADGES.map((badge) => man(badge, {}, { badges: [badge] })),
  man('faceDown', {}, { faceDown: true }),
  tank('crippled', ['crippled']),
  tank('stranded', ['stranded']),
];

/** What has become of buildings; the weapons on the ground; and the horses that wait for their riders. */
export function marks(view: Field): Mark[] {
  const { state, units, board } = view;
  const havoc = { ruin: state.ruins, rubble: state.rubble, fire: state.fires.flatMap(({ spaces }) => spaces) };
  return [
    ...(['ruin', 'rubble', 'fire'] as const)
      .map((kind) => ({ kind, spaces: havoc[kind].filter((space) => isBuiltUp(view, space)) }))
      .filter(({ spaces }) => spaces.length > 0),
    ...state.litter.flatMap(({ at, weapon }): Mark[] =>
      board.isSpace(at) ? [{ kind: 'weapon', at, arm: lookOf(weapon) }] : [],
    ),
    ...units.filter(isPresent).flatMap((unit): Mark[] => {
      const at = picketOf(unit);
      return at !== null && board.isSpace(at) ? [{ kind: 'horses', side: unit.side, at }] : [];
    }),
  ];
}
