import { isDeepStrictEqual } from 'node:util';
import type { Side } from '../board/basics.ts';
import { Problems } from '../board/problems.ts';
import { rulesetOf } from '../rules/registry.ts';
import { compile } from '../scenario/compile/compile.ts';
import type { Draft } from '../scenario/edit/draft.ts';
import { enrolledAs } from '../scenario/edit/roster.ts';
import { type Tweak, withTweaks } from '../scenario/edit/tweaks.ts';
import { fieldsOf } from '../scenario/forms/forms.ts';
import { ideasFor, inTurn } from './ideas.ts';

const MOST_PROPOSALS = 24;

function unitFieldsOf(draft: Draft) {
  const { schemas, kit } = rulesetOf(draft.ruleset);
  return fieldsOf(schemas.unit, kit.notes);
}

export const tweaked = (draft: Draft, tweaks: readonly Tweak[]): Draft =>
  withTweaks(draft, tweaks, unitFieldsOf(draft));

/** No setup after an error. */
function checked(draft: Draft) {
  const problems = new Problems();
  const setup = compile(draft, rulesetOf(draft.ruleset), problems);
  return { setup, warnings: problems.found.map(({ cause }) => cause.key) };
}

/** What a unit is, whatever its name and its place: its side, how it arrives, and its ruleset's fields. */
function kindOf(draft: Draft, id: string | undefined) {
  const enrolled = enrolledAs(draft, id ?? null);
  return enrolled && [enrolled.side, enrolled.trigger, unitFieldsOf(draft).map(({ name }) => enrolled.unit[name])];
}

/** Whether the second change would undo or repeat the first, or be about a unit that the first is about. */
function clashes(draft: Draft, first: Tweak, second: Tweak): boolean {
  if (first.do === 'turns' || second.do === 'turns') return first.do === second.do;
  if (first.do === 'arrival' && second.do === 'arrival') return first.trigger === second.trigger;
  if (first.do === 'experience' && second.do === 'experience')
    return first.units.some((id) => second.units.includes(id));
  if ([first.do, second.do].sort().join() === 'add,remove')
    return isDeepStrictEqual(kindOf(draft, first.units[0]), kindOf(draft, second.units[0]));
  const [one, other] = [first, second].map(({ units }) => units.join());
  return one === other && first.do !== second.do;
}

/**
 * Changes to try after those `made` to a scenario, against the side that is then favoured. With any one of them it
 * passes its checks, with no new warning.
 */
export function propose({ draft: original, made, favoured }: { draft: Draft; made: Tweak[]; favoured: Side }): Tweak[] {
  const draft = tweaked(original, made);
  const { setup, warnings: usual } = checked(draft);
  if (!setup) return [];
  const fields = unitFieldsOf(draft);
  const isNew = (tweak: Tweak) =>
    !made.some((earlier) => clashes(original, earlier, tweak)) &&
    (tweak.do === 'turns' || enrolledAs(original, tweak.units[0] ?? null) !== undefined);
  const isSound = (tweak: Tweak) => {
    const { setup, warnings } = checked(withTweaks(draft, [tweak], fields));
    const times = (keys: string[], key: string) => keys.filter((one) => one === key).length;
    return setup !== undefined && warnings.every((key) => times(warnings, key) <= times(usual, key));
  };
  const proposals: Tweak[] = [];
  for (const idea of inTurn(ideasFor({ draft, setup, fields, favoured }))) {
    const tweak = idea.filter(isNew).find(isSound);
    if (tweak && proposals.push(tweak) === MOST_PROPOSALS) break;
  }
  return proposals;
}
