import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/board/basics.ts';
import { captionOf, choiceOf } from '../../src/engine/course.ts';
import { eventsSeenBy } from '../../src/engine/events.ts';
import { progressOf } from '../../src/engine/position.ts';
import { stageOf } from '../../src/engine/script/plans.ts';
import { viewOf } from '../../src/engine/view.ts';
import { playbillOf } from '../../src/match/playbill.ts';
import { reportOf } from '../../src/match/report/report.ts';
import { hashOf } from '../../src/match/saving/hash.ts';
import { replayBattle } from '../../src/match/saving/loading.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { Sitting } from '../../src/match/sitting.ts';
import { Wording } from '../../src/texts/wording.ts';
import { give, matchOf, range, reloaded, whimsicalAnswer } from '../support/battles.ts';
import { Game, start } from '../support/game.ts';
import { mustRead, openGround, scenarioOf } from '../support/sketch.ts';

const area = (from, to, units?) => ({
  at: range(to - from + 1, from)
    .map((column) => `${column},0`)
    .join(' '),
  units,
});
const take = (game, unit, verb = 'take') => game.act(verb, { unit });
const put = (game, unit, to) => take(game, unit).act('place', { unit, to });
const placesOf = (game, ...keys) => keys.map((key) => game.group(key).at);

const PLATOON = {
  ground: ['open wood open water open open wood open open open'],
  blueSide: { deployment: [area(0, 4)] },
  redSide: { deployment: [area(6, 9)] },
  blue: {
    lorry: { at: 0, type: 'wheeled', skills: 'transport' },
    riders: { at: 0, carrier: 'lorry' },
    gun: { at: 2, hidden: true, type: 'light', plan: { do: 'ambush' } },
    decoy: { at: 4, dummy: true },
  },
  red: { post: { at: 7, plan: { do: 'hold' } }, sniper: { at: 8, hidden: true } },
};

const BRIGADE = {
  ruleset: 'battalions',
  ground: [openGround(14)],
  blueSide: { deployment: [area(0, 6)] },
  blue: {
    general: { at: 0, type: 'brigadier', plan: { do: 'support', units: ['first', 'second'] } },
    first: { at: 1, commander: 'general', plan: { do: 'advance', at: '10,0' } },
    second: { at: 3, commander: 'general', plan: { do: 'advance', at: '10,0' } },
  },
  red: { foe: { at: 13 } },
};

