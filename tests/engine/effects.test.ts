import { describe, expect, it } from 'vitest';
import { eventsSeenBy, type Viewer } from '../../src/engine/events.ts';
import { viewOf } from '../../src/engine/view.ts';
import type { Match } from '../../src/match/match.ts';
import { namesKnownTo, sceneOf } from '../../src/match/shown/scene.ts';
import { routeTo } from '../../src/opponent/routes.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { storyOf } from '../../src/texts/story.ts';
import { Wording } from '../../src/texts/wording.ts';
import { Game as Battalions } from '../support/battalions.ts';
import { reloaded, SINKS } from '../support/battles.ts';
import { start } from '../support/game.ts';
import { type Json, openGround, type Sketch, scenarioOf } from '../support/sketch.ts';

const on = (from: number, ...effects: Json[]) => ({ id: `turn-${from}`, when: { is: 'turn', from }, effects });
const battalions = (sketch: Sketch) => new Battalions(scenarioOf({ ruleset: 'battalions', ...sketch }));

function logOf({ position, events, terms }: Match, viewer: Viewer = 'all'): string {
  const { board } = terms.scenario.setup;
  const words = new Wording('en', [position.ruleset.texts], {
    board,
    sides: ['Blue', 'Red'],
    units: namesKnownTo(position, viewer),
  });
  return storyOf(eventsSeenBy(events, viewer), words, false).join('\n');
}

describe('a change', () => {
  it('sets the fields, and the log quotes the card', () => {
    const game = start({
      blue: { a: { at: 0, skills: ['sapper'] } },
      red: { x: { at: 5 } },
      triggers: [on(1, { do: 'change', units: 'a', set: { state: 'shocked', skills: ['observer'], missions: 2 } })],
    });
    expect(game.group('a')).toMatchObject({ state: 'shocked', missions: 2, experience: 'regular' });
    expect(game.group('x').state).toBe('unharmed');
    expect(logOf(game.match)).toMatch(/Things changed for a\. State: Shocked.*Observer: .*2.*Sapper: no longer\./i);
  });

  it('to a hidden unit is a secret, and leaves dummies alone', () => {
    const game = start({
      blue: { a: { at: 0 } },
      red: { lurker: { at: 5, hidden: true }, decoy: { at: 6, dummy: true } },
      triggers: [on(1, { do: 'change', side: 'red', set: { skills: ['scout'] } })],
    });
    expect([game.group('lurker').skills, game.group('decoy').skills]).toEqual([['scout'], []]);
    expect([logOf(game.match, 0), logOf(game.match, 1)]).toEqual(['Turn 1 of 5', expect.stringContaining('Scout')]);
  });

  it.each<[string, Sketch, Json]>([
    ['a tank in a house', { ground: 'building open open', blue: { a: { at: 0 } } }, { type: 'tracked' }],
    [
      'a passenger with no transport',
      { blue: { a: { at: 0, type: 'wheeled', skills: ['transport'] }, rider: { at: 0, carrier: 'a' } } },
      { skills: [] },
    ],
  ])('that would leave %s is not made', (_, sketch, set) => {
    const game = start({ ...sketch, red: { x: { at: 2 } }, triggers: [on(1, { do: 'change', units: 'a', set })] });
    expect(game.group('a')).not.toMatchObject(set);
    expect(game.events('event.unchanged')).toHaveLength(1);
    expect(reloaded(game.endTurn().match).summary()).toEqual(game.match.summary());
  });
});

