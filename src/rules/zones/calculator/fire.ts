import { type Exercise, told } from '../../../engine/calculator/calculator.ts';
import type { Layout } from '../../../engine/calculator/layout.ts';
import { flag, whole, word } from '../../../engine/fields.ts';
import { STRENGTHS } from '../../../engine/script/script.ts';
import { bombard as shell } from '../bombard.ts';
import type { ZonePosition, Zones } from '../state.ts';
import {
  COMPANY,
  experience,
  GROUND_PART,
  prone,
  STATE,
  skills,
  state,
  stateOf,
  TARGET_FIELDS,
  TARGET_PART,
  targetsOf,
} from './fields.ts';
import { OPEN_GROUND, patch } from './ground.ts';
import { type Figurant, fallBacksOf, ordered, procedure, stage } from './stage.ts';

// What falls on a zone falls on every group in it, and each has a verdict of its own.

const weapon = word(['small', 'light', 'medium', 'heavy']).default('small');

/** Range is for the players to measure. */
const IN_RANGE = { side: 0, at: 0, range: 99 } as const;

const FIRE_ZONE: Omit<Layout, 'parts'> = {
  company: COMPANY,
  gauges: { state: { ...STATE, of: 'target' }, hits: { aside: true }, unsaved: { of: 'target', aside: true } },
};

const victimsIn = ({ units }: ZonePosition) => units.filter(({ side }) => side === 1).map(({ id }) => id);

const verdict: Exercise<Zones>['verdict'] = (after, events, victim) => ({
  hits: told(events, 'effect.hits', 'hits'),
  unsaved: told(events, 'effect.unsaved', 'unsaved', victim),
  state: stateOf(after, victim),
});

const fire = procedure(
  {
    state,
    experience,
    weapon,
    aim: whole(0, 2).default(0),
    burst: whole(0, 2).default(0),
    skills,
    ambush: flag.default(false),
    ...TARGET_FIELDS,
    ground: patch,
    prone,
  },
  {
    ...FIRE_ZONE,
    parts: [
      { role: 'shooter', seat: 'actor', keys: ['state', 'experience', 'weapon', 'skills', 'aim', 'burst', 'ambush'] },
      { ...TARGET_PART, keys: [...TARGET_PART.keys, 'prone'] },
      GROUND_PART,
    ],
    notes: {
      skills: { called: 'skill', only: ['automatic', 'sniper', 'anti-tank'] },
      burst: { for: { skills: ['automatic'] } },
    },
  },
  (input, rules) => {
    const { state, experience, weapon, skills, aim, burst, ambush, prone } = input;
    const shooter = { role: 'shooter', ...IN_RANGE, state, experience, weapon, skills, hidden: ambush };
    const position = stage(rules, [OPEN_GROUND, input.ground], [shooter, ...targetsOf(input, 1, { prone })]);
    const shot = { verb: 'fire', target: 1, options: { aim, burst } };
    return { ...ordered(position, shot, verdict), victims: victimsIn(position) };
  },
);

const INDIRECT = { for: { indirect: [true] } };

/** The target stands in the zone named, or in the one beside it. The shells are a battery's, unless `indirect`. */
const adjust = procedure(
  {
    state,
    experience,
    sight: flag.default(true),
    beside: flag.default(false),
    indirect: flag.default(false),
    weapon,
    skills,
    ...TARGET_FIELDS,
    ground: patch,
  },
  {
    ...FIRE_ZONE,
    parts: [
      { role: 'observer', seat: 'actor', keys: ['state', 'experience', 'indirect', 'weapon', 'skills'] },
      TARGET_PART,
      GROUND_PART,
      { role: 'situation', keys: ['sight', 'beside'] },
    ],
    notes: { weapon: INDIRECT, skills: { ...INDIRECT, called: 'skill', only: ['automatic', 'anti-tank'] } },
  },
  (input, rules) => {
    const { state, experience, sight, beside, indirect, weapon, skills, ground } = input;
    const between = { ...OPEN_GROUND, terrain: sight ? 'open' : 'forest' } as const;
    const guns: Partial<Figurant> = indirect
      ? { weapon, skills: [...skills, 'indirect'] }
      : { skills: ['observer'], missions: 1 };
    const row = beside ? [OPEN_GROUND, between, OPEN_GROUND, ground] : [OPEN_GROUND, between, ground];
    const observer = { role: 'observer', ...IN_RANGE, state, experience, ...guns };
    const position = stage(rules, row, [observer, ...targetsOf(input, row.length - 1)]);
    return { ...ordered(position, { verb: 'adjust', to: 2 }, verdict), victims: victimsIn(position) };
  },
);

const bombard = procedure(
  { strength: word(STRENGTHS).default('medium'), ...TARGET_FIELDS, ground: patch },
  { ...FIRE_ZONE, parts: [{ role: 'situation', keys: ['strength'] }, TARGET_PART, GROUND_PART] },
  (input, rules) => {
    const position = stage(rules, [input.ground], targetsOf(input, 0));
    return {
      position,
      begin: (battle) => shell(battle, [0], input.strength),
      victims: victimsIn(position),
      verdict,
      sequels: fallBacksOf,
    };
  },
);

export const fires = { fire, adjust, bombard };
