import { mkdirSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { errorInWords } from '../../electron/texts.ts';
import { Problems } from '../../src/board/problems.ts';
import { readAnyFile } from '../../src/match/saving/loading.ts';
import { battleText, saveBattle } from '../../src/match/saving/saving.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { causeInWords } from '../../src/scenario/files/findings.ts';
import { parseDocument } from '../../src/scenario/files/json.ts';
import { locate } from '../../src/scenario/files/locate.ts';
import { matchOf, playOn, sinkOf } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';
import { changed, mutants } from '../support/mutation.ts';
import { type Sketch, scenarioData } from '../support/sketch.ts';

const scratch = scratchFolder();
const sound: Sketch = { ground: ['open open wood', 'open open water'], blue: { a: { at: 0 } }, red: { x: { at: 2 } } };
const drowned = scenarioData({ ...sound, red: { x: { at: '2,1' } } });
const match = playOn(matchOf(sinkOf(RULESETS[0]), 1), ({ answers }) => answers.length >= 5);
const saved = JSON.parse(battleText(match));

function findingsOf(data: unknown) {
  const problems = new Problems();
  readAnyFile(data, problems);
  return locate(parseDocument('a.json', JSON.stringify(data)), problems.found);
}

function thrownBy(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

describe('a problem is data: its cause, its path, and its hex and unit if it has them', () => {
  const placeOf = (data) =>
    findingsOf(data).map(({ cause, path, hex, unit }) => [cause.key, path.join('.'), hex, unit]);
  const at = (column, row) => ({ column, row });

  it.each<[Sketch, ...unknown[]]>([
    [{ red: { x: { at: '2,1' } } }, 'flaw.impassable', 'sides.1.units.0.at', at(2, 1), 'x'],
    [{ red: { X: { at: 2, worth: -1 } } }, 'shape.tooSmall', 'sides.1.units.0.worth', undefined, 'x'],
    [{ red: { x: { at: '9,9' } } }, 'flaw.hex.offMap', 'sides.1.units.0.at', undefined, 'x'],
    [{ ruleset: 'battalions', red: { x: { at: 0 } } }, 'flaw.occupied', 'sides.1.units.0.at', at(0, 0), 'x'],
    [{ ground: ['open open wood', 'open zz open'] }, 'flaw.map.code', 'map.terrain.1', at(1, 1), undefined],
    [{ map: { roads: [{ path: '0,1 2,1' }] } }, 'flaw.road.gap', 'map.roads.0.path', at(0, 1), undefined],
    [{ turns: undefined }, 'shape.missing', 'turns', undefined, undefined],
  ])('%#: $1', (fault, ...place) => {
    expect(placeOf(scenarioData({ ...sound, ...fault }))).toContainEqual(place);
  });

  it('in a saved battle too', () => {
    const path = ['turnStart', 'position', 'units', 0];
    const { key } = saved.turnStart.position.units[0];
    expect(placeOf(changed(saved, [...path, 'at'], 99_999))).toContainEqual([
      'saved.noPlace',
      `${path.join('.')}.at`,
      undefined,
      key,
    ]);
  });
});

describe('the window is told of a file in its own language', () => {
  /** The error or the warnings on opening a file, with ordinary spaces. */
  async function opening(locale: string, content: unknown) {
    const file = scratch.path('opened.json');
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
    const host = new Host({}, new Profile(scratch.path(locale), [locale]), file);
    const told = await host.files.launched().then(
      ({ warnings }) => warnings.join('\n'),
      (error) => host.explain(error),
    );
    return told.replaceAll(file, 'FILE').replaceAll('\u00a0', ' ');
  }

  it.each([
    ['en', drowned, 'FILE: line 1, sides[1].units[0].at: Nobody can stand in water.'],
    ['fr', drowned, 'FILE : ligne 1, sides[1].units[0].at : Personne ne peut occuper ce terrain (eau).'],
    ['it', drowned, 'FILE: riga 1, sides[1].units[0].at: Nessuno può occupare questo terreno (acqua).'],
    ['fr', '{"a": 1\n "b": 2}', 'FILE : ligne 2, colonne 2 : Il manque une virgule juste avant.'],
    [
      'it',
      scenarioData({ ...sound, titel: 'x' }),
      'FILE: riga 1, titel: Chiave sconosciuta: "titel". Intendevi "title"?',
    ],
    ['fr', scenarioData({ ...sound, red: {} }), 'FILE : ligne 1, sides[1] : Ce camp n’a aucune unité.'],
  ])('%#: %s', async (locale, content, told) => {
    expect(await opening(locale, content)).toBe(told);
  });

  it('with the reason for which a saved answer no longer holds', async () => {
    const told = await opening('it', changed(saved, ['answers', 0, 'action'], { verb: 'teleport' }));
    expect(told).toMatch(/answers\[0\]: Questa scelta non è valida al turno 1\. [^[]+ La battaglia riprende/);
  });

  it('when it cannot be saved, or its folder cannot be made', () => {
    const unsaved = thrownBy(() => saveBattle(match, scratch.path('absent/a.battle')));
    expect(errorInWords(unsaved, 'it')).toMatch(/a\.battle: salvataggio del file: Il file o la cartella non esiste\.$/);
    const unmade = thrownBy(() => mkdirSync(scratch.path('absent/deeper')));
    expect(errorInWords(unmade, 'fr')).toMatch(/^Ce fichier ou ce dossier n’existe pas\. \(.*deeper\)$/);
  });
});

it.each(RULESETS)('whatever is wrong with a $id scenario has words of its own in French and Italian', (ruleset) => {
  const keys = new Set<string>();
  const property = fc.property(mutants(sinkOf(ruleset).source), (data) => {
    for (const finding of findingsOf(data)) {
      keys.add(finding.cause.key);
      const [en, fr, it] = (['en', 'fr', 'it'] as const).map((language) => causeInWords(finding, language));
      expect(new Set([en, fr, it]).size, en).toBe(3);
      expect(en + fr + it).not.toMatch(/\[\w+\.[\w.]+\]|undefined|\[object/);
    }
  });
  fc.assert(property, { seed: 6, numRuns: Number(process.env.SANDTABLE_MUTANTS ?? 100) });
  expect(keys.size).toBeGreaterThan(4);
});
