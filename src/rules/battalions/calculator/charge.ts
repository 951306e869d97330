import { item } from '../../../board/basics.ts';
import { remark } from '../../../board/problems.ts';
import { Impossible, told } from '../../../engine/calculator/calculator.ts';
import { type Layout, PASS_OR_FAIL, situation } from '../../../engine/calculator/layout.ts';
import { flag, no, whole } from '../../../engine/fields.ts';
import { unitOf } from '../../../engine/position.ts';
import { chargeBar, longestCharge } from '../charge-route.ts';
import { allowanceOf, formationWord } from '../unit.ts';
import {
  charger,
  chargerType,
  cohesion,
  coverFor,
  formation,
  morale,
  order,
  TARGET,
  target,
  type,
  UNIT,
  under,
} from './fields.ts';
import { nerve } from './reception.ts';
import { MELEE, NERVE, PURSUIT } from './sequels.ts';
import { type Figurant, procedure, stage } from './stage.ts';

const chargerFormation = formationWord.default('column');
const ON_FOOT: Layout['notes'] = { formation: { for: { type: ['infantry'] }, only: ['line', 'column'] } };

/** The charge die. `distance` is the paces into contact, turns and ground included. */
const charge = procedure(
  { type: chargerType, formation: chargerFormation, morale, distance: whole(1, 40).default(12) },
  {
    parts: [{ ...charger(false, 'type', 'formation', 'morale'), notes: ON_FOOT }, target(), situation('distance')],
    gauges: { arrives: { of: 'actor', scale: PASS_OR_FAIL }, paces: { of: 'actor' } },
  },
  ({ type, formation, morale, distance }, rules) => {
    const position = stage(rules, [
      { ...UNIT, type, morale, formation: type === 'cavalry' ? 'line' : formation, ...under('charge', 'target') },
      { ...TARGET, at: distance + 1 },
    ]);
    const unit = unitOf(position, 0);
    const [bar, paces] = [chargeBar(position, unit), longestCharge(position, unit)];
    if (bar) throw new Impossible(remark('refusal.cannotCharge', { unit: remark('role.charger'), bar }));
    if (distance > paces) throw new Impossible(remark('refusal.beyondCharge', { paces }));
    unit.paces = allowanceOf(rules.tables, unit).value;
    const clash = { unit: 0, target: 1 };
    return {
      position,
      begin: (battle) =>
        battle.next({ kind: 'spurt', ...clash }, { kind: 'measure', ...clash }, { kind: 'runUp', ...clash }),
      verdict: (after, events) => ({
        paces: told(events, 'effect.reach', 'paces'),
        arrives: unitOf(after, 0).charging,
      }),
      sequels: (after) => (unitOf(after, 0).charging ? [NERVE] : []),
    };
  },
);

/** `cover` stands for higher ground too. A target under a Charge order is charging too, if it can and is met in front. */
const impact = procedure(
  {
    cohesion,
    morale,
    formation: chargerFormation,
    targetCohesion: cohesion,
    targetMorale: morale,
    type: chargerType,
    disorganised: no,
    support: no,
    target: type,
    targetFormation: formation,
    targetOrder: order,
    targetDisorganised: no,
    targetSupport: no,
    cover: no,
    flank: no,
  },
  {
    parts: [
      {
        ...charger(false, 'type', 'formation', 'cohesion', 'morale', 'disorganised', 'support'),
        notes: { ...ON_FOOT, morale: { only: ['steady', 'hesitant'] } },
      },
      target(
        ...['target:type', 'targetFormation:formation', 'targetCohesion:cohesion', 'targetMorale:morale'],
        ...['targetOrder:order', 'targetDisorganised:disorganised', 'targetSupport:support'],
      ),
      situation('cover', 'flank'),
    ],
    notes: { cover: { label: 'field.cover.orHeight' } },
    gauges: {
      loser: { scale: ['target', 'none', 'charger'] },
      recoil: {},
      score: { of: 'actor', aside: true },
      targetScore: { called: 'score', of: 'target', aside: true },
    },
  },
  (input, rules) => {
    if (input.morale === 'routed') throw new Impossible(remark('refusal.routedCharger'));
    if (input.targetMorale === 'routed') throw new Impossible(remark('refusal.routedTarget'));
    const { cohesion, morale, type, disorganised } = input;
    const attack = { side: 0, ...under('charge', 'target') } as const;
    const defence = { side: 1, ...under(input.targetOrder, 'charger') } as const;
    const formation = type === 'cavalry' ? 'line' : input.formation;
    const figurants: Figurant[] = [
      { ...attack, role: 'charger', at: 1, cohesion, morale, type, disorganised, formation },
      {
        ...defence,
        role: 'target',
        at: 2,
        type: input.target,
        cohesion: input.targetCohesion,
        morale: input.targetMorale,
        formation: input.targetFormation,
        disorganised: input.targetDisorganised,
        ground: coverFor(input.cover),
        facing: input.flank ? 'north' : null,
      },
      ...(input.support ? [{ ...attack, role: 'friend', at: 0 }] : []),
      ...(input.targetSupport ? [{ ...defence, role: 'neighbour', at: 3 }] : []),
    ];
    const position = stage(rules, figurants);
    const defender = unitOf(position, 1);
    unitOf(position, 0).charging = true;
    defender.charging = input.targetOrder === 'charge' && !input.flank && !chargeBar(position, defender);
    return {
      position,
      begin: (battle) => battle.next({ kind: 'impact', unit: 0, target: 1 }),
      verdict(after, events) {
        const scores = events.filter(({ key }) => key === 'roll.impact').map(({ values }) => Number(values?.result));
        const loser = after.units.findIndex(({ beaten }) => beaten);
        return {
          score: item(scores, 1),
          targetScore: item(scores, 0),
          loser: ['charger', 'target'][loser] ?? 'none',
          recoil: told(events, 'effect.beaten', 'paces'),
        };
      },
      sequels(after) {
        if (!unitOf(after, 0).beaten) return [unitOf(after, 1).beaten ? PURSUIT : MELEE];
        return input.targetOrder === 'charge' ? [{ ...PURSUIT, units: [1, 0] }] : [];
      },
    };
  },
);

const pursuit = procedure(
  { cohesion, goOn: flag.default(true) },
  {
    parts: [charger(false, 'cohesion'), target(), situation('goOn')],
    gauges: { follows: { of: 'actor', scale: PASS_OR_FAIL } },
  },
  ({ goOn, ...traits }, rules) => ({
    position: stage(rules, [{ ...UNIT, ...traits }, TARGET]),
    begin: (battle) => battle.next({ kind: 'pursuitTest', unit: 0, target: 1, path: [], goOn }),
    verdict: (after) => ({ follows: unitOf(after, 0).pursued }),
    sequels: (after) => (unitOf(after, 0).pursued ? [MELEE] : []),
  }),
);

export const charges = { charge, nerve, impact, pursuit };
