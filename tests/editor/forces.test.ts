import { describe, expect, it } from 'vitest';
import { Board } from '../../src/board/board.ts';
import { RULESETS, rulesetOf } from '../../src/rules/registry.ts';
import { intoAlternative, withAlternative } from '../../src/scenario/edit/alternatives.ts';
import { appendAt, freshKey, setAt } from '../../src/scenario/edit/draft.ts';
import {
  changeUnits,
  duplicated,
  movedUnits,
  reassigned,
  seated,
  turnedUnits,
  withDistinctIds,
  withoutEmptyBatches,
  withUnit,
} from '../../src/scenario/edit/forces.ts';
import { groundIn, spacesIn } from '../../src/scenario/edit/reading.ts';
import { renamed, withoutUnits } from '../../src/scenario/edit/references.ts';
import { enrolledAs, mayName, rosterIn, troopsUnder } from '../../src/scenario/edit/roster.ts';
import { freshStage, routed } from '../../src/scenario/edit/script.ts';
import { outfitOf } from '../../src/scenario/forms/outfit.ts';
import { reviewOf } from '../../src/scenario/review/review.ts';
import { readScenario } from '../../src/scenario/scenario.ts';
import { scenarioText } from '../../src/scenario/writing.ts';
import { everyScenario, matchOf, sinkOf } from '../support/battles.ts';
import { mustRead } from '../support/sketch.ts';
import { blank, frozen } from './ground-drafts.ts';

const errorsOf = (draft) =>
  reviewOf(draft, 'en').checks.flatMap(({ severity, message }) => (severity === 'error' ? message : []));
const unit = (draft, id) => enrolledAs(draft, id).unit;

function benchFor(id) {
  const outfit = outfitOf(rulesetOf(id));
  const draft = frozen(structuredClone(sinkOf(rulesetOf(id)).file));
  return { draft, outfit, fields: outfit.unitFields, board: new Board(groundIn(draft.map), outfit.scale) };
}

describe.each(everyScenario())('$id', ({ scenario }) => {
  const draft = frozen(structuredClone(scenario.file));
  const { unitFields: fields } = outfitOf(scenario.setup.ruleset);

  it('starts the same when everything in it is given a new id', () => {
    const things = [
      ...draft.sides.map(({ id }) => ['side', id]),
      ...rosterIn(draft).map((one) => ['unit', one.unit.id]),
      ...draft.victory.objectives.map(({ id }) => ['objective', id]),
      ...draft.triggers.map(({ id }) => ['trigger', id]),
    ];
    const changed = things.reduce((so, [kind, id]) => renamed(so, kind, id, `${id}§`, fields), draft);
    const started = (file) => matchOf(mustRead(readScenario, file), 1).position.units.map(({ at, side }) => [at, side]);
    expect(changed.sides[0].units[0].id).toMatch(/§$/);
    expect(started(changed)).toEqual(started(draft));
    expect(scenarioText(changed).replaceAll('§', '').replace(/\s/g, '')).toBe(scenarioText(draft).replace(/\s/g, ''));
  });

  it('has no mention left of units that are removed', () => {
    const marked = rosterIn(draft).reduce(
      (so, one, index) => (index % 2 ? so : renamed(so, 'unit', one.unit.id, `§${index}`, fields)),
      draft,
    );
    const doomed = rosterIn(marked).flatMap((one) => (one.unit.id.startsWith('§') ? one.unit.id : []));
    const rest = withoutUnits(marked, doomed, fields);
    expect(scenarioText(rest)).not.toContain('§');
    expect(rosterIn(rest)).toHaveLength(rosterIn(draft).length - doomed.length);
  });
});

describe.each(RULESETS)('the editor’s outfit for $id', (ruleset) => {
  const outfit = outfitOf(ruleset);

  it('has ready units that can all be put down and played', () => {
    const map = blank(outfit.palette.length, 2);
    const draft = outfit.palette.reduce(
      (so, pattern, column) => withUnit(withUnit(so, 0, pattern.unit, `${column},0`), 1, pattern.unit, `${column},1`),
      { ...outfit.blank, map },
    );
    expect(errorsOf(draft)).toEqual([]);
    expect(reviewOf(draft, 'en').faces).toHaveLength(2 * outfit.palette.length);
  });

  it('has a form, in words, for every field and value', () => {
    const keysOf = (field) => [
      field.label,
      ...(field.usual === null || field.usual === undefined ? [`${field.label}.usual`] : []),
      ...(field.called === 'bearing' ? [] : (field.choices ?? [])).map(
        (choice) => `${field.called ?? field.label}.${choice}`,
      ),
      ...(field.fields ?? []).flatMap(keysOf),
    ];
    const keys = [...outfit.sideFields, ...outfit.unitFields].flatMap(keysOf);
    expect(outfit.unitFields.map(({ name }) => name)).toEqual(Object.keys(ruleset.schemas.unit));
    expect(
      [...keys, ...Object.keys(ruleset.kit.palette).map((key) => `ready.${key}`)].filter(
        (key) => !(key in ruleset.texts.en),
      ),
    ).toEqual([]);
    expect(
      Object.keys(ruleset.kit.notes).filter((name) => !(name in { ...ruleset.schemas.unit, ...ruleset.schemas.side })),
    ).toEqual([]);
  });
});

