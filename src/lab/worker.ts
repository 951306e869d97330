import { Problems } from '../board/problems.ts';
import type { Setup } from '../engine/course.ts';
import { rulesetOf } from '../rules/registry.ts';
import { compile } from '../scenario/compile/compile.ts';
import type { Draft } from '../scenario/edit/draft.ts';
import { type Batch, playBatch, type Stretch } from './games.ts';

export { propose } from './proposals.ts';

/** A scenario that has passed its checks. Its `id` is its own for as long as the crew lasts. */
export interface Version {
  id: number;
  draft: Draft;
}

/** Those of the last task, which the next is likely to want too. */
let setups = new Map<number, Setup>();

function setupOf({ id, draft }: Version): Setup {
  const setup = setups.get(id) ?? compile(draft, rulesetOf(draft.ruleset), new Problems());
  if (!setup) throw new Error('The lab was given a scenario that cannot be played');
  return setup;
}

export function play({ versions, stretch }: { versions: Version[]; stretch: Stretch }): Batch[] {
  setups = new Map(versions.map((version) => [version.id, setupOf(version)]));
  return versions.map((version) => playBatch(setupOf(version), stretch));
}
