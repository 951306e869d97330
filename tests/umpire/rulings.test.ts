import { describe, expect, it } from 'vitest';
import { item } from '../../src/board/basics.ts';
import { CONCEDE } from '../../src/engine/actions.ts';
import { eventsSeenBy } from '../../src/engine/events.ts';
import { forceOf, isPresent } from '../../src/engine/position.ts';
import type { Ruleset } from '../../src/engine/ruleset.ts';
import { outturnsOf } from '../../src/engine/umpire/throws.ts';
import { viewOf } from '../../src/engine/view.ts';
import { freeTableOn, readFreeTable } from '../../src/match/free-table.ts';
import type { Match } from '../../src/match/match.ts';
import { answerBehind, overruling, reopening } from '../../src/match/reopening.ts';
import { reportOf } from '../../src/match/report/report.ts';
import { hashOf } from '../../src/match/saving/hash.ts';
import { replayBattle, resumeBattle } from '../../src/match/saving/loading.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { survey } from '../../src/match/shown/survey.ts';
import { Sitting } from '../../src/match/sitting.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { readDocument } from '../../src/scenario/files/files.ts';
import { readChecked } from '../../src/scenario/scenario.ts';
import { give, matchOf, playOn, range, reloaded, sinkOf, whimsicalAnswer } from '../support/battles.ts';
import { recruitFor, rule } from '../support/rulings.ts';
import { mustRead } from '../support/sketch.ts';

const freeTable = (ruleset: Ruleset, { file } = sinkOf(ruleset)) =>
  matchOf(mustRead(readFreeTable, freeTableOn(ruleset, file)), 1);

const rollsOf = ({ events }: Match) => events.flatMap((event, index) => (event.type === 'roll' ? index : []));

