import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { AidsDesk } from '../../electron/desks/aids.ts';
import { castOf, filledIn, inputOf } from '../../renderer/aids/calculator/filling.ts';
import { toDo } from '../../renderer/aids/calculator/sequels.ts';
import {
  carried,
  firstSituation,
  following,
  seated,
  turnedTo,
  withNewUnit,
  withTraits,
} from '../../renderer/aids/calculator/situation.ts';
import {
  barsOf,
  boxesInWords,
  CastWording,
  changesInWords,
  misfitIn,
  resultInWords,
  sequelInWords,
  slotInWords,
} from '../../renderer/aids/calculator/telling.ts';
import { Choice, OWN } from '../../renderer/aids/choice.ts';
import { aids } from '../../renderer/texts/aids.ts';
import { LANGUAGES } from '../../src/board/basics.ts';
import { workOut } from '../../src/engine/calculator/calculator.ts';
import { everyBranch } from '../../src/engine/dice/branches.ts';
import { luckFrom } from '../../src/engine/dice/chance.ts';
import { compileTables } from '../../src/engine/figures.ts';
import { forecast, reckon } from '../../src/match/reckoning.ts';
import { RULESETS, rulesetCalled } from '../../src/rules/registry.ts';
import { handbookOf } from '../../src/scenario/forms/handbook.ts';
import { problemWording, remarkInWords } from '../../src/texts/remarks.ts';
import { Wording } from '../../src/texts/wording.ts';
import { range } from '../support/battles.ts';

const HANDBOOKS = Object.fromEntries(RULESETS.map((ruleset) => [ruleset.id, handbookOf(ruleset)]));
const LEAK = /\[\w+\.[\w.-]+\]|undefined/;

/** The calculator as its user drives it, without the window. */
class Club {
  constructor(ruleset, procedure, houseRules = {}) {
    Object.assign(this, { ruleset, houseRules, handbook: HANDBOOKS[ruleset], situation: firstSituation(procedure) });
  }

  sheet(name = this.situation.procedure) {
    return this.handbook.worksheets.find(({ procedure }) => procedure === name);
  }

  get slots() {
    return filledIn(this.situation, this.sheet());
  }

  get asked() {
    const { ruleset, houseRules, situation } = this;
    return { ruleset, houseRules, procedure: situation.procedure, input: inputOf(this.slots, this.sheet()) };
  }

  /** In the last box with this role. */
  set(role, traits) {
    this.situation = withTraits(
      this.situation,
      this.slots.findLast((slot) => slot.role === role),
      traits,
    );
    return this;
  }

  join(traits = {}) {
    this.situation = withNewUnit(this.situation, this.slots.find(({ seat }) => seat === 'target').unit.place);
    return this.set('company', traits);
  }

  /** Each list of faces is one throw. */
  roll(...throws) {
    const next = (soFar, faces) =>
      reckon(this.asked, [...soFar.thrown, { name: soFar.due.name, faces }], 0, luckFrom(0));
    return throws.reduce(next, reckon(this.asked, [], 0, luckFrom(0)));
  }

  play(...throws) {
    this.situation = carried(this.situation, this.sheet(), this.roll(...throws).conclusion);
    return this;
  }

  follow(procedure) {
    const sequel = this.situation.sequels.find((one) => one.procedure === procedure);
    this.situation = following(this.situation, sequel, this.sheet(procedure));
    return this;
  }

  tab(procedure) {
    this.situation = turnedTo(this.situation, this.sheet(procedure));
    return this;
  }

  get words() {
    return new Wording('en', [aids, this.handbook.texts]);
  }

  get offered() {
    return toDo(this.situation, this.sheet()).map(({ procedure }) => procedure);
  }

  get list() {
    return this.situation.sequels.map((sequel) => sequelInWords(this.situation, sequel, this.words));
  }

  refusal(language) {
    const words = new Wording(language, [aids, this.handbook.texts]);
    const inWords = ({ refusal }) => remarkInWords(refusal, problemWording(language, this.handbook.texts));
    return misfitIn(this.slots, words) ?? inWords(forecast(this.asked));
  }
}