describe('setting up', () => {
  it.each([
    [{}, 'red'],
    [{ first: 'red' }, 'blue'],
    [{ victory: { objectives: [{ id: 'wood', at: '1,0', points: 1, heldBy: 'blue' }] } }, 'blue'],
  ])('with %j is begun by %s, and turn 1 follows when both are ready', (more, side) => {
    const game = start({ ...PLATOON, ...more });
    expect([game.due, game.act('ready').position.turn]).toEqual([`${side} setUp`, 0]);
    expect([game.act('ready').position.turn, ...placesOf(game, 'lorry', 'post')]).toEqual([1, 0, 7]);
  });

  it('offers the places of a unit’s own areas that the ruleset accepts, again and again', () => {
    const deployment = [area(0, 1), area(2, 4, ['gun', 'decoy']), area(5, 5, 'gun')];
    const game = start({ ...PLATOON, blueSide: { deployment } }).act('ready');
    expect(take(game, 'gun').destinations('place')).toEqual([4, 5]);
    expect(game.act('place', { unit: 'gun', to: 5 }).destinations('place')).toEqual([2, 4]);
    expect(take(game, 'lorry').destinations('place')).toEqual([1]);
    expect(game.refusal('place', { unit: 'lorry', to: 2 })).toBe('notNow');
  });

  it('takes a passenger along with its carrier, and leaves a unit without an area where it is', () => {
    const game = start({ ...PLATOON, blueSide: { deployment: [area(0, 4, ['lorry', 'riders'])] } }).act('ready');
    expect(game.named('take')).toEqual(['lorry']);
    expect(placesOf(put(game, 'lorry', 4), 'lorry', 'riders')).toEqual([4, 4]);
  });

  it('lets friends change places, if each may stand in the other’s', () => {
    const game = take(start({ ...BRIGADE, blueSide: { deployment: [area(0, 1), area(0, 3, 'second')] } }), 'first');
    expect([game.destinations('place'), game.named('swap')]).toEqual([[], ['general']]);
    expect(take(game, 'second').named('swap')).toEqual([]);
    take(game, 'first').act('swap', { unit: 'first', target: 'general' });
    expect(placesOf(game, 'first', 'general')).toEqual([0, 1]);
  });

  it('turns a unit that has a facing, and moves a formation in its shape', () => {
    const game = take(start(BRIGADE), 'first').act('face', { unit: 'first', by: 3 });
    expect(game.group('first').facing).toBe('north-west');
    expect(take(game, 'general').verbs).not.toContain('face');
    expect(take(game, 'general', 'take-formation').destinations('place')).toEqual([1, 2, 3]);
    expect(placesOf(game.act('place', { unit: 'general', to: 2 }), 'general', 'first', 'second')).toEqual([2, 3, 5]);
  });

  it('makes a unit that holds where it starts hold where it was put, also after a save', () => {
    const game = put(start(PLATOON), 'post', 9).act('ready').act('ready').endTurn();
    const { position } = reloaded(game.match);
    expect([position.turn, stageOf(position, position.units[game.group('post').id]).waypoints]).toEqual([2, [[9]]]);
  });

  it('can be undone, which is innocent until the enemy’s set-up has been seen', () => {
    const sitting = new Sitting(matchOf(scenarioOf(PLATOON), 1, 'seeded', ['scripted', 'human']));
    const game = new Game(sitting.match, true);
    const choose = (verb, details?) => sitting.choose(`1.${game.match.decisionsOf(1)}`, game.action(verb, details));
    choose('take', { unit: 'post' });
    expect(choose('place', { unit: 'post', to: 9 }).undo).toBe('innocent');
    sitting.undo(true);
    expect(game.group('post').at).toBe(7);
    choose('ready');
    expect(sitting.proceed().undo).toBe('informed');
  });

  it.each([PLATOON, BRIGADE])('can be saved at any decision, replays, and has words for all: %#', (sketch) => {
    const scenario = scenarioOf(sketch);
    const cast = { board: scenario.setup.board, sides: ['', ''], units: {} };
    const tongues = LANGUAGES.map((language) => new Wording(language, [scenario.setup.ruleset.texts], cast));
    const verbs = new Set();
    for (const seed of range(8)) {
      const match = matchOf(scenario, seed, seed % 2 ? 'typed' : 'seeded');
      while (match.position.turn === 0) {
        const { decision } = match;
        const answer = whimsicalAnswer(match);
        const { label, heading = [] } = captionOf(decision, answer.action);
        verbs.add(answer.action.verb);
        give(match, answer);
        expect(hashOf(reloaded(match).position)).toBe(hashOf(match.position));
        const phrases = [label, heading, choiceOf(decision).prompt(decision.view, decision.step), match.events].flat();
        expect(tongues.flatMap((words) => phrases.map((phrase) => words.say(phrase))).join()).not.toContain('[');
      }
      expect(mustRead(replayBattle, JSON.parse(battleText(match))).summary()).toEqual(match.summary());
    }
    expect([...verbs]).toEqual(expect.arrayContaining(['take', 'place', 'swap', 'leave', 'ready']));
  });

  it('can be conceded', () => {
    const { match } = start(PLATOON).act('concede');
    expect([reloaded(match).summary().winner, reportOf(match).musters[0].fielded]).toEqual([0, 3]);
  });
});

describe('the computer', () => {
  function setUp(sketch, seed, seat = 'scripted') {
    const match = matchOf(scenarioOf(sketch), seed, 'seeded', [seat, seat]);
    while (match.position.turn === 0) match.playComputer();
    return new Game(match, true);
  }
  const spots = (sketch, key) => new Set(range(20).map((seed) => setUp(sketch, seed).group(key).at));
  const alone = (ground, unit) => ({ ground, blueSide: { deployment: [area(0, 2)] }, blue: { unit }, red: {} });

  it('prefers cover, one way or another', () => {
    expect(spots(alone('building open building', { at: 1, plan: { do: 'hold' } }), 'unit')).toEqual(new Set([0, 2]));
  });

  it('starts toward its goal', () => {
    const unit = { at: 0, plan: { do: 'assault', at: '7,0' } };
    expect(spots(alone(openGround(8), unit), 'unit')).not.toContain(0);
  });

  it('does not leave an objective unguarded for better cover', () => {
    const victory = { objectives: [{ id: 'cross', at: '1,0', points: 1, heldBy: 'blue' }] };
    const sketch = { ...alone('building open building', { at: 1, plan: { do: 'hold' } }), victory };
    expect(spots(sketch, 'unit')).toEqual(new Set([1]));
  });

  it('keeps a brigade in its shape', () => {
    const shapes = range(20).map((seed) => placesOf(setUp(BRIGADE, seed), 'general', 'first', 'second'));
    expect(new Set(shapes.map(([general, ...others]) => others.map((at) => at - general).join()))).toEqual(
      new Set(['1,3']),
    );
    expect(new Set(shapes.map(String)).size).toBeGreaterThan(1);
  });

  it.each(['scripted', 'random'])('%s needs two choices a unit at most, and repeats with its seed', (seat) => {
    for (const seed of range(10)) {
      const [one, again] = [0, 1].map(() => setUp(PLATOON, seed, seat).match);
      expect(one.decisionsOf(0)).toBeLessThanOrEqual(2 * 3 + 1);
      expect(again.summary()).toEqual(one.summary());
    }
  });
});

const knownToRed = ({ position, events }) => {
  const view = viewOf(position, 1);
  return { ...progressOf(view), script: view.script, log: eventsSeenBy(events, 1) };
};

