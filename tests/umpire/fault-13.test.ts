import { describe, expect, it } from 'vitest';
import { run } from '../../src/cli/program.ts';
import { stir } from '../../src/engine/dice/chance.ts';
import type { Condition } from '../../src/engine/script/script.ts';
import { Match } from '../../src/match/match.ts';
import { hashOf } from '../../src/match/saving/hash.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { give, matchOf, range, reloaded, sinkOf } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';
import { clubAnswer } from '../support/rulings.ts';

const folder = scratchFolder();
/** It goes on for so many tries, and then until chance has fired a trigger. */
const LEAST = 120;

const hasChance = (when: Condition): boolean =>
  when.is === 'chance' || ('of' in when && [when.of].flat().some(hasChance));

/** The hash after each step of the engine's, and after each answer. */
function filmed(match: Match): string[] {
  const hashes: string[] = [];
  match.onStep = () => hashes.push(hashOf(match.position));
  return hashes;
}

async function replayed(match: Match) {
  let said = '';
  const words = ['replay', folder.write('umpired.battle', battleText(match)), '--json'];
  const code = await run(words, { out: (text) => (said += text), error() {} }, async () => null);
  return { code, ...JSON.parse(said) };
}

describe.each(RULESETS)('in $id', (ruleset) => {
  it('fault 13: play, a replay from the seed and a save opened again have the same hash at every step', async () => {
    const scenario = sinkOf(ruleset);
    const byChance = scenario.setup.script.triggers.flatMap(({ id, when }) => (hasChance(when) ? id : []));
    const hadChance = ({ position }: Match) => position.fired.some((id) => byChance.includes(id));
    const kinds = new Set<string>();
    for (const seed of range(Number(process.env.SANDTABLE_BATTLES ?? 1), 1)) {
      const played = matchOf(scenario, seed, 'typed');
      const inPlay = filmed(played);
      let opened = reloaded(played);
      for (let tries = 0; played.awaited && (tries < LEAST || !hadChance(played)); tries++) {
        const answer = clubAnswer(played, stir(seed, tries));
        const from = inPlay.length;
        if (played.give(answer)) continue;
        const afterOpening = filmed(opened);
        give(opened, answer);
        expect(afterOpening, JSON.stringify(answer)).toEqual(inPlay.slice(from));
        kinds.add(Object.keys(answer)[0] ?? '');
        if (tries % 40 === 0) opened = reloaded(opened);
      }
      const replay = new Match(played.terms);
      const inReplay = filmed(replay);
      for (const answer of JSON.parse(battleText(played)).answers) give(replay, answer);
      expect(inReplay).toEqual(inPlay);
      expect([replay.events, opened.events].map((events) => JSON.parse(JSON.stringify(events)))).toEqual(
        range(2).map(() => JSON.parse(JSON.stringify(played.events))),
      );
      expect(await replayed(opened)).toMatchObject({ code: 0, ...played.summary() });
      if (hadChance(played)) kinds.add('chance');
    }
    expect([...kinds].sort()).toEqual(['chance', 'dice', 'faces', 'ruling', 'side', 'thrown']);
  }, 0);
});