describe.each(RULESETS)('in $id', (ruleset) => {
  const sink = sinkOf(ruleset);
  const underWay = (dice: 'seeded' | 'typed' = 'seeded') =>
    playOn(
      matchOf(sink, 2, dice),
      (match) => rollsOf(match).filter((event) => answerBehind(match, event) >= 0).length >= 4 && match.decision,
    );

  it('a ruling that makes no sense is refused with its reason', () => {
    const match = matchOf(sink, 1);
    const { units, board, script } = match.position;
    const [friend, foe] = [0, 1].map((side) => item(forceOf(match.position, side), 0));
    const works = { kind: 'wreck', at: friend.at, side: null, secret: false };
    const hash = hashOf(match.position);
    for (const [ruling, key] of [
      [{ do: 'move', unit: units.length, at: friend.at }, 'umpire.noUnit'],
      [{ do: 'move', unit: friend.id, at: board.grid.size }, 'umpire.noPlace'],
      [{ do: 'move', unit: friend.id, at: foe.at }, expect.stringMatching(/^umpire\.flaw\./)],
      [{ do: 'move', unit: friend.id, at: -1 }, 'umpire.unknown'],
      [{ do: 'change', unit: friend.id, traits: { at: foe.at } }, 'umpire.badField'],
      [{ do: 'change', unit: friend.id, traits: {} }, 'umpire.noChange'],
      [{ do: 'restore', unit: friend.id, at: friend.at }, 'umpire.onTheMap'],
      [{ do: 'obstacle', clear: works }, 'umpire.noObstacle'],
      [{ do: 'turn', turn: script.lastTurn + 1 }, 'umpire.noTurn'],
      [{ do: 'act', unit: friend.id, way: 'constructor' }, 'umpire.unknown'],
      [{ do: 'overrule', unit: friend.id, target: foe.id, matter: 'sight', verdict: 'dim' }, 'umpire.unknown'],
      [{ do: 'result', result: 0 }, 'umpire.noRoll'],
    ])
      expect(match.give({ ruling })?.key, JSON.stringify(ruling)).toEqual(key);
    expect([hashOf(match.position), match.answers]).toEqual([hash, []]);
    give(match, { side: match.decision.side, action: CONCEDE });
    expect(match.give({ ruling: { do: 'turn', turn: 2 } })?.key).toBe('umpire.over');
  });

  it('a ruling makes the question stale, and is undone and redone', () => {
    const sitting = new Sitting(underWay());
    const { match } = sitting;
    const { question } = sitting.showAll(true).cue;
    const unit = match.position.units.find((one) => isPresent(one) && !one.hidden);
    const before = hashOf(match.position);
    sitting.intervene({ ruling: { do: 'remove', unit: unit.id, fate: 'lost' } });
    const after = hashOf(match.position);
    expect(match.position.units[unit.id].fate).toBe('lost');
    expect(sitting.choose(question.id, question.offers[0].action)).toEqual({ refusal: { key: 'refusal.stale' } });
    sitting.undo(true);
    expect(hashOf(match.position)).toBe(before);
    sitting.redo();
    expect(hashOf(match.position)).toBe(after);
    rule(match, { do: 'restore', unit: unit.id, at: unit.at });
    expect(match.position.units[unit.id]).toMatchObject({ fate: 'present', at: unit.at });
  });

  it('overruled sight holds both ways, until it is lifted, a unit moves or the turn ends', () => {
    const match = freeTable(ruleset);
    const { position } = match;
    const isClear = (from, to) => survey(position, 'all', null, { about: 'sight', from, to }).sight.clear;
    const [from, ...others] = position.board.spaces.filter(
      (at) => !match.give({ ruling: recruitFor(ruleset, 0, at) }) && match.rewind(0),
    );
    const [to, aside] = others.filter((at) => isClear(from, at));
    for (const [side, at] of [from, to].entries()) rule(match, recruitFor(ruleset, side, at));
    const blocked = { do: 'overrule', unit: 0, target: 1, matter: 'sight', verdict: 'blocked' };
    const bare = hashOf(position);
    rule(match, blocked);
    expect([isClear(from, to), isClear(to, from)]).toEqual([false, false]);
    expect(hashOf(reloaded(match).position)).toBe(hashOf(position));
    rule(match, { ...blocked, verdict: null });
    expect([isClear(from, to), hashOf(position)]).toEqual([true, bare]);
    rule(match, blocked, { do: 'move', unit: 1, at: aside }, { do: 'move', unit: 1, at: to });
    expect(isClear(from, to)).toBe(true);
    rule(match, blocked);
    while (position.turn === 1) {
      expect(position.overruled).toHaveLength(1);
      const { side, actions } = match.decision;
      give(match, { side, action: actions.find(({ unit }) => unit === undefined) });
    }
    expect(position.overruled).toBeUndefined();
  });

  it('the umpire names the result of an awaited roll, and no dice are thrown for it', () => {
    const match = playOn(matchOf(sink, 2, 'typed'), ({ wanted }) => wanted);
    const { key, die } = match.wanted.roll;
    expect(match.give({ ruling: { do: 'result', result: 999 } })?.key).toBe('umpire.noResult');
    if (match.wanted.missing > 1) give(match, { faces: [die.faces[0]] });
    const told = match.events.length;
    const { result } = outturnsOf(match.wanted.roll)[1];
    rule(match, { do: 'result', result });
    const line = match.story.slice(told).find((event) => event.key.startsWith('ruling.result'));
    expect(line.fact.value).toMatchObject({ key, values: { result } });
    expect(match.story.slice(told).filter((event) => event.key === key)).toEqual([]);
  });

  it.each(['seeded', 'typed'] as const)(
    'any past roll of %s dice can be overruled, and the earlier ones stand',
    (dice) => {
      const sitting = new Sitting(underWay(dice));
      const { match } = sitting;
      const [hash, events] = [hashOf(match.position), [...match.events]];
      for (const event of rollsOf(match).slice(-4)) {
        const { outturns } = reopening(match, event);
        expect([hashOf(match.position), match.events]).toEqual([hash, events]);
        const { result } = outturns.find((one) => one.result !== events[event].values.result) ?? outturns[0];
        const { count, answers } = overruling(match, event, result);
        sitting.rewrite(count, answers);
        expect(match.story.slice(0, event)).toEqual(events.slice(0, event));
        expect(match.story[event].fact.value).toMatchObject({ key: events[event].key, values: { result } });
        expect(match.dice).toBe(dice);
        const overruled = hashOf(match.position);
        for (const [way, then] of [
          ['undo', hash],
          ['redo', overruled],
          ['undo', hash],
        ]) {
          sitting[way](false);
          expect(hashOf(match.position)).toBe(then);
        }
      }
      expect(reopening(match, 0)).toBeNull();
    },
  );

  it('the turn can be set back, and the report counts every turn that was played', () => {
    const match = playOn(matchOf(sink, 2), ({ position }) => position.turn === 2);
    rule(match, { do: 'turn', turn: 1 });
    const played = playOn(match)
      .events.filter(({ type }) => type === 'turn')
      .map(({ values }) => values.turn);
    expect(played.slice(0, 3)).toEqual([1, 2, 2]);
    expect(reportOf(match).objectives[0].holders).toHaveLength(played.length + 1);
  });

  it('a free table opens bare on the map of any ruleset, and waits', () => {
    for (const scenario of RULESETS.map(sinkOf)) {
      const { position, decision, events } = freeTable(ruleset, scenario);
      expect([position.units, position.script.triggers, position.holders]).toEqual([[], [], []]);
      expect([decision.actions, events.length, position.turn]).toEqual([[{ verb: 'play-turn' }], 1, 1]);
    }
  });

  it('a unit that is added keeps its own symbol', () => {
    const sitting = new Sitting(matchOf(sink, 1));
    const { match } = sitting;
    for (const symbol of [undefined, 'agent'])
      match.position.board.spaces.some((at) => !match.give({ ruling: { ...recruitFor(ruleset, 0, at), symbol } }));
    const { counters } = sitting.showAll(true).frames[0].scene;
    expect(counters.slice(-2).map(({ emblem }) => emblem)).toEqual([undefined, { symbol: 'agent' }]);
  });

  it('a free table outlasts its last unit and its last turn, and saves and replays', () => {
    const match = freeTable(ruleset);
    const { position } = match;
    position.board.spaces.some((at) => !match.give({ ruling: recruitFor(ruleset, 0, at) }));
    rule(match, { do: 'remove', unit: 0, fate: 'lost' }, { do: 'turn', turn: position.script.lastTurn });
    for (const _ of range(2)) give(match, whimsicalAnswer(match));
    expect([position.result, position.turn]).toEqual([null, position.script.lastTurn + 2]);
    const file = JSON.parse(battleText(match));
    for (const read of [resumeBattle, replayBattle]) expect(mustRead(read, file).summary()).toEqual(match.summary());
    expect(() => mustRead(resumeBattle, { ...file, players: ['human', 'random'] })).toThrow(/players: Both sides/);
  });
});

