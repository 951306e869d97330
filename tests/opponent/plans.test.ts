import { describe, expect, it } from 'vitest';
import type { Match } from '../../src/match/match.ts';
import { give, matchOf, range } from '../support/battles.ts';
import { Game } from '../support/game.ts';
import { type Json, openGround, type Sketch, scenarioOf } from '../support/sketch.ts';

const MOST_ANSWERS = 5000;
const BUDGET = 20;

/** The computer has Blue. Red gives up every choice that it can, unless `red` is told what to do. */
function played(sketch: Sketch, { player, seed }, red?: (game: Game) => void): Game {
  const match = matchOf(scenarioOf({ turns: 8, ...sketch }), seed, 'seeded', [player, 'human']);
  const game = new Game(match, true);
  while (match.decision) {
    if (match.answers.length > MOST_ANSWERS) throw new Error('The battle does not end');
    if (match.playComputer(BUDGET)) continue;
    const answered = match.answers.length;
    red?.(game);
    if (match.answers.length === answered) giveUp(match);
  }
  return game;
}

function giveUp(match: Match): void {
  const action = match.decision?.actions.at(-1);
  if (action) give(match, { side: 1, action });
}

const trailOf = (game: Game, key = 'group') =>
  game
    .events('event.enters')
    .filter(({ unit }) => unit === game.group(key).id)
    .map(({ at }) => at);
const planned = (plan: Json | Json[], fields: Json = {}) => ({ group: { at: 0, plan, ...fields } });
const unarmed = (at: number | string) => ({ at, weapon: 'none' });

describe.each(['scripted', 'search'].flatMap((player) => range(3).map((seed) => ({ player, seed }))))(
  '$player, with seed $seed',
  (terms) => {
    describe('fault 9: the opponent ends its turns', () => {
      const assault = planned({ do: 'assault' });
      const goal = { objectives: [{ id: 'far', at: '3,0', points: 1 }] };
      const crowd = (at: number) =>
        Object.fromEntries(range(3).map((index) => [`g${at}${index}`, { at, plan: { do: 'hold' } }]));

      it.each<[string, Sketch]>([
        ['with no enemy', { blue: assault }],
        ['with no enemy to withdraw from', { blue: planned({ do: 'withdraw' }) }],
        ['with no exit', { blue: planned({ do: 'exit' }) }],
        ['with no route', { ground: 'open forest water open', blue: { group: { at: 0 } }, victory: goal }],
        ['across a hole', { ground: 'open forest -- open', blue: assault, red: { foe: { at: 3 } }, victory: goal }],
        ['with no room', { ground: openGround(4), blue: { ...planned({ do: 'advance', at: '3,0' }), ...crowd(1) } }],
        ['on a single hex', { ground: 'open', blue: assault }],
      ])('%s', (_, sketch) => {
        const game = played(sketch, terms);
        expect(game.position).toMatchObject({ turn: 8, result: { unopposed: null } });
        expect(game.group('group').at).toBeLessThan(2);
      });
    });

    it('fault 9: ordered round a U-shaped lake, it arrives', () => {
      const ground = [
        'open open open  open  open  open open',
        'open open water water water open open',
        'open open open  open  water open open',
        'open open open  open  water open open',
        'open open water water water open open',
        'open open open  open  open  open open',
      ];
      const game = played(
        { ground, blue: planned([{ do: 'advance', at: '5,2' }, { do: 'hold' }], { at: '3,2' }) },
        terms,
      );
      expect(game.position.board.grid.label(game.group('group').at)).toBe('5,2');
    });

    describe('the posture', () => {
      it('hold stays put, whatever lies beyond', () => {
        const victory = { objectives: [{ id: 'far', at: '3,0', points: 3 }] };
        expect(trailOf(played({ blue: planned({ do: 'hold' }), victory }, terms))).toEqual([]);
      });

      it('hold goes to its place', () => {
        expect(played({ blue: planned({ do: 'hold', at: '5,0' }) }, terms).group('group').at).toBe(5);
      });

      it('advance goes by its waypoints', () => {
        const game = played(
          { ground: openGround(10), blue: planned({ do: 'advance', via: '0,0', at: '9,0' }, { at: 4 }), turns: 12 },
          terms,
        );
        const trail = trailOf(game);
        expect(trail.slice(0, 3)).toEqual([3, 2, 1]);
        expect(trail.at(-1)).toBe(9);
      });

      it('assault seeks the enemy out and attacks', () => {
        const ground = 'open open forest open open open open open';
        const game = played({ ground, blue: planned({ do: 'assault' }), red: { foe: unarmed(7) } }, terms);
        expect([...game.events('act.fire'), ...game.events('act.charge')]).not.toEqual([]);
      });

      it('ambush holds its fire until the enemy is near', () => {
        const sketch = {
          ground: `wood ${openGround(5)}`,
          blue: planned({ do: 'ambush', within: 2 }, { hidden: true }),
          red: { foe: unarmed(4) },
        };
        const game = played(sketch, terms, (red) => {
          if (red.position.turn < 4 || red.group('foe').at < 4) return;
          if (red.verbs.includes('activate')) red.act('activate', { unit: 'foe' });
          else if (red.destinations().includes(2)) red.act('move', { to: 2 });
        });
        const story = game.match.events.filter(
          ({ key, at }) => key === 'act.fire' || (key === 'event.enters' && at === 2),
        );
        expect(story.slice(0, 2).map(({ key }) => key)).toEqual(['event.enters', 'act.fire']);
      });

      it('support keeps near its ward', () => {
        const blue = {
          ...planned({ do: 'support', units: 'ward' }),
          ward: { at: 1, plan: { do: 'hold', at: '11,0' } },
        };
        const game = played({ ground: openGround(12), blue, turns: 10 }, terms);
        expect(game.group('ward').at).toBe(11);
        expect(game.group('group').at).toBeGreaterThanOrEqual(8);
      });

      it('withdraw goes to its place, or else away from the enemy', () => {
        const red = { foe: unarmed(7), more: { at: 7, type: 'tracked', armoured: true, weapon: 'none' } };
        const after = (plan: Json) =>
          played({ blue: planned(plan, { at: 5, weapon: 'none' }), red }, terms).group('group').at;
        expect(after({ do: 'withdraw', at: '0,0' })).toBe(0);
        expect(after({ do: 'withdraw' })).toBeLessThanOrEqual(2);
      });

      it('exit leaves by its exit', () => {
        const victory = { exits: [{ name: 'East', side: 'blue', at: '7,0', points: 1 }] };
        expect(played({ blue: planned({ do: 'exit' }), victory }, terms).stateOf('group')).toBe('exited');
      });
    });

    describe('with no plan, a unit', () => {
      const blue = { group: { at: 3 } };
      const objectives = [{ id: 'mill', at: '0,0', points: 1 }];

      it('makes for its exit, or else for the objectives', () => {
        const exits = [{ name: 'East', side: 'blue', at: '7,0', points: 1 }];
        expect(played({ blue, victory: { objectives, exits } }, terms).stateOf('group')).toBe('exited');
        expect(played({ blue, victory: { objectives } }, terms).position.holders).toEqual([0]);
      });

      it('or else for the enemy', () => {
        expect(
          played({ ground: openGround(12), blue, red: { foe: unarmed(11) } }, terms).events('act.fire'),
        ).not.toEqual([]);
      });
    });
  },
);
