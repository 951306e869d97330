import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readPlaces } from '../../src/board/places.ts';
import { Problems } from '../../src/board/problems.ts';
import { groundIn } from '../../src/scenario/edit/reading.ts';
import { groundEdits } from '../support/ground-edits.ts';
import { contentsOf, draftOf, flawsOf, frozen, placesIn, SHIPPED, shaped } from './ground-drafts.ts';

const RUNS = { seed: 15, numRuns: Number(process.env.SANDTABLE_EDITS ?? 40) };
const runsOf = (edits) => fc.array(edits, { minLength: 1, maxLength: 5 });

describe.each(SHIPPED)('$id', ({ draft: first }) => {
  it('keeps its shape, a sound map and no place that names nothing, through any run of edits', () => {
    const harmless = groundEdits.filter(({ title }) => title !== 'paint a zone');
    const check = (edits) => {
      const draft = edits.reduce((sofar, edit) => frozen(edit(sofar)), first);
      expect(shaped(draft)).toEqual(draft);
      expect(flawsOf(draft.map)).toEqual([]);
      const problems = new Problems();
      for (const places of placesIn(draft).values()) if (places) readPlaces(groundIn(draft.map), places, problems);
      expect(problems.found).toEqual([]);
    };
    fc.assert(fc.property(runsOf(harmless), check), RUNS);
  });

  it('keeps its hexsides, obstacles and areas just where they are when its zones change', () => {
    const rezonings = groundEdits.filter(({ title }) => /zone|divide|rekey|^paint$/.test(title));
    const lying = (draft) => ({ ...contentsOf(draft), cells: null, zones: null, names: null });
    const check = (edits) => {
      const draft = edits.reduce((sofar, edit) => edit(sofar), first);
      expect(lying(draft)).toEqual(lying(first));
      expect(flawsOf(draft.map).filter((cause) => cause !== 'flaw.zone.split')).toEqual([]);
      expect([...placesIn(draft).values()]).not.toContain('');
    };
    fc.assert(fc.property(runsOf(rezonings), check), { ...RUNS, numRuns: RUNS.numRuns / 2 });
  });
});

it('edits a map full of faults without throwing, and keeps what it does not understand', () => {
  const faulty = draftOf(
    {
      terrain: ['WO wo .. .. ..', '.. ?? ..', '.. .. -- .. .. .. zz', '', 'fi fi fi .. ..'],
      elevation: ['0 x 1', '1 1 1 1 1'],
      zones: ['A a b b a', 'a a', 'c c c', '..', '..', 'd d'],
      areas: { Both: 'a nowhere', b: '0,0', none: '' },
      names: { nowhere: 'Lost', ' A ': 'Wood', '40,40': 'Far' },
      roads: [{ path: '0,0 3,3 oops 1,1' }, { path: '' }, { path: '1,1' }],
      edges: [{ kind: 'wall', between: 'a/b a/ 1,1 nowhere/b 0,0/4,4 a/b/c' }],
      obstacles: [{ kind: 'traps', at: 'nowhere 2,2 A' }],
    },
    { at: 'nowhere', goal: 'A 9,9 elsewhere' },
  );
  const check = (edits) => {
    const draft = edits.reduce((sofar, edit) => frozen(edit(sofar)), faulty);
    expect(shaped(draft)).toEqual(draft);
    expect(draft.sides[0].units[0].at).toBe('nowhere');
    expect(draft.victory.objectives[0].at).toContain('elsewhere');
    expect(draft.map.names.nowhere).toBe('Lost');
    expect(draft.map.obstacles[0].at).toContain('nowhere');
  };
  fc.assert(fc.property(runsOf(groundEdits), check), { ...RUNS, numRuns: RUNS.numRuns * 5 });
});