describe.each(RULESETS.filter(({ faceDown }) => faceDown))('secrets in $id', (ruleset) => {
  it('fault 6: rulings about different hidden units and traps look the same to the enemy', () => {
    const [plain, ...others] = Object.keys(ruleset.kit.palette)
      .slice(-4)
      .map((ready, index) => {
        const match = freeTable(ruleset);
        const [near, far, there] = match.position.board.spaces;
        const recruit = { ...recruitFor(ruleset, 0, near, ready), hidden: true };
        const secrets = [
          { do: 'change', unit: 1, traits: {}, name: `Secret ${index}` },
          { do: 'overrule', unit: 1, target: 0, matter: 'sight', verdict: 'blocked' },
          { do: 'obstacle', lay: { kind: 'traps', at: near, side: 0, secret: true } },
        ];
        rule(
          match,
          recruitFor(ruleset, 1, there),
          recruit,
          { do: 'move', unit: 1, at: far },
          ...secrets.slice(0, index),
        );
        expect(eventsSeenBy(match.events, 0).length).toBe(4 + index);
        const { ruleset: _, board, tables, ...view } = viewOf(match.position, 1);
        return { view, log: eventsSeenBy(match.events, 1) };
      });
    for (const other of others) expect(other).toEqual(plain);
    expect(plain.log.slice(-2)).toMatchObject([{ anonymous: true }, { anonymous: true }]);
  });
});

describe.each(['umpire-1.battle', 'free-table-1.battle'])('the frozen %s', (name) => {
  const open = (read) => readChecked(readDocument(`${import.meta.dirname}/../frozen/${name}`), read);

  it('opens where it stopped, and replays to the same position', () => {
    const { read, warnings } = open(resumeBattle);
    expect(warnings).toEqual([]);
    expect(read.position.overruled).toHaveLength(1);
    expect(read.checkpoint.answers).toBeGreaterThan(0);
    expect(open(replayBattle).read.summary()).toEqual(read.summary());
  });
});
