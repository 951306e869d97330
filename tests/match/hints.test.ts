import { describe, expect, it } from 'vitest';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { LANGUAGES } from '../../src/board/basics.ts';
import { isFaceDown } from '../../src/engine/view.ts';
import { hintFor } from '../../src/match/hints/hint.ts';
import { namesKnownTo } from '../../src/match/shown/scene.ts';
import { scripted } from '../../src/opponent/scripted.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { counselInWords, hints } from '../../src/texts/hints.ts';
import { Wording } from '../../src/texts/wording.ts';
import { give, matchOf, sinkOf, whimOf } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';
import { scenarioOf } from '../support/sketch.ts';

const scratch = scratchFolder();

const thoughtOf = (action, proposal = action) => ({ action, proposal, playouts: 0 });
const byTheBook = (decision) => thoughtOf(scripted(decision, 0));

function inWords({ counsel }, { position, decision }, language = 'en') {
  const cast = { board: position.board, sides: ['Blue', 'Red'], units: namesKnownTo(position, decision.side) };
  return counselInWords(counsel, new Wording(language, [hints, position.ruleset.texts], cast));
}

describe.each(RULESETS)('hints in $id', (ruleset) => {
  // A search may choose what the tactics never would, so one battle is advised at whim.
  it.each(['the tactics', 'whim'])(
    'by %s can be played, have a sentence in each language, and name no marker',
    (by) => {
      const match = matchOf(sinkOf(ruleset), 3);
      const [verbs, motives] = [new Set(), []];
      let asked = 0;
      const think = by === 'whim' ? (decision) => thoughtOf(whimOf(decision, asked++), decision.actions[0]) : byTheBook;
      for (let { decision } = match; decision && match.answers.length < 120; { decision } = match) {
        const before = match.summary().hash;
        const hint = hintFor(decision, think);
        expect(match.summary().hash).toBe(before);
        for (const language of LANGUAGES) expect(inWords(hint, match, language)).toMatch(/^[^[\]{}]+ — [^[\]{}]+\.$/);
        expect(inWords(hint, match)).not.toMatch(/undefined|NaN|Infinity|∞|hidden unit/i);
        const { label, pick, motives: said, verb } = hint.counsel;
        const named = [label, pick?.label ?? {}, ...said].flatMap(({ unit, target }) => [unit, target]);
        expect(named.filter((id) => decision.view.units[id] && isFaceDown(decision.view.units[id]))).toEqual([]);
        verbs.add(verb);
        motives.push(said[0].key);
        for (const action of hint.actions) give(match, { side: decision.side, action });
      }
      expect(verbs.size).toBeGreaterThan(6);
      if (by !== 'whim')
        expect(motives.filter((key) => key === 'why.nothingBetter').length).toBeLessThan(motives.length / 10);
    },
  );

  it('come from the worker, change nothing, and are played with one request', async () => {
    const battles = [true, false].map(async (hinted) => {
      const host = new Host({}, new Profile(scratch.path(`${ruleset.id}-${hinted}`), ['en']), null);
      Object.assign(host.thinking.means, { budget: 2, deadline: Infinity });
      let { update } = host.begin({ scenario: sinkOf(ruleset), seats: ['human', 'scripted'], seed: 4, dice: 'seeded' });
      const { match } = host.current;
      for (let choices = 0; choices < 6; choices++) {
        while (update.cue.do === 'proceed') update = host.play.proceed();
        const { id } = update.cue.question;
        if (hinted) expect(await host.thinking.hint(id)).toHaveProperty('counsel');
        update = host.play.choose({ question: id, action: whimOf(match.decision, choices) });
      }
      const summary = match.summary();
      while (update.cue.do === 'proceed') update = host.play.proceed();
      const [given, { id }] = [match.answers.length, update.cue.question];
      const { actions } = await host.thinking.hint(id);
      await host.thinking.playHint(id);
      expect(match.answers.slice(given).map(({ action }) => action)).toEqual(actions);
      host.thinking.dismiss();
      return summary;
    });
    const [hinted, plain] = await Promise.all(battles);
    expect(hinted).toEqual(plain);
  });
});

describe('the reason that is given', () => {
  /** For Blue's first group, once it has its orders. */
  function hintTo(sketch, wish) {
    const match = matchOf(scenarioOf(sketch), 1, 'typed');
    give(match, { side: 0, action: { verb: 'activate', unit: 0 } });
    while (match.wanted) give(match, { faces: [6] });
    return inWords(
      hintFor(match.decision, ({ actions }) => thoughtOf(actions.find(wish))),
      match,
    );
  }
  const victory = { objectives: [{ id: 'mill', name: 'Mill', at: '2,0', points: 3 }] };
  const forces = { blue: { rifles: { at: 1 } }, red: { gun: { at: 5, type: 'medium' } } };
  const moveTo = (zone) => (action) => action.verb === 'move' && action.to === zone;

  it('is the objective that a move takes, and its cover', () => {
    const sketch = { ...forces, victory, ground: 'open open wood open open open' };
    expect(hintTo(sketch, moveTo(2))).toBe(
      'rifles: move to the wood at 2,0 — takes Mill (worth 3 points); in light cover.',
    );
  });

  it('is the fire that a move gets out of, and no progress that it does not make', () => {
    const sketch = { ...forces, victory, ground: 'open forest open open open open' };
    expect(hintTo(sketch, moveTo(0))).toBe(
      'rifles: move to the open ground at 0,0 — gets out of the field of fire of gun.',
    );
  });

  it('for a pick is what the unit would then do, and says if looking ahead changed the choice', () => {
    const match = matchOf(scenarioOf({ ...forces, victory }), 1);
    const think = ({ actions }) => thoughtOf(actions.find(moveTo(2)) ?? actions[0], actions.at(-1));
    const hint = hintFor(match.decision, think);
    expect(hint.actions).toEqual([{ verb: 'activate', unit: 0 }]);
    expect(inWords(hint, match)).toMatch(
      /^Activate rifles: with \d orders, move to .* — takes Mill .*looking ahead favoured it\.$/,
    );
  });
});
