import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rulesetOf } from '../../src/rules/registry.ts';
import { setAt } from '../../src/scenario/edit/draft.ts';
import { historyOf, recorded, redone, undone } from '../../src/scenario/edit/history.ts';
import { parseDocument } from '../../src/scenario/files/json.ts';
import { outfitOf } from '../../src/scenario/forms/outfit.ts';
import { reviewOf } from '../../src/scenario/review/review.ts';
import { readChecked, readDraft } from '../../src/scenario/scenario.ts';
import { scenarioText } from '../../src/scenario/writing.ts';
import { everyScenario, range } from '../support/battles.ts';
import { groundEdits } from '../support/ground-edits.ts';
import { scriptEdits } from '../support/script-edits.ts';
import { frozen } from './ground-drafts.ts';

const RUNS = { seed: 5, numRuns: Number(process.env.SANDTABLE_EDITS ?? 20) };
const reopened = (draft) => readChecked(parseDocument('draft', scenarioText(draft)), readDraft).read;

function wound(history, way) {
  return way(history) === history ? history : wound(way(history), way);
}

describe.each(everyScenario())('$id', ({ scenario: { file } }) => {
  const first = frozen(structuredClone(file));
  const anyEdit = fc.oneof(groundEdits, scriptEdits(outfitOf(rulesetOf(file.ruleset))));
  const steps = fc.array(fc.oneof({ arbitrary: anyEdit, weight: 5 }, fc.constantFrom('undo', 'redo')), {
    minLength: 3,
    maxLength: 10,
  });
  const take = (history, step) =>
    step === 'undo'
      ? undone(history)
      : step === 'redo'
        ? redone(history)
        : recorded(history, frozen(step(history.present)));

  it('comes back whole when any run of edits is undone, and goes forward again', () => {
    const text = scenarioText(first);
    const check = (run) => {
      const latest = wound(run.reduce(take, historyOf(first)), redone);
      const earliest = wound(latest, undone);
      expect(scenarioText(earliest.present)).toBe(text);
      expect(wound(earliest, redone).present).toBe(latest.present);
    };
    fc.assert(fc.property(steps, check), RUNS);
  });

  it('can be checked, saved and opened again after any run of edits, however unfinished', () => {
    const check = (run) => {
      const { present } = run.reduce(take, historyOf(first));
      expect(reopened(present)).toEqual(present);
      for (const { message } of reviewOf(present, 'fr').checks) expect(message).not.toMatch(/\[[\w.]+\]/);
    };
    fc.assert(fc.property(steps, check), { ...RUNS, seed: 6 });
  });
});

describe('undo', () => {
  const [{ scenario }] = everyScenario();
  const titled = (history, title, run?) => recorded(history, setAt(history.present, ['title'], title), run);

  it('has no limit', () => {
    let history = range(20_000).reduce((so, step) => titled(so, String(step)), historyOf(scenario.file));
    for (const _ of range(20_000)) history = undone(history);
    expect(history.present).toBe(scenario.file);
  });

  it('takes back the typing of one field at once, but not across another change or an undo', () => {
    const typed = ['a', 'ab', 'abc'].reduce((so, text) => titled(so, text, 'title'), historyOf(scenario.file));
    expect(undone(typed).present).toBe(scenario.file);
    expect(undone(titled(titled(typed, 'x'), 'xy', 'title')).present.title).toBe('x');
    expect(undone(titled(redone(undone(typed)), 'abcd', 'title')).present.title).toBe('abc');
  });

  it('does not count an edit that changed nothing, and a new one ends what could be redone', () => {
    const back = undone(titled(historyOf(scenario.file), 'a'));
    expect(titled(back, scenario.file.title)).toBe(back);
    expect(redone(titled(back, 'b')).present.title).toBe('b');
  });
});
