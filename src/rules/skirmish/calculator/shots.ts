import { told } from '../../../engine/calculator/calculator.ts';
import { PASS_OR_FAIL, situation } from '../../../engine/calculator/layout.ts';
import { no, whole, word } from '../../../engine/fields.ts';
import { unitOf } from '../../../engine/position.ts';
import { scatterFrom } from '../blasts.ts';
import { consultFumbles } from '../fumbles.ts';
import { shotRoll, tallyOf, throwFor } from '../shooting.ts';
import type { Shot } from '../state.ts';
import { CM, FUMBLES, type Rate } from '../tables.ts';
import { ability, alone, FIGURE, procedure, rate, stage } from './stage.ts';

const SHOOTER = { ...FIGURE, role: 'shooter', weapon: 'machine-gun' } as const;
const TARGET = { role: 'target', side: 1, at: 2 } as const;

/** It stops before the defence tests and the fumble table, which are procedures of their own. */
const shoot = procedure(
  { t: whole(1, 9).default(5), rate, hampered: no, obscured: no, aimed: no },
  {
    parts: [
      { role: 'shooter', seat: 'actor', keys: ['t:shooting', 'rate', 'hampered', 'aimed'] },
      { role: 'target', seat: 'target', keys: ['obscured'] },
    ],
    gauges: { hits: { of: 'target' }, fumbles: { of: 'actor' } },
  },
  ({ t, hampered, obscured, aimed, ...input }, rules) => {
    const position = stage(rules, [SHOOTER, TARGET], TARGET.at, obscured ? 'fi' : '..');
    unitOf(position, 0).shooting = t;
    const hindrance = hampered ? 'moved' : undefined;
    const shot: Shot = {
      unit: 0,
      using: 'weapon',
      rate: input.rate as Rate,
      target: 1,
      at: TARGET.at,
      aimed,
      hindrance,
    };
    return {
      position,
      begin: (battle) => battle.roll(shotRoll(battle.position, shot, SHOOTER.weapon)),
      verdict(_, events) {
        const { sure, fumbles } = tallyOf(told(events, 'roll.shot'));
        return { hits: sure, fumbles };
      },
      sequels(_, events) {
        const { sure, fumbles } = tallyOf(told(events, 'roll.shot'));
        return [
          ...new Array(sure).fill({ procedure: 'defence', units: [1] }),
          ...new Array(fumbles).fill({ procedure: 'fumble', units: [0], settings: { rate: input.rate } }),
        ];
      },
    };
  },
);

const fumble = procedure(
  { rate },
  { parts: [alone('rate')], gauges: { effect: { called: 'fumble', of: 'subject', scale: FUMBLES.toReversed() } } },
  (input, rules) => ({
    position: stage(rules, [FIGURE]),
    begin: (battle) => consultFumbles(battle, unitOf(battle.position, 0), input.rate as Rate),
    verdict: ({ tables }, events) => ({ effect: tables.fumble[told(events, 'roll.fumble')]?.value ?? '' }),
  }),
);

/** The hexes that it takes to hold a distance. */
const hexesFor = (distance: number) => Math.max(1, Math.ceil(distance / CM));

const SCREENS = { none: '..', bush: 'wo', building: 'bu' };

const spot = procedure(
  { distance: whole(0, 500).default(30), cover: word(['none', 'bush', 'building']).default('none'), night: no },
  { parts: [alone(), situation('distance', 'cover', 'night')], gauges: { spotted: { scale: PASS_OR_FAIL } } },
  ({ distance, cover, night }, rules) => {
    const at = hexesFor(distance);
    const position = stage(rules, [FIGURE, { ...TARGET, at }], at, SCREENS[cover]);
    unitOf(position, 1).hidden = true;
    position.veils = night ? [{ kind: 'gloom', range: at, until: 1 }] : [];
    return {
      position,
      begin: (battle) => battle.next({ kind: 'spot', unit: 0, target: 1 }),
      verdict: (after) => ({ spotted: !unitOf(after, 1).hidden }),
    };
  },
);

const range = procedure(
  { a: ability, distance: whole(1, 20).default(10) },
  { parts: [alone('a:agility'), situation('distance:throw')], gauges: { short: {} } },
  ({ a, distance }, rules) => {
    const at = hexesFor(distance);
    return {
      position: stage(rules, [{ ...FIGURE, agility: a }], at),
      begin: (battle) => throwFor(battle, unitOf(battle.position, 0), at),
      verdict: (_, events) => ({ short: (at - (told(events, 'roll.range') || at)) * CM }),
    };
  },
);

const scatter = procedure({}, { parts: [alone()], gauges: { off: {} } }, (_, rules) => ({
  position: stage(rules, [FIGURE]),
  begin: (battle) => scatterFrom(battle, { unit: 0, at: 1 }),
  verdict: (_, events) => ({ off: told(events, 'roll.scatter') * CM }),
}));

const agility = procedure(
  { a: ability, wounded: no },
  { parts: [alone('a:agility', 'wounded')], gauges: { passed: { of: 'subject', scale: PASS_OR_FAIL } } },
  ({ a, wounded }, rules) => ({
    position: stage(rules, [{ ...FIGURE, weapon: 'none', agility: a, wounded }]),
    begin: (battle) => battle.next({ kind: 'steady', shot: { unit: 0, using: 'weapon', rate: 1, at: 1 } }),
    verdict: (_, events) => ({ passed: told(events, 'roll.agility') === 1 }),
  }),
);

export const shots = { shoot, fumble, spot, range, scatter, agility };
