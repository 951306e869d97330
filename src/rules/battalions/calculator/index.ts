import { alone, PASS_OR_FAIL, type Part, situation } from '../../../engine/calculator/layout.ts';
import { no, word } from '../../../engine/fields.ts';
import { unitOf } from '../../../engine/position.ts';
import { turnSteps } from '../turn.ts';
import { charges } from './charge.ts';
import { combat } from './combat.ts';
import { cohesion, MORALE, moraleOf, quality, TARGET, UNIT } from './fields.ts';
import { fires } from './fire.ts';
import { type Figurant, procedure, stage } from './stage.ts';

/** A brigadier, with his divisional commander near or with none. */
const staff = (input: { quality: Figurant['quality']; divisional: boolean }): Figurant[] => [
  {
    role: 'brigadier',
    side: 0,
    at: 1,
    type: 'brigadier',
    quality: input.quality,
    commander: input.divisional ? 'general' : null,
  },
  ...(input.divisional ? [{ role: 'general', side: 0, at: 2, type: 'divisional' } as const] : []),
];

const STAFF: Part = { role: 'brigadier', keys: ['quality', 'divisional'] };
const OBEYED = { called: 'obeyed', scale: PASS_OR_FAIL };

const order = procedure({ quality, divisional: no }, { parts: [STAFF], gauges: { passed: OBEYED } }, (input, rules) => {
  const position = stage(rules, staff(input));
  unitOf(position, 0).chit = { kind: 'move', target: null };
  return {
    position,
    begin: (battle) => battle.next({ kind: 'brigadeOrder', unit: 0 }),
    verdict: (after) => ({ passed: unitOf(after, 0).order === 'move' }),
  };
});

/** For a new order. */
const reaction = procedure(
  { cohesion },
  { parts: [alone('cohesion')], gauges: { passed: { ...OBEYED, of: 'subject' } } },
  (traits, rules) => {
    const position = stage(rules, [{ ...UNIT, ...traits }]);
    unitOf(position, 0).chit = { kind: 'move', target: null };
    return {
      position,
      begin: (battle) => battle.next({ kind: 'heed', unit: 0 }),
      verdict: (after) => ({ passed: unitOf(after, 0).order === 'move' }),
    };
  },
);

const WINNERS = ['blue', 'red'];

/** One throw for each side. After a tie it is for the players to throw again. */
const initiative = procedure({}, { parts: [], gauges: { winner: {} } }, (_, rules) => ({
  position: stage(rules, [UNIT, TARGET]),
  begin(battle) {
    if ('run' in turnSteps.initiative) turnSteps.initiative.run(battle, { kind: 'initiative' });
    battle.position.agenda = [];
  },
  verdict: ({ state }) => ({ winner: WINNERS[state.initiative ?? -1] ?? 'none' }),
}));

const RECOVERED = { morale: { ...MORALE, of: 'subject' } } as const;

/** `commander` is whether one is within reach. */
const recovery = procedure(
  { cohesion, morale: word(['hesitant', 'shaken']).default('hesitant'), commander: no },
  {
    parts: [alone('cohesion', 'morale'), situation('commander')],
    notes: { commander: { label: 'field.commander.near' } },
    gauges: RECOVERED,
  },
  ({ commander, ...traits }, rules) => ({
    position: stage(rules, [
      { ...UNIT, ...traits },
      ...(commander ? staff({ quality: 'average', divisional: false }) : []),
    ]),
    begin: (battle) => battle.next({ kind: 'recover', unit: 0 }),
    verdict: (after) => ({ morale: moraleOf(after, 0) }),
  }),
);

const rally = procedure(
  { quality, divisional: no, morale: word(['routed']).default('routed') },
  { parts: [alone('morale'), STAFF], gauges: RECOVERED },
  ({ morale, ...input }, rules) => ({
    position: stage(rules, [{ ...UNIT, morale }, ...staff(input)]),
    begin: (battle) => battle.next({ kind: 'rally', unit: 0 }),
    verdict: (after) => ({ morale: moraleOf(after, 0) }),
  }),
);

export const calculator = { ...fires, ...charges, ...combat, order, reaction, initiative, recovery, rally };
