import { describe, expect, it } from 'vitest';
import { survey as screenWords } from '../../renderer/texts/survey.ts';
import { LANGUAGES } from '../../src/board/basics.ts';
import { OVERLAYS } from '../../src/board/overlays.ts';
import { captionOf, refusalOf } from '../../src/engine/course.ts';
import { stir } from '../../src/engine/dice/chance.ts';
import { clone, isPresent } from '../../src/engine/position.ts';
import { isFaceDown, viewOf } from '../../src/engine/view.ts';
import { survey } from '../../src/match/shown/survey.ts';
import { Sitting } from '../../src/match/sitting.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { Wording } from '../../src/texts/wording.ts';
import { everyScenario, matchOf, playOn, sinkOf } from '../support/battles.ts';

/** Some of the decisions of whimsical battles: the first few of each kind of step, and others here and there. */
function decisionsIn(scenario, seeds, most) {
  const kept = [];
  for (const seed of seeds) {
    const met = new Map();
    playOn(matchOf(scenario, seed), ({ decision, position, answers }) => {
      const kind = `${decision.step.kind} ${[...new Set(decision.actions.map(({ verb }) => verb))].slice(0, 3)}`;
      met.set(kind, (met.get(kind) ?? 0) + 1);
      if (met.get(kind) === 1 || stir(seed, answers.length) % 16 === 0)
        kept.push({ ...decision, position: clone(position) });
      return answers.length >= most;
    });
  }
  return kept;
}

const ask = ({ view, side }, inquiry) => survey(view, side, null, inquiry);
const faceUp = ({ units }) => units.filter((unit) => isPresent(unit) && !isFaceDown(unit));
const sorted = (spaces) => [...new Set(spaces)].sort((a, b) => a - b);
const shaded = ({ overlay }) => sorted(overlay.shades.flatMap(({ spaces }) => spaces));
const overlay = (decision, kind, unit) => ask(decision, { about: 'overlay', kind, unit: unit?.id });

/** The moves on offer, with their captions. */
const movesIn = (decision) =>
  decision.actions
    .map((action) => ({ action, ...captionOf(decision, action) }))
    .filter(({ tone, action }) => tone === 'go' && action.to !== undefined);

/** Every kind of inquiry, about two units and a few places that vary with the seed. */
function inquiriesAbout(view, seed) {
  const { spaces } = view.board;
  const draw = (list, index) => list[stir(seed, index) % list.length];
  const present = view.units.filter(isPresent);
  const acting = view.units[view.agenda.at(-1)?.unit ?? -1];
  return [acting ?? draw(present, 0), draw(present, 1)].flatMap(({ id: unit, at }, index) => {
    const near = spaces.filter((space) => view.board.distance(at, space) <= 3);
    const places = [draw(spaces, index), ...[2, 3, 4, 5].map((next) => draw(near, next))];
    return [
      ...OVERLAYS.map((kind) => ({ about: 'overlay', kind, unit: index === 0 || seed % 2 ? unit : undefined })),
      ...places.flatMap((to) => [
        { about: 'move', unit, to },
        { about: 'sight', from: at, to },
      ]),
      ...present.slice(0, 16).map(({ id }) => ({ about: 'shot', unit, target: id })),
    ];
  });
}

const phrasesIn = (data) =>
  typeof data !== 'object' || data === null ? [] : 'key' in data ? [data] : Object.values(data).flatMap(phrasesIn);

