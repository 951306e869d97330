import { describe, expect, it } from 'vitest';
import type { Action } from '../../src/engine/actions.ts';
import { luckFrom } from '../../src/engine/dice/chance.ts';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { eventsSeenBy } from '../../src/engine/events.ts';
import { type Position, progressOf } from '../../src/engine/position.ts';
import { viewOf } from '../../src/engine/view.ts';
import type { Match } from '../../src/match/match.ts';
import { playbillOf } from '../../src/match/playbill.ts';
import { Sitting } from '../../src/match/sitting.ts';
import { PLAYERS } from '../../src/opponent/players.ts';
import { think } from '../../src/opponent/search.ts';
import { everyScenario, give, matchOf, range, whimOf } from '../support/battles.ts';
import { Game } from '../support/game.ts';
import { type Force, type Json, type Sketch, scenarioOf, unitsOf } from '../support/sketch.ts';

const chance = { is: 'chance', percent: 50 };
const ground = ['open wood open open wood wood', 'open open open open rocks wood', 'wood open open open wood building'];
const map = (traps: string) => ({ obstacles: [{ kind: 'traps', at: traps, side: 'blue' }] });

/** Red is the one that looks. Blue has a group in plain sight, three markers and other secrets. */
function world(markers: Force, post: Json, more: Sketch): Sketch {
  return {
    ground,
    turns: 3,
    blue: { post: { at: '4,1', type: 'cavalry', ...post }, ...markers },
    red: {
      rifles: { at: '1,0', skills: 'scout', plan: [{ do: 'assault' }, { when: chance, do: 'hold' }] },
      tank: { at: '1,1', type: 'tracked', armoured: true },
      mortar: { at: '0,2', type: 'light', skills: 'indirect' },
    },
    victory: { objectives: [{ id: 'house', at: '5,2', points: 2, heldBy: 'blue' }] },
    ...more,
  };
}

const ONE = world(
  {
    gun: { at: '4,0', hidden: true, type: 'heavy', skills: 'anti-tank', worth: 4 },
    decoy: { at: '4,1', dummy: true },
    chief: { at: '4,2', hidden: true, type: 'character', skills: 'leader observer', missions: 2 },
  },
  { plan: { do: 'hold' } },
  { map: map('2,1') },
);

const late = { is: 'all', of: [{ is: 'turn', from: 3 }, chance, { is: 'lost', side: 'red', count: 3 }] };
const OTHER = world(
  {
    shade: { at: '4,2', dummy: true, plan: [{ do: 'ambush' }, { when: chance, do: 'withdraw' }] },
    tank2: { at: '4,1', hidden: true, type: 'tracked', state: 'stressed', experience: 'veteran' },
    ghost: { at: '4,0', dummy: true },
  },
  { plan: { do: 'assault' } },
  {
    map: map('4,1 3,0'),
    blueSide: { stock: { mines: 3 } },
    triggers: [
      { id: 'whisper', when: { is: 'turn', from: 1 }, effects: { do: 'message', side: 'blue', text: 'Hush' } },
      {
        id: 'relief',
        when: late,
        effects: [
          { do: 'reinforce', side: 'blue', units: unitsOf({ relief: { at: '5,0' } }) },
          { do: 'plan', side: 'red', plan: { do: 'withdraw' } },
        ],
      },
    ],
  },
);

const dataOf = (view: Position) => ({ ...progressOf(view), script: view.script });

/** All that Red can learn, now or by asking. */
function knownToRed(match: Match, sitting: Sitting) {
  const decision = match.decision?.side === 1 ? match.decision : null;
  return {
    view: dataOf(viewOf(match.position, 1)),
    log: eventsSeenBy(match.events, 1),
    units: match.position.units.map(({ id }) => sitting.unit(id)),
    ground: match.position.board.spaces.map((space) => sitting.ground(space)),
    actions: decision?.actions,
    odds: decision?.actions.map((action) => oddsOf(decision, action)),
    choice: decision && PLAYERS.scripted(decision, 7),
    thought: decision && think(decision, 7, 20),
  };
}