describe('a bombardment of zones', () => {
  const shells = { do: 'bombard', at: '1,0 2,0 3,0', strength: 'light' };
  const field = { blue: { a: { at: 1 } }, red: { x: { at: 3, hidden: true }, y: { at: 4 } } };

  it('throws for each zone with a counter in it, and is over before the next effect', () => {
    const game = start({ ...field, triggers: [on(1, shells, { do: 'message', text: 'Over the top' })] });
    expect(game.events('event.burst').map(({ at }) => at)).toEqual([1, 3, 2]);
    game.score(2, 1).scoreAll(0);
    expect([game.stateOf('a'), game.due, game.events('text')]).toEqual(['stressed', 'roll.bombard', []]);
    game.score(3, 3).scoreAll(0);
    expect([game.stateOf('x'), game.group('x').hidden, game.stateOf('y')]).toEqual(['shocked', false, 'unharmed']);
    expect([game.due, game.events('text').length]).toEqual(['blue pick', 1]);
  });

  it('keeps the effects that wait for it out of a view', () => {
    const game = start({
      blue: { a: { at: 1, state: 'shocked' } },
      red: { y: { at: 7 } },
      triggers: [on(1, shells, { do: 'message', side: 'red', text: 'Password' })],
    });
    game.score(2, 0).scoreAll(0).scoreAll(3);
    expect(game.due).toBe('blue standOrFallBack');
    expect(JSON.stringify(game.position.agenda)).toContain('Password');
    expect(JSON.stringify(game.decision.view.agenda)).not.toContain('Password');
  });
});

describe('a bombardment of battalions', () => {
  /** Red's runaway leaves the map in the last phase, so the trigger fires as the turn ends. */
  function atTheEnd(turns: number, target: Json, ...effects: Json[]) {
    const game = battalions({
      turns,
      ground: `wood ${openGround(19)}`,
      blue: { a: { at: 0, ...target }, b: { at: 2 } },
      red: { x: { at: 15 }, runaway: { at: 19, morale: 'routed', worth: 0 } },
      triggers: [{ id: 'late', when: { is: 'lost', side: 'red' }, effects }],
    });
    while (game.position.fired.length === 0) {
      if (game.match.decision) game.match.give({ side: game.decision.side, action: game.decision.actions[0] });
      else game.match.give({ faces: [1 + (game.match.answers.length % 6)] });
    }
    return game;
  }
  const shells = { do: 'bombard', at: '0,0', strength: 'heavy' };

  it('heeds cover and formation, and counts though the last turn is over', () => {
    const game = atTheEnd(1, { formation: 'column', elements: 1 }, shells);
    expect(game.wanted).toMatchObject({ dice: 6, factors: { 'fire.cover': 50, 'fire.dense': 200 } });
    expect(game.position.result).toBeNull();
    game.roll(6, 6, 6, 6, 6, 6);
    expect([game.unit('a').fate, game.position.result?.winner]).toEqual(['lost', 1]);
  });

  it('tests morale, and leaves a turn that can be saved', () => {
    const game = atTheEnd(3, {}, shells).roll(6, 6, 6, 6, 6, 6);
    expect(game.unit('a').losses).toBe(3);
    const shaken = atTheEnd(3, { losses: 2 }, shells).roll(6, 6, 6, 6, 6, 6).roll(1, 6);
    expect([shaken.position.turn, shaken.unit('a').morale]).toEqual([2, 'hesitant']);
    expect(reloaded(shaken.match).summary()).toEqual(shaken.match.summary());
  });

  it('smoke laid as a turn ends lasts through the next', () => {
    const game = atTheEnd(3, {}, { do: 'smoke', at: '5,0', turns: 1 });
    expect([game.position.turn, sceneOf(game.position, 'all').smoke]).toEqual([2, [5]]);
  });
});

describe.each(RULESETS.map(({ id }) => id))('sight in %s', (ruleset) => {
  const sightWith = (effect: Json) => {
    const blue = { a: { at: 0, ...SINKS[ruleset].gun } };
    const { position } = start({ ruleset, blue, red: { x: { at: 4 } }, triggers: [on(1, effect)] });
    const { surveyor } = position.ruleset;
    const { summary, reasons } = surveyor.shot(position, position.units[0], position.units[1]);
    return { look: (from, to) => surveyor.sight(position, from, to), shot: JSON.stringify(summary), reasons };
  };

  it('stops at smoke: into it, out of it and through it, but not between neighbours', () => {
    const { look, shot } = sightWith({ do: 'smoke', at: '2,0' });
    const seen = [look(0, 2), look(2, 0), look(1, 3), look(1, 2), look(2, 3), look(4, 7)];
    expect(seen.map(({ clear }) => clear)).toEqual([false, false, false, true, true, true]);
    expect(look(0, 4)).toMatchObject({ blockers: [2], reasons: [{ effect: { key: 'sight.smoke' } }] });
    expect(shot).toContain('smoke');
  });

  it('stops at the limit', () => {
    const { look, shot, reasons } = sightWith({ do: 'sight', range: 3 });
    expect([look(0, 3).clear, look(0, 4).clear]).toEqual([true, false]);
    expect([shot, reasons]).toMatchObject([expect.stringContaining('gloom'), [{ says: { values: { range: 3 } } }]]);
  });
});

