import { describe, expect, it } from 'vitest';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { eventsSeenBy } from '../../src/engine/events.ts';
import { progressOf } from '../../src/engine/position.ts';
import { viewOf } from '../../src/engine/view.ts';
import { Match } from '../../src/match/match.ts';
import { sceneOf } from '../../src/match/shown/scene.ts';
import { Sitting } from '../../src/match/sitting.ts';
import { PLAYERS } from '../../src/opponent/players.ts';
import { think } from '../../src/opponent/search.ts';
import { battleOf, Game } from '../support/battalions.ts';

// Fault 6: nothing that a side can see or ask depends on the enemy's chits, until both sides have sealed.

const force = (side: string, at: number, behind: number) => ({
  [`${side}-chief`]: { at: at + 2 * behind, type: 'brigadier', order: 'move' },
  [`${side}-foot`]: { at, commander: `${side}-chief`, formation: 'column' },
  [`${side}-rear`]: { at: at + behind, commander: `${side}-chief` },
});
const scenarioWith = (first: string) => battleOf({ first, blue: force('blue', 10, -1), red: force('red', 16, 1) });

const NAMES = ['blue', 'red'];

/** Three sets of chits for a side: none, one, and several with second thoughts. */
const chitsFor = (side: number) => {
  const [own, enemy] = [NAMES[side], NAMES[1 - side]];
  const charge = ['order-charge', { unit: `${own}-foot`, target: `${enemy}-foot` }];
  const hold = (unit: string) => ['order-hold', { unit: `${own}-${unit}` }];
  return [[], [charge], [hold('chief'), hold('foot'), hold('rear'), ['take-back', { unit: `${own}-rear` }]]];
};

function knownTo({ match }: Game, side) {
  const view = viewOf(match.position, side);
  const { presenter } = view.ruleset;
  const decision = match.decision?.side === side ? match.decision : null;
  return JSON.stringify({
    view: progressOf(view),
    scene: sceneOf(view, side),
    log: eventsSeenBy(match.events, side),
    cards: view.units.map((unit) => [presenter.unitCard(view, unit), presenter.outlook(view, unit)]),
    offers: decision?.actions.map((action) => [action, presenter.caption(view, action), oddsOf(decision, action)]),
    choice: decision && PLAYERS.scripted(decision, 1),
    thought: decision && think(decision, 1, 20),
  });
}

describe.each([0, 1])('when side %i gives its orders first', (first) => {
  const second = 1 - first;
  const scenario = scenarioWith(NAMES[first]);
  const giving = (game: Game, chits) => chits.reduce((sofar, [verb, details]) => sofar.act(verb, details), game);
  const distinct = (things: string[]) => new Set(things).size;

  it('the second learns nothing of them, before or after they are sealed', () => {
    const games = chitsFor(first).map((chits) => giving(new Game(scenario), chits));
    expect(distinct(games.map((game) => knownTo(game, first)))).toBe(3);
    expect(distinct(games.map((game) => knownTo(game, second)))).toBe(1);
    expect(distinct(games.map((game) => knownTo(game.act('seal'), second)))).toBe(1);
  });

  it('the first learns nothing of the second’s, and nothing is logged until both have sealed', () => {
    const games = chitsFor(second).map((chits) =>
      giving(giving(new Game(scenario), chitsFor(first)[1]).act('seal'), chits),
    );
    expect(distinct(games.map((game) => knownTo(game, first)))).toBe(1);
    for (const { match } of games) expect(match.events.map(({ key }) => key)).toEqual(['event.turn']);
    const shown = games[2].act('seal');
    expect(viewOf(shown.position, first).units.filter(({ chit }) => chit)).toHaveLength(3);
  });

  it('at one screen, a curtain falls, and the second is then shown the same whatever they were', () => {
    const shown = chitsFor(first).map((chits) => {
      const sitting = new Sitting(new Match({ scenario, seed: 1, seats: ['human', 'human'], dice: 'seeded' }));
      const actions = new Game(scenario);
      let { cue } = sitting.open().update;
      if (cue.do === 'curtain') ({ cue } = sitting.proceed());
      for (const [verb, details] of [...chits, ['seal', {}]])
        ({ cue } = sitting.choose(cue.question.id, actions.action(verb, details)));
      expect(cue).toEqual({ do: 'curtain', side: second });
      const update = sitting.proceed();
      const { id, offers } = update.cue.question;
      // Every moment that the window could ask about, the first side's included.
      const cards = [-1, 0, 1, 2, 3, 4, 5, 6].map((moment) =>
        [0, 1, 2, 3, 4, 5].map((unit) => sitting.unit(unit, moment)),
      );
      return JSON.stringify([update, cards, offers.map(({ action }) => sitting.odds(id, action))]);
    });
    expect(distinct(shown)).toBe(1);
  });
});