describe('fault 6: positions that differ only in secrets', () => {
  it('have the same playbill', () => {
    expect(playbillOf(scenarioOf(OTHER))).toEqual(playbillOf(scenarioOf(ONE)));
  });

  /** These cannot bring a secret to light. */
  const harmless = (match: Match) => (action: Action) =>
    ['activate', 'end', 'prone', 'ambush', 'decline'].includes(action.verb) ||
    (action.path?.every((zone) => match.position.board.grid.column(zone) < 2) ?? false);

  it.each(range(2))('give the same view, log, cards, actions, odds, updates and opponent’s choice: seed %i', (seed) => {
    const [one, other] = [ONE, OTHER].map((sketch) => {
      const match = matchOf(scenarioOf(sketch), seed, 'typed', ['scripted', 'human']);
      const sitting = new Sitting(match);
      const seen: unknown[] = [sitting.open().update];
      const frames: unknown[] = [];
      const game = new Game(match, true);
      while (match.awaited) {
        const { decision } = match;
        if (!decision) game.scoreAll(game.wanted.unit === 'post' ? 2 : 3);
        else if (decision.side === 1) {
          const update = sitting.proceed();
          frames.push(...update.frames);
          seen.push(update.cue, update.names, knownToRed(match, sitting));
          const actions = decision.actions.filter(harmless(match));
          give(match, { side: 1, action: whimOf({ ...decision, actions }, seed + match.decisionsOf(1)) });
        } else {
          // Blue activates its pieces in order. Its markers do what they can without showing themselves.
          const hiddenWork = decision.view.units[decision.actions[0]?.unit ?? -1]?.hidden ? ['prone', 'rally'] : [];
          const verbs = ['activate', 'decline', ...hiddenWork, 'end'];
          const [action] = verbs.flatMap((verb) => decision.actions.filter((one) => one.verb === verb));
          if (action) give(match, { side: 0, action });
        }
      }
      return { seen, frames, secretEvents: match.events.filter(({ secret }) => secret === 0).map(({ key }) => key) };
    });
    expect(other?.seen).toEqual(one?.seen);
    expect(one?.seen.filter(({ thought }) => thought?.playouts > 0).length).toBeGreaterThan(3);
    expect(other?.frames).toEqual(one?.frames);
    expect(other?.secretEvents).not.toEqual(one?.secretEvents);
  });

  it('leave no trace of a hidden unit’s name or kind in what the window is sent', () => {
    const sitting = new Sitting(matchOf(scenarioOf({ ...ONE, first: 'red' }), 1, 'seeded', ['scripted', 'human']));
    const { playbill, update } = sitting.open();
    expect(JSON.stringify([playbill.map, playbill.setUp, update])).not.toMatch(
      /:"(gun|decoy|chief|traps|anti-tank|leader)"/,
    );
  });

  it.each([
    [undefined, 'proceed'],
    ['blue', 'curtain'],
  ])('at one screen, a message for the side %s is followed by the cue %s', (side, cue) => {
    const triggers = [{ id: 'orders', when: { is: 'turn', from: 1 }, effects: { do: 'message', text: 'Wait.', side } }];
    const scenario = scenarioOf({ blue: { group: { at: 0 } }, red: { post: { at: 5 } }, triggers });
    const sitting = new Sitting(matchOf(scenario, 1, 'seeded', ['human', 'human']));
    expect(sitting.choose('0.0', { verb: 'pass' })).toMatchObject({ cue: { do: cue } });
  });

  it('do not number markers in the order of the file', () => {
    const scenario = scenarioOf({ blue: { real: { at: 0, hidden: true }, decoy: { at: 0, dummy: true } } });
    expect(new Set(range(20).map((seed) => matchOf(scenario, seed).position.units[0]?.key)).size).toBe(2);
  });

  it('hide where a moving enemy means to go', () => {
    const scenario = scenarioOf({ blue: { horse: { at: 0, type: 'cavalry' } }, red: { post: { at: 7 } } });
    const [near, far] = [2, 3].map((to) =>
      new Game(matchOf(scenario, 1, 'typed'), true).activate('horse').act('move', { to }),
    );
    expect(near?.due).toBe('red react');
    expect(near && dataOf(near.decision.view)).toEqual(far && dataOf(far.decision.view));
  });

  it.each(everyScenario())(
    'in $id: the dice’s state, triggers and enemy plans change nothing that is seen',
    ({ scenario }) => {
      const { position, decision } = matchOf(scenario, 1);
      const { side = 0, view } = decision ?? {};
      const altered: Position = {
        ...position,
        luck: luckFrom(99),
        lot: position.lot + 1,
        fired: ['unheard-of'],
        script: { ...position.script, triggers: [] },
        units: position.units.map((unit) =>
          unit.side === side
            ? unit
            : { ...unit, plan: 0, stage: 1, ...(unit.hidden && { dummy: !unit.dummy, key: 'x', worth: 9 }) },
        ),
      };
      expect(dataOf(viewOf(altered, side))).toEqual(view && dataOf(view));
    },
  );
});

it('a card shows a unit as it was in the frame on screen, not as the match has since left it', () => {
  const scenario = scenarioOf({ blue: { group: { at: 0 } }, red: { post: { at: 5 } } });
  const match = matchOf(scenario, 1, 'typed');
  const sitting = new Sitting(match);
  const game = new Game(match, false).activate('group');
  const standing = sitting.unit(0);
  game.act('prone');
  const { frames } = sitting.proceed();
  const prone = frames.findIndex(({ events }) => events.some(({ key }) => key === 'act.prone'));
  expect(sitting.unit(0, frames[prone - 1].moment)?.facts).toEqual(standing?.facts);
  expect(sitting.unit(0, frames[prone].moment)?.facts).not.toEqual(standing?.facts);
});