describe('passengers', () => {
  const { draft, fields, board } = benchFor('zones');
  const drag = (id, to) => {
    const [from] = spacesIn(board, unit(draft, id).at);
    return movedUnits(draft, board, new Map([[id, from]]), [from, spacesIn(board, to)[0]], fields);
  };

  it('go where their carrier is dragged', () => {
    const moved = drag('truck', 'copse');
    expect(unit(moved, 'gun')).toMatchObject({ at: 'copse', carrier: 'truck' });
  });

  it('get off when dragged alone', () => {
    expect(unit(drag('gun', 'copse'), 'gun')).toMatchObject({ at: 'copse', carrier: null });
  });

  it('are listed after a carrier that they are put on', () => {
    const swapped = changeUnits(withoutUnits(draft, ['gun'], fields), ['sappers'], (one) => ({
      ...one,
      carrier: 'truck',
    }));
    expect(errorsOf(swapped)).not.toEqual([]);
    expect(errorsOf(seated(swapped, fields))).toEqual([]);
  });

  it('arrive later if their carrier does', () => {
    const later = seated(reassigned(draft, ['truck'], { trigger: 0 }), fields);
    expect(['truck', 'gun'].map((id) => enrolledAs(later, id))).toMatchObject([
      { side: 0, trigger: 0 },
      { side: 0, trigger: 0 },
    ]);
    const back = seated(reassigned(later, ['truck'], { trigger: null }), fields);
    expect(enrolledAs(back, 'gun').trigger).toBe(null);
    expect(withoutEmptyBatches(back).triggers).toEqual(draft.triggers);
  });

  it('ride on the copy of a carrier that is duplicated with them, and on foot otherwise', () => {
    expect(unit(duplicated(draft, board, ['truck', 'gun'], fields), 'gun2').carrier).toBe('truck2');
    expect(unit(duplicated(draft, board, ['gun'], fields), 'gun2').carrier).toBe(null);
  });
});