describe.each(RULESETS)('the calculator of $id', ({ id, calculator }) => {
  const { worksheets, texts } = HANDBOOKS[id];

  it.each(worksheets)('$procedure has a form, odds and a result in every language', (sheet) => {
    const club = new Club(id, sheet.procedure);
    const entries = [...sheet.boxes.flatMap((box) => box.entries), ...(sheet.company?.entries ?? [])];
    const shown = [...entries.map(({ key }) => key), sheet.company?.key];
    // A form gives the charged group company instead.
    expect(
      Object.keys(calculator[sheet.procedure].fields).filter((key) => !shown.includes(key) && key !== 'friends'),
    ).toEqual([]);
    const keys = entries.flatMap(({ label, called, choices = [], one = {}, some = {} }) => [
      label,
      ...choices.map((choice) => `${called}.${choice}`),
      ...Object.values({ ...one, ...some }),
    ]);
    keys.push(`procedure.${sheet.procedure}`, `procedure.${sheet.procedure}.about`);
    expect(keys.filter((key) => !(key in texts.en) && !new Wording('en', []).knows(key))).toEqual([]);

    const odds = forecast(club.asked);
    expect(odds.exact).toBe(true);
    for (const chances of Object.values(odds.victims[0].fields))
      expect(chances.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(1, 12);
    expect(Object.keys(odds.victims[0].fields).sort()).toEqual(Object.keys(sheet.gauges).sort());

    for (const [seed, language] of LANGUAGES.entries()) {
      const reckoning = reckon(club.asked, [], Infinity, luckFrom(seed));
      const { conclusion, events } = reckoning;
      const cast = castOf(club.situation, sheet);
      const words = new CastWording(language, [aids, texts], cast, reckoning);
      const bars = barsOf(sheet, odds, conclusion.verdicts, words);
      expect(bars.map(({ chances }) => chances.filter(({ came }) => came).length)).toEqual(bars.map(() => 1));
      const said = [
        bars,
        club.slots.map((slot) => slotInWords(slot, words)),
        events.map((event) => words.say(event)),
        resultInWords(sheet, conclusion.verdicts, words),
        changesInWords(cast, conclusion, worksheets, words),
      ];
      expect(JSON.stringify(said)).not.toMatch(LEAK);
      for (const { procedure } of conclusion.sequels) expect(calculator).toHaveProperty([procedure]);
    }
  });
});

describe('a fire zone', () => {
  const crowded = (procedure) =>
    new Club('zones', procedure)
      .set('target', { type: 'wheeled', state: 'shocked' })
      .join({ state: 'stressed', experience: 'green' })
      .join({ type: 'tracked', armoured: true, state: 'shocked' });

  it.each([
    ['fire', (club) => club.set('shooter', { state: 'shocked', weapon: 'heavy', aim: 1 })],
    ['adjust', (club) => club],
    ['bombard', (club) => club.set('situation', { strength: 'light' })],
  ])('gives each group under %s the odds that playing the whole zone out gives it', (name, prepare) => {
    const { asked } = prepare(crowded(name));
    const ruleset = rulesetCalled('zones');
    const { fields, stage } = ruleset.calculator[name];
    const exercise = stage(z.object(fields).parse(asked.input), { ruleset, tables: compileTables(ruleset.tables) });
    const joint = range(3).map(() => ({}));
    everyBranch(
      (dice) => workOut(exercise, dice),
      ({ verdict, others }, p) => {
        for (const [index, { state }] of [verdict, ...others].entries())
          joint[index][state] = p + (joint[index][state] ?? 0);
        return true;
      },
    );
    const each = forecast(asked).victims.map(({ fields }) =>
      Object.fromEntries(fields.state.map(({ outcome, p }) => [outcome, expect.closeTo(p, 12)])),
    );
    expect(joint).toEqual(each);
  });

  it('carries the states forward, leaves a wreck, and makes the next group the target', () => {
    const club = new Club('zones', 'fire').set('shooter', { ambush: true });
    club.set('target', { type: 'wheeled', state: 'shocked' }).join({ state: 'stressed' });
    // Two hits. The truck saves none and fails its test; the squad, behind the wreck, saves none and survives.
    club.play([2, 2, 1, 1, 1], [1], [1], [1, 1, 1], [4, 1]);
    expect(club.asked.input).toMatchObject({
      ambush: false,
      target: 'infantry',
      targetState: 'shocked',
      ground: 'open+wreck',
      others: [],
    });
    expect(club.follow('fall-back').slots[0].unit.id).toBe(2);
    club.situation = { ...club.situation, procedure: 'rally' };
    expect(club.play([6]).asked.input).toMatchObject({ state: 'stressed', ground: 'open+wreck' });
  });

  it('keeps each unit on its own ground when the target fires back', () => {
    const club = new Club('zones', 'fire')
      .set('targetGround', { ground: 'wood' })
      .join()
      .play([4, 1, 1], [1, 1, 1], [6, 1, 1]);
    club.situation = seated(club.situation, 'actor', 1);
    expect(club.asked.input).toMatchObject({ state: 'stressed', ground: 'open', others: [] });
    club.situation = seated(club.situation, 'target', 2);
    expect(club.asked.input).toMatchObject({ state: 'unharmed', ground: 'wood', others: [{ state: 'stressed' }] });
  });

  it('counts the company in a charge test, and a hedge as cover', () => {
    expect(new Club('zones', 'charge').join().roll().due.needs.id).toBe('charge.several');
    const hedged = new Club('zones', 'fire').set('targetGround', { ground: 'open+hedge' });
    expect(hedged.roll([4, 1, 1]).due).toMatchObject({ key: 'roll.save', needs: { id: 'save.inCover' } });
  });
});

describe('the dice', () => {
  const club = new Club('zones', 'fire').set('targetGround', { ground: 'wood' }).join();

  it('come one throw at a time, under the house rules', () => {
    const strict = new Club('zones', 'fire', { 'spotting.other': 3 });
    expect(strict.roll().due).toMatchObject({
      key: 'roll.precision',
      count: 4,
      needs: { value: 3, origin: 'changed' },
    });
    expect(strict.roll([5, 5, 5, 5]).conclusion.verdicts[0].fields.hits).toBe(0);
    expect(forecast(strict.asked).victims[0].fields.hits).toContainEqual({
      outcome: 0,
      p: expect.closeTo((5 / 6) ** 4, 12),
    });
  });

  it('keep the later throws when an earlier one is corrected', () => {
    const { thrown } = club.roll([4, 1, 1], [1, 1, 1], [6, 1, 1]);
    const asking = reckon(club.asked, thrown.with(1, { ...thrown[1], faces: [] }), 0, luckFrom(0));
    expect([asking.due.unit, asking.spare]).toEqual([1, [thrown[2]]]);
    const mended = reckon(
      club.asked,
      [...asking.thrown, { ...thrown[1], faces: [4, 1, 1] }, ...asking.spare],
      0,
      luckFrom(0),
    );
    expect(mended.conclusion.verdicts.map(({ fields }) => fields.state)).toEqual(['unharmed', 'unharmed']);
  });

  it('may be left to the computer one at a time, or all together', () => {
    const desk = new AidsDesk();
    const { thrown } = club.roll([4, 1, 1]);
    const one = desk.reckon({ situation: club.asked, thrown, computer: 'next' });
    expect([one.thrown.map(({ faces }) => faces.length), one.due.unit]).toEqual([[3, 3], 2]);
    const all = desk.reckon({ situation: club.asked, thrown: one.thrown, computer: 'all' });
    expect([all.thrown.slice(0, 2), all.due, all.conclusion.verdicts.length]).toEqual([one.thrown, null, 2]);
  });

  it('refuse a face that the die does not have', () =>
    expect(club.roll([4, 1, 7])).toEqual({ refusal: { key: 'refusal.noSuchFace', values: { face: 7 } } }));
});

it('plays the column that goes in from the reception to the rout, with nothing typed twice', () => {
  const club = new Club('battalions', 'nerve').set('charger', {
    light: true,
    cohesion: 'superior',
    formation: 'column',
  });
  club.set('target', { cohesion: 'mediocre', morale: 'hesitant', first: true });
  club.play([5]).follow('fire').play([3, 6, 4, 3]).follow('losses');
  expect(club.asked.input).toMatchObject({ pending: 4, cohesion: 'superior', order: 'charge' });
  club.play().follow('impact').play([2, 3], [3, 6]).follow('pursuit').play([3]).follow('melee');
  expect(club.asked.input).toMatchObject({ losses: 4, targetMorale: 'shaken', both: true });
  club.play([4, 4, 4, 4], [4, 4, 5, 5], [3, 4], [6, 2]);
  expect(club.situation.units.map(({ traits }) => traits)).toMatchObject([
    { losses: 7, morale: 'steady', disorganised: true },
    { losses: 6, morale: 'routed', first: false },
  ]);
  expect(club.situation.sequels).toEqual([]);
});

describe('what is still to do', () => {
  const received = () => new Club('battalions', 'charge').play([2]).follow('nerve').play([1]).follow('fire');
  const mauled = () => received().play([6, 6, 6, 6]).follow('losses');

  it('loses the impact when the charger fails its cohesion test, and says so', () => {
    const club = mauled();
    expect(club.roll([1, 6]).events.map(({ key }) => key)).toContain('effect.stopped');
    expect(club.play([1, 6]).offered).toEqual([]);
    expect(club.list).toEqual(['Impact · Unit A is called off. The charge has stopped.']);
    expect(club.tab('recovery').play([6]).list).toEqual([]);
    expect(mauled().play([6, 1]).offered).toEqual(['impact']);
  });

  it('loses the impact however the charger is stopped or destroyed', () => {
    const [tested, shelled, destroyed] = [received(), received(), mauled()];
    tested.situation = seated(tested.situation, 'subject', 0);
    expect(tested.tab('cohesion').play([1, 6]).offered).toEqual([]);
    shelled.tab('bombard').set('target', { losses: 3 });
    const { conclusion } = reckon(
      shelled.asked,
      [
        { name: shelled.roll().due.name, faces: new Array(shelled.roll().due.count).fill(2) },
        { name: mauled().roll().due.name, faces: [1, 6] },
      ],
      0,
      luckFrom(0),
    );
    expect(conclusion.changes[0].traits).toMatchObject({ charging: false });
    expect(destroyed.set('unit', { elements: 1 }).play().list).toEqual([]);
  });

  it('loses the defensive fire once the impact is over', () =>
    expect(received().tab('impact').play([1, 6], [6, 1]).offered).toEqual(['pursuit']));

  it.each([
    [{}, { type: 'cavalry' }, {}, [], ['Impact · Unit A']],
    [{}, { type: 'artillery', formation: 'march' }, {}, [], ['Impact · Unit A']],
    [{}, { order: 'charge' }, {}, [], ['Impact · Unit A']],
    [{}, {}, { flank: true }, [], ['Impact · Unit A']],
    [{}, { morale: 'routed' }, {}, [], ['Melee · Unit A']],
    [{ type: 'cavalry' }, {}, {}, [[6]], ['Fire · Unit B (or form square)', 'Impact · Unit A']],
    [{ type: 'cavalry' }, {}, {}, [[1]], ['Fire · Unit B', 'Impact · Unit A']],
    [{ type: 'cavalry' }, {}, { flank: true }, [[6]], ['Impact · Unit A (the target may form square first)']],
  ])('has only what a target can do about a charge: %j at %j, %j', (charger, target, situation, dice, list) => {
    const club = new Club('battalions', 'nerve').set('charger', charger).set('target', target);
    expect(club.set('situation', situation).play(...dice).list).toEqual(list);
  });

  it('gives a tab the units that wait for it, and keeps them waiting if the tab is left', () => {
    const club = received().play([1, 1, 1, 1]);
    expect(castOf(club.tab('impact').situation, club.sheet()).map(({ id }) => id)).toEqual([0, 1]);
    expect(club.offered).not.toContain('impact');
    expect(club.tab('melee').offered).toContain('impact');
  });

  it('does not leave later fire at point-blank', () => {
    const club = new Club('battalions', 'nerve').play([6]).tab('fire');
    expect([club.asked.input.pointBlank, club.play([1, 1, 1, 1]).asked.input.pointBlank]).toEqual([true, false]);
  });

  it('says when a fall-back is optional', () => {
    expect(new Club('zones', 'survival').play([6, 1, 1]).list).toEqual([
      'Fall-back · Group A (optional: it may stand)',
    ]);
    expect(new Club('zones', 'survival').play([4, 1, 1]).list).toEqual(['Fall-back · Group A']);
  });
});

it('gives the elements that each side loses in a melee', () => {
  const { conclusion } = new Club('battalions', 'melee').roll([1, 1, 1, 1], [6, 6, 6, 6], [6, 1]);
  expect(conclusion.verdicts[0].fields).toMatchObject({ ownLosses: 9, ownElementsLost: 2, elementsLost: 0 });
});

it('projects no box that has nothing to say', () => {
  const club = new Club('battalions', 'impact');
  const titles = () => boxesInWords(club.slots, club.words).map(({ title }) => title);
  expect(titles()).toEqual(['Charger: Unit A', 'Target: Unit B']);
  club.set('situation', { flank: true });
  expect(titles()).toContain('Situation');
});

it('goes back to the house rules that were last chosen for a game, once no battle is on screen', () => {
  let onScreen: string | undefined;
  const choice = new Choice(() => onScreen);
  const shown = (ruleset) => {
    onScreen = ruleset;
    choice.followScreen();
    return [choice.ruleset, choice.editionFor(choice.ruleset)];
  };
  choice.pick('zones', 'kept Tuesday');
  expect(shown('battalions')).toEqual(['battalions', OWN]);
  expect(shown('zones')).toEqual(['zones', OWN]);
  choice.pick('zones', OWN);
  expect(shown()).toEqual(['zones', 'kept Tuesday']);
  choice.pick('battalions');
  choice.pick('zones');
  expect(shown()).toEqual(['zones', 'kept Tuesday']);
});

it('labels the odds an estimate when house rules make too many branches', () => {
  const club = new Club('battalions', 'melee', { 'melee.dice': 4, 'melee.perLoss': 1 }).set('charger', { elements: 8 });
  expect(forecast(club.asked).exact).toBe(false);
});

it.each([
  ['fr', () => new Club('zones', 'fire').join().join().join(), /zone est pleine/],
  ['it', () => new Club('zones', 'fire').set('shooter', { aim: 2 }), /cecchino/],
  ['fr', () => new Club('zones', 'fire').set('targetGround', { ground: 'water' }), /eau/],
  [
    'fr',
    () => new Club('zones', 'rally').set('group', { state: 'unharmed' }),
    /^Groupe A.: Indemne\. .*Stressé, Choqué\.$/,
  ],
  ['en', () => new Club('zones', 'reaction').set('group', { prone: true }), /prone group cannot react/],
  ['en', () => new Club('battalions', 'charge').set('charger', { morale: 'shaken' }), /a shaken unit does not/],
  ['it', () => new Club('battalions', 'fire').set('situation', { range: 7 }), /^La sua gittata è di 6 passi\.$/],
  ['fr', () => new Club('battalions', 'fire').set('firer', { type: 'cavalry' }), /^Tireur/],
  ['en', () => new Club('zones', 'fire', { 'save.inCover': 9 }), /^save\.inCover: .*1 to 3/],
])('refuses in %s what the rules do not allow: %#', (language, club, reason) =>
  expect(club().refusal(language)).toMatch(reason),
);
