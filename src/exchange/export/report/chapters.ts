import { startPosition } from '../../../engine/course.ts';
import type { BattleEvent } from '../../../engine/events.ts';
import { clone, type Position } from '../../../engine/position.ts';
import { Match } from '../../../match/match.ts';

/** The set-up, or one turn. */
export interface Chapter {
  events: BattleEvent[];
  /** As it ended. It is missing if the battle's answers no longer lead that far. */
  position?: Position;
}

const isTurn = ({ type }: BattleEvent) => type === 'turn';

/** The position after the set-up and after each turn, by playing the answers again for as long as they hold. */
function positionsIn({ terms, answers }: Match): (Position | undefined)[] {
  const start = startPosition(terms.scenario.setup, terms.seed);
  const [again, positions] = [new Match(terms), [start]];
  let [read, turns] = [0, 0];
  again.onStep = () => {
    const { position, events } = again;
    turns += events.slice(read).filter(isTurn).length;
    read = events.length;
    if (turns === 0 || position.agenda.length === 0) positions[turns] = clone(position);
  };
  // From the very start, since a match plays on by itself as far as its first choice.
  again.takeUp({ position: start, answers: [], events: [] });
  for (const given of answers) if (again.give(given)) break;
  return positions;
}

/** The story is the battle's own log, and the last position is the one that it stands in. */
export function chaptersOf(match: Match): Chapter[] {
  const stories: BattleEvent[][] = [[]];
  for (const event of match.events) {
    if (isTurn(event)) stories.push([]);
    stories.at(-1)?.push(event);
  }
  const positions = positionsIn(match);
  return stories.map((events, index) => ({
    events,
    position: index === stories.length - 1 ? match.position : positions[index],
  }));
}