describe.each(RULESETS)('the survey of $id', (ruleset) => {
  const small = decisionsIn(sinkOf(ruleset), [1, 2, 3], 250);
  const shipped = everyScenario()
    .filter(({ id }) => id.startsWith(`${ruleset.id}/`))
    .flatMap(({ scenario }) => decisionsIn(scenario, [1], 40).slice(-3));
  const decisions = [...small, ...shipped];

  it('fault 5: every space is either on offer or has a reason, and the reach overlay is exactly the offers', () => {
    const seen = { now: 0, refused: 0 };
    for (const decision of decisions) {
      const { view, step, side } = decision;
      const unit = view.units[step.unit ?? -1];
      if (unit?.side !== side) continue;
      const moves = movesIn(decision);
      const usual = moves.filter((move) => move.usual);
      const unusual = new Set(moves.filter((move) => !move.usual).map(({ action }) => action.verb));
      // On a large map, only the places near enough to be in doubt.
      const spaces = view.board.spaces.filter(
        (space) => space !== unit.at && (small.includes(decision) || view.board.distance(unit.at, space) <= 4),
      );
      for (const verb of [undefined, ...unusual]) {
        const offers = verb ? moves.filter(({ action }) => action.verb === verb) : usual;
        for (const to of spaces) {
          const { when, summary, path } = ask(decision, { about: 'move', unit: unit.id, to, verb }).account;
          const offer = offers.find(({ action }) => action.to === to);
          if ((when === 'now') !== (offer !== undefined)) expect.fail(`${step.kind} ${verb} to ${to}: ${summary.key}`);
          if (offer?.action.path) expect(path).toEqual([unit.at, ...offer.action.path]);
          if (offer?.cost) expect(summary.values.cost).toBe(offer.cost);
          if (!offer && path && usual[0]?.action.path && !verb)
            expect(refusalOf(decision, { ...usual[0].action, to, path: path.slice(1) })).not.toBeNull();
          seen[offer ? 'now' : 'refused']++;
        }
      }
      if (usual.length > 0)
        expect(shaded(overlay(decision, 'reach', unit))).toEqual(sorted(usual.map(({ action }) => action.to)));
    }
    expect(Math.min(seen.now, seen.refused)).toBeGreaterThan(100);
  });

  it('gives a unit that is only looked at a way to each space of its reach overlay, and a reason for every other', () => {
    let reached = 0;
    for (const [index, decision] of small.entries()) {
      const { view, step } = decision;
      const others = faceUp(view).filter(({ id }) => id !== step.unit);
      const unit = others[index % others.length];
      if (!unit || index % 3 > 0) continue;
      const whens = view.board.spaces.map((to) => ask(decision, { about: 'move', unit: unit.id, to })?.account.when);
      const reach = shaded(overlay(decision, 'reach', unit));
      expect(whens).not.toContain('now');
      expect(view.board.spaces.filter((_, at) => whens[at] === 'later')).toEqual(reach);
      reached += reach.length;
    }
    expect(reached).toBeGreaterThan(50);
  });

  it('fault 1: the sight tool is mutual, and agrees with the legality of fire', () => {
    const seen = { shots: 0, blocked: 0 };
    for (const decision of decisions) {
      const { view, actions, side } = decision;
      for (const unit of faceUp(view).filter((one) => one.side === side)) {
        const enemies = view.units.filter((one) => one.side !== side && isPresent(one));
        const field = shaded(overlay(decision, 'fire', unit));
        for (const target of enemies) {
          const look = (from, to) => ask(decision, { about: 'sight', from, to }).sight;
          const { clear, blockers, reasons } = look(unit.at, target.at);
          const { account } = ask(decision, { about: 'shot', unit: unit.id, target: target.id });
          const offered = actions.some(
            (one) => one.verb === 'fire' && one.unit === unit.id && one.target === target.id,
          );
          const unseen = JSON.stringify(account.summary).match(/[."]sight"/) !== null;
          const facts = {
            offer: offered === (account.when === 'now'),
            mutual: clear === look(target.at, unit.at).clear,
            blockers: clear === (blockers.length === 0) && reasons.length >= Math.max(1, blockers.length),
            legal: account.when === 'never' || (clear && field.includes(target.at)),
            unseen: !unseen || !clear,
          };
          if (Object.values(facts).includes(false))
            expect.fail(`${unit.key} at ${target.at}: ${JSON.stringify(facts)}`);
          seen.shots += Number(offered);
          seen.blocked += Number(unseen);
        }
      }
    }
    expect(Math.min(seen.shots, seen.blocked)).toBeGreaterThan(5);
  });

  it('counts as danger the fields of fire of the enemies that are face up', () => {
    let swept = 0;
    for (const decision of decisions) {
      const fields = faceUp(decision.view)
        .filter(({ side }) => side !== decision.side)
        .flatMap((enemy) => shaded(overlay(decision, 'fire', enemy)));
      const danger = overlay(decision, 'danger');
      expect(shaded(danger)).toEqual(sorted(fields));
      for (const { label, spaces } of danger.overlay.shades)
        expect(Math.min(4, fields.filter((space) => space === spaces[0]).length)).toBe(label.values.count);
      swept += fields.length;
    }
    expect(swept).toBeGreaterThan(100);
  });

  it('fault 6: positions that differ only in secrets give the same answers', () => {
    let secrets = 0;
    for (const [index, decision] of small.entries()) {
      const { position, side, view } = decision;
      if (index % 2 > 0) continue;
      const enemies = position.units.filter((unit) => unit.side !== side);
      const traps = view.board.spaces.map((hex) => ({ kind: 'traps', hex, side: 1 - side, secret: true }));
      // Each hidden unit takes another's traits, and each enemy another's orders that are yet to be shown.
      const units = position.units.map((unit) => {
        const { id, at, fate, seen, activated, hidden } = unit;
        if (unit.side === side) return unit;
        const double = enemies[(enemies.indexOf(unit) + 1) % enemies.length];
        if (hidden) return { ...double, id, at, fate, seen, activated, hidden, carrier: null };
        return ruleset.isSecretPhase?.(position) ? { ...unit, chit: unit.chit ? null : { kind: 'move' } } : unit;
      });
      secrets += units.filter((unit, id) => unit !== position.units[id]).length;
      const altered = { ...position, units, obstacles: [...position.obstacles, ...traps], lot: position.lot + 1 };
      const answers = (real) =>
        JSON.stringify(inquiriesAbout(view, index).map((inquiry) => ask({ view: viewOf(real, side), side }, inquiry)));
      expect(answers(altered)).toBe(answers(position));
    }
    // Under rules with no secrets of their own, there are still the traps.
    expect(secrets > 5).toBe(Boolean(ruleset.faceDown ?? ruleset.isSecretPhase));
  });

  it('has words for every phrase in every language, and changes nothing', () => {
    const phrases = new Map();
    for (const [index, decision] of decisions.entries()) {
      const { view } = decision;
      const before = JSON.stringify([view.units, view.state]);
      for (const phrase of phrasesIn(inquiriesAbout(view, index).map((inquiry) => ask(decision, inquiry))))
        phrases.set(`${phrase.key} ${Object.keys(phrase)} ${JSON.stringify(phrase.values)}`, phrase);
      expect(JSON.stringify([view.units, view.state])).toBe(before);
    }
    expect(new Set([...phrases.values()].map(({ key }) => key)).size).toBeGreaterThan(50);
    for (const language of LANGUAGES) {
      const words = new Wording(language, [screenWords, ruleset.texts]);
      const said = [...phrases.values()].map((phrase) => words.say(phrase));
      expect(said.filter((text) => /^\[|undefined|NaN|Infinity|∞/.test(text))).toEqual([]);
    }
  });

  it('answers nothing about no place or no unit, and tells an onlooker as much as a player', () => {
    const sitting = new Sitting(matchOf(sinkOf(ruleset), 1, 'seeded', ['scripted', 'scripted']));
    for (const inquiry of [
      { about: 'sight', from: 0, to: 1e6 },
      { about: 'move', unit: 1e6, to: 0 },
      { about: 'move', unit: 0, to: 1e6 },
      { about: 'shot', unit: 0, target: 0 },
      { about: 'shot', unit: 0, target: 1e6 },
    ])
      expect(sitting.survey(inquiry)).toBeNull();
    for (const kind of ['reach', 'fire'])
      expect(sitting.survey({ about: 'overlay', kind }).overlay).toEqual({
        note: { key: 'survey.noUnit' },
        shades: [],
      });
    for (const kind of OVERLAYS.filter((one) => one !== 'reach' && one !== 'fire'))
      expect(sitting.survey({ about: 'overlay', kind }).overlay.shades, kind).not.toEqual([]);
  });
});
