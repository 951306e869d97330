import type { Text } from '../../board/basics.ts';
import { type Problems, quoted, remark } from '../../board/problems.ts';
import { rosterOf } from '../compile/names.ts';
import type { ScenarioFile, TriggerFile } from '../schema.ts';
import type { ConditionFile } from '../script-schema.ts';

const isBlank = (text: Text) => (typeof text === 'string' ? [text] : Object.values(text)).every((one) => !one?.trim());

/** Triggers that do nothing, or that can never fire. */
export function checkTriggers(file: ScenarioFile, problems: Problems): void {
  const awaited = new Set(conditionsOf(file, problems).flatMap(triggersIn));
  const stuck = stuckAmong(file.triggers);
  for (const [index, { id, when, effects }] of file.triggers.entries()) {
    const here = problems.at('triggers', index);
    const wait = waitOf(when, stuck, here.at('when'));
    wait?.where.warn(remark(wait.id === id ? 'doubt.waitsForItself' : 'doubt.waitsInVain', { word: quoted(wait.id) }));
    // One that only marks a moment for others to wait for needs no effect.
    if (effects.length === 0 && !awaited.has(id)) here.at('effects').warn(remark('doubt.noEffects'));
    for (const [order, effect] of effects.entries()) {
      const there = here.at('effects', order);
      if (effect.do === 'message' && isBlank(effect.text)) there.at('text').warn(remark('doubt.blankMessage'));
      if ('reason' in effect && isBlank(effect.reason)) there.at('reason').warn(remark('doubt.blankReason'));
      if (effect.do === 'reinforce' && effect.units.length === 0) there.at('units').warn(remark('doubt.noRecruits'));
      if (effect.do === 'change' && Object.values(effect.set).every((value) => value === undefined))
        there.at('set').warn(remark('doubt.emptyChange'));
    }
  }
}

function conditionsOf(file: ScenarioFile, problems: Problems): ConditionFile[] {
  const stages = [
    ...rosterOf(file, problems).map(({ unit }) => unit),
    ...file.sides.flatMap(({ alternatives }) => alternatives.flatMap(({ units }) => units)),
    ...file.triggers.flatMap(({ effects }) => effects.filter((effect) => effect.do === 'plan')),
  ].flatMap(({ plan = [] }) => plan);
  return [...file.triggers, ...stages].flatMap(({ when }) => when ?? []);
}

function triggersIn(condition: ConditionFile): string[] {
  if (condition.is === 'fired') return [condition.trigger];
  return 'of' in condition ? [condition.of].flat().flatMap(triggersIn) : [];
}

/** The ids of the triggers that wait, at the end of the chain, for themselves or for each other. */
function stuckAmong(triggers: readonly TriggerFile[]): Set<string> {
  const stuck = new Set(triggers.map(({ id }) => id));
  for (let before = Infinity; stuck.size < before; ) {
    before = stuck.size;
    for (const { id, when } of triggers) if (stuck.has(id) && !isStuck(when, stuck)) stuck.delete(id);
  }
  return stuck;
}

function isStuck(condition: ConditionFile, stuck: ReadonlySet<string>): boolean {
  if (condition.is === 'all') return condition.of.some((part) => isStuck(part, stuck));
  if (condition.is === 'any') return condition.of.every((part) => isStuck(part, stuck));
  return condition.is === 'fired' && stuck.has(condition.trigger);
}

/** The part of a condition that keeps it from ever holding. */
function waitOf(
  condition: ConditionFile,
  stuck: ReadonlySet<string>,
  problems: Problems,
): { id: string; where: Problems } | undefined {
  if (!isStuck(condition, stuck)) return undefined;
  if (condition.is === 'fired') return { id: condition.trigger, where: problems.at('trigger') };
  const parts = 'of' in condition ? [condition.of].flat() : [];
  return parts.map((part, index) => waitOf(part, stuck, problems.at('of', index))).find(Boolean);
}