describe('secrets of the set-up', () => {
  const OTHER = {
    ...PLATOON,
    blue: { ...PLATOON.blue, gun: { ...PLATOON.blue.gun, at: 4 }, decoy: { at: 1, dummy: true } },
    blueSide: { deployment: [area(0, 4, 'decoy')] },
  };

  it('a side sees nothing of an enemy that has yet to set up', () => {
    const [one, other] = [PLATOON, OTHER].map((sketch) => start(sketch).match);
    expect(knownToRed(other)).toEqual(knownToRed(one));
    const { scene } = new Sitting(one).open().update.frames[0];
    expect([scene.counters.map(({ side }) => side), scene.gone, scene.area]).toEqual([[1, 1], [], [6, 7, 8, 9]]);
  });

  it('markers in the same places look the same, whichever moved, in whatever order and in whatever area', () => {
    const games = [
      put(put(start(PLATOON).act('ready'), 'gun', 4), 'decoy', 2),
      put(put(start(PLATOON).act('ready'), 'decoy', 1), 'gun', 0).act('place', { unit: 'gun', to: 2 }),
      start(PLATOON).act('ready'),
      put(start(OTHER).act('ready'), 'decoy', 2),
    ];
    put(games[1], 'decoy', 4);
    const [first, ...others] = games.map((game) => knownToRed(game.act('ready').match));
    for (const known of others) expect(known).toEqual(first);
  });

  it('the ids of a side’s own markers tell nothing of where the enemy’s stand', () => {
    const ids = [0, 9].map((at) => {
      const red = { sniper: { at: 5, hidden: true } };
      const sides = { blueSide: { deployment: [area(0, 0)] }, redSide: { deployment: [area(5, 5)] } };
      return start({ ground: openGround(10), ...sides, blue: { gun: { at, hidden: true } }, red }).group('sniper').id;
    });
    expect(ids[0]).toBe(ids[1]);
  });
});

describe('alternatives', () => {
  const flank = { id: 'squad', at: '1,0', plan: { do: 'withdraw' }, set: { experience: 'veteran' } };
  const relief = { id: 'relief', at: '0,0' };
  const SKETCH = {
    blue: { squad: { at: 0, plan: { do: 'hold' } }, gun: { at: 2, hidden: true, plan: { do: 'ambush' } } },
    red: { post: { at: 7 } },
    blueSide: {
      alternatives: [
        { name: 'Flank', weight: 2, units: [flank, { id: 'relief', at: '3,0' }] },
        { name: 'Ruse', units: [{ id: 'gun', plan: { do: 'assault' }, set: { type: 'heavy' } }] },
      ],
    },
    redSide: { alternatives: [{ units: [{ id: 'post', at: '6,0' }] }] },
    triggers: [
      { id: 'help', when: { is: 'turn', from: 2 }, effects: { do: 'reinforce', side: 'blue', units: [relief] } },
    ],
  };
  const scenario = scenarioOf(SKETCH);
  const games = range(400).map((seed) => new Game(matchOf(scenario, seed), true));
  const wayOf = (game) =>
    game.group('squad').at === 1 ? 'flank' : game.group('gun').type === 'heavy' ? 'ruse' : 'main';
  const drawing = (way) =>
    matchOf(
      scenario,
      games.findIndex((game) => wayOf(game) === way && game.group('post').at === 7),
    );

  it('are drawn by weight, each side by itself, and leave the dice alone', () => {
    const count = (way, at) => games.filter((game) => wayOf(game) === way && game.group('post').at === at).length;
    for (const [way, due] of Object.entries({ main: 50, flank: 100, ruse: 50 }))
      for (const at of [6, 7]) expect(Math.abs(count(way, at) - due)).toBeLessThan(22);
    expect(games[5].position.luck).toEqual(matchOf(scenarioOf({ blue: SKETCH.blue }), 5).position.luck);
  });

  it('change places, plans and fields, and those of reinforcements that come after a save', () => {
    const game = new Game(reloaded(drawing('flank')), true);
    const squad = game.group('squad');
    expect([squad.experience, stageOf(game.position, squad).posture]).toEqual(['veteran', 'withdraw']);
    expect([game, new Game(drawing('main'), true)].map((one) => one.endTurn().group('relief').at)).toEqual([3, 0]);
  });

  it('are not told by the enemy’s view, the log or the playbill, but by the report', () => {
    const [main, ruse] = ['main', 'ruse'].map(drawing);
    expect(knownToRed(ruse)).toEqual(knownToRed(main));
    const heavy = { alternatives: [{ weight: 99, units: [flank] }] };
    expect(playbillOf(scenarioOf({ ...SKETCH, blueSide: heavy }))).toEqual(
      playbillOf(scenarioOf({ ...SKETCH, blueSide: {}, redSide: {} })),
    );
    const named = (match) => reportOf(new Game(match, true).act('concede').match).musters[0].alternative;
    expect([main, ruse].map(named)).toEqual([null, { name: 'Ruse', number: 2 }]);
  });
});