describe('a brigade', () => {
  const { outfit, fields } = benchFor('battalions');
  const ready = (id) => outfit.palette.find((pattern) => pattern.unit.id === id).unit;
  const led = { ...ready('line'), commander: 'brigadier' };
  const start = withUnit({ ...outfit.blank, map: blank(9, 9) }, 0, ready('brigadier'), '2,2');
  const draft = frozen(withUnit(withUnit(start, 0, led, '3,2'), 0, led, '3,1'));
  const board = new Board(groundIn(draft.map), 'hexes');
  const ids = ['brigadier', 'line', 'line2'];
  const stands = (from) => new Map(ids.map((id) => [id, spacesIn(board, unit(from, id).at)[0]]));

  it('has its battalions numbered, in every language', () => {
    expect(unit(draft, 'line2').name).toEqual({ en: 'Battalion 2', fr: 'Bataillon 2', it: 'Battaglione 2' });
  });

  it('keeps its shape when dragged by an odd number of columns, and stays put rather than leave the map', () => {
    const [one, two, three] = stands(
      movedUnits(draft, board, stands(draft), [board.grid.at(2, 2), board.grid.at(5, 5)], fields),
    ).values();
    expect([
      board.grid.label(one),
      board.distance(one, two),
      board.distance(one, three),
      board.distance(two, three),
    ]).toEqual(['5,5', 1, 1, 1]);
    expect(movedUnits(draft, board, stands(draft), [board.grid.at(2, 2), board.grid.at(8, 2)], fields)).toBe(draft);
  });

  it('is duplicated under a brigadier of its own, onto empty hexes', () => {
    const twice = duplicated(draft, board, ids, fields);
    expect(['line3', 'line4'].map((id) => unit(twice, id).commander)).toEqual(['brigadier2', 'brigadier2']);
    expect(errorsOf(twice)).toEqual([]);
  });

  it('keeps its shape when duplicated', () => {
    const twice = duplicated(draft, board, ids, fields);
    const [one, two, three] = ['brigadier2', 'line3', 'line4'].map((id) => spacesIn(board, unit(twice, id).at)[0]);
    expect([board.distance(one, two), board.distance(one, three), board.distance(two, three)]).toEqual([1, 1, 1]);
  });

  it('stands for its battalions in a plan, and is offered only commanders of the next rank', () => {
    const division = changeUnits(withUnit(draft, 0, ready('divisional'), '0,0'), ['brigadier'], (one) => ({
      ...one,
      commander: 'divisional',
    }));
    const under = (id) => troopsUnder(division, enrolledAs(division, id), fields).map((one) => one.unit.id);
    expect(['divisional', 'brigadier', 'line'].map(under)).toEqual([['line', 'line2'], ['line', 'line2'], ['line']]);
    const field = fields.find(({ name }) => name === 'commander');
    const offered = (id) =>
      rosterIn(division).flatMap((one) => (mayName(field, enrolledAs(division, id), one) ? one.unit.id : []));
    expect(['divisional', 'brigadier', 'line'].map(offered)).toEqual([[], ['divisional'], ['brigadier']]);
  });

  it('has names that the enemy’s units do not, and ids of its own even if a file gives one twice', () => {
    expect(unit(withUnit(draft, 1, ready('line'), '8,8'), 'line3').name.en).toBe('Battalion 3');
    expect(withDistinctIds(setAt(draft, ['sides', 0, 'units', 2, 'id'], 'line'))).toEqual(draft);
    expect(withDistinctIds(draft)).toBe(draft);
  });

  it('turns from the way that it faces', () => {
    const turn = (from, way) => turnedUnits(from, board, new Map([['line', 0]]), way, 'facing');
    expect(
      [turn(draft, 1), turn(draft, -1), turn(turn(draft, 1), 1)].map((turned) => unit(turned, 'line').facing),
    ).toEqual(['south-east', 'north-east', 'south-west']);
  });
});

describe('an alternative', () => {
  const { draft: usual, fields } = benchFor('zones');
  const lot = { side: 1, index: usual.sides[1].alternatives.length };
  const draft = frozen(appendAt(usual, ['sides', 1, 'alternatives'], { name: '', weight: 1, units: [] }));
  const edit = (from, id, change) =>
    intoAlternative(
      from,
      changeUnits(withAlternative(from, lot), [id], (one) => ({ ...one, ...change })),
      lot,
      fields.map(({ name }) => name),
    );
  const changesOf = (from) => from.sides[1].alternatives[lot.index].units;

  it('takes a unit’s place, plan and fields, and leaves the main set-up alone', () => {
    const plan = [routed(freshStage('hold'), ['corn', 'lane'])];
    const edited = edit(edit(draft, 'militia', { at: 'farm', prone: true }), 'riders', { plan });
    expect(changesOf(edited)).toEqual([
      { id: 'militia', at: 'farm', set: { prone: true } },
      { id: 'riders', plan: [{ do: 'advance', via: ['corn'], at: 'lane', units: [], within: 2 }] },
    ]);
    expect(setAt(edited, ['sides', 1, 'alternatives', lot.index, 'units'], [])).toEqual(draft);
    expect(unit(withAlternative(edited, lot), 'militia')).toMatchObject({ at: 'farm', prone: true });
  });

  it('forgets a unit that is put back', () => {
    expect(edit(edit(draft, 'militia', { at: 'farm' }), 'militia', { at: 'cross' })).toEqual(draft);
  });

  it('leaves a name, and the other side, to every set-up', () => {
    const edited = edit(edit(draft, 'militia', { name: 'Home Guard' }), 'tank', { at: 'west' });
    expect([changesOf(edited), unit(edited, 'militia').name, unit(edited, 'tank').at]).toEqual([
      [],
      'Home Guard',
      'west',
    ]);
  });
});

it.each([
  ['Côte 304', [], 'cote-304'],
  ['wood', ['wood', 'wood2'], 'wood3'],
  ['wood2', ['wood2'], 'wood3'],
  ['7', ['7'], '72'],
  ['森', [], '森'],
  ['?!', ['x'], 'x2'],
])('the key for %j, beside %j, is %j', (wanted, taken, key) => {
  expect(freshKey(wanted, taken)).toBe(key);
});