it('smoke and fog lift, back to the limit that was there before', () => {
  const game = start({
    blue: { a: { at: 0 } },
    red: { x: { at: 3 } },
    triggers: [
      on(1, { do: 'sight', range: 3, turns: 3 }),
      on(2, { do: 'sight', range: 1, turns: 1 }, { do: 'smoke', at: '6,0 7,0', turns: 2 }),
    ],
  });
  const refusals = [1, 2, 3, 4].map(() => {
    const [unit, target] = game.decision.side === 0 ? ['a', 'x'] : ['x', 'a'];
    const refusal = game.activate(unit).refusal('fire', { target });
    expect(reloaded(game.endTurn().match).position.veils).toEqual(game.position.veils);
    return refusal;
  });
  expect(refusals).toEqual([null, 'gloom', null, null]);
  expect(
    logOf(game.match)
      .match(/^.*(see|sight|smoke|^Turn).*$/gim)
      ?.map((line) => line.trim()),
  ).toEqual([
    'Turn 1 of 5',
    'Nobody can now see further than 3 zones, until the end of turn 3.',
    'Turn 2 of 5',
    'Nobody can now see further than 1 zone, until the end of turn 2.',
    'Smoke covered the open ground at 6,0 and 1 more zone, until the end of turn 3.',
    'Turn 3 of 5',
    'The limit of sight is 3 zones again.',
    'Turn 4 of 5',
    'The smoke cleared from the open ground at 6,0 and 1 more zone.',
    'Sight is no longer limited.',
    'Turn 5 of 5',
  ]);
});

describe('a change of terrain', () => {
  const blown = (at: string) => [on(2, { do: 'terrain', at, to: 'wa', cutsRoads: true })];
  const convoy = { rider: { at: 2, carrier: 'truck' }, truck: { at: 2, type: 'wheeled', skills: ['transport'] } };
  const crossing = {
    ground: 'open+road open+road bridge+road open+road open+road',
    blue: { truck: convoy.truck, rider: convoy.rider },
    red: { x: { at: 3 } },
    triggers: blown('2,0'),
  };

  it('moves those who cannot stay, and closes the way for players and computer', () => {
    const game = start(crossing);
    const movesToGo = () => routeTo(viewOf(game.position, 0), game.group('truck'), [4])(0);
    const before = movesToGo();
    game.endTurn();
    expect([game.group('truck').at, game.group('rider').at, game.position.board.hasRoad(2)]).toEqual([1, 1, false]);
    expect([before < 2, movesToGo() > 50]).toEqual([true, true]);
    expect(game.act('pass').activate('truck').destinations()).toEqual([0]);
    expect(logOf(game.match)).toContain(
      'The ground changed in the bridge at 2,0. Now: water. The road is cut. truck could',
    );
  });

  it('is saved, undone, and leaves the next battle its own ground', () => {
    const { match } = start(crossing).endTurn();
    expect(reloaded(start(crossing).endTurn().endTurn().match).position.board.terrain(2)).toBe('water');
    expect(match.terms.scenario.setup.board.terrain(2)).toBe('bridge');
    match.rewind(1);
    expect([match.position.board.terrain(2), match.position.upheavals]).toEqual(['bridge', []]);
  });

  it('is the end of those with nowhere to go', () => {
    const game = start({ ...crossing, triggers: blown('0,0 1,0 2,0 4,0') }).endTurn();
    expect([game.stateOf('truck'), game.stateOf('rider'), game.position.result?.winner]).toEqual(['out', 'out', 1]);
  });
});
