import { z } from 'zod';
import type { Pair, Text } from '../../board/basics.ts';
import { type Audience, type BattleEvent, eventsSeenBy } from '../../engine/events.ts';
import { side } from '../../engine/fields.ts';
import { viewOf } from '../../engine/view.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { RECENT_EVENTS } from '../../texts/procedure.ts';
import type { RollDue } from '../../texts/story.ts';
import { type Playbill, playbillOf } from '../playbill.ts';
import type { Sitting } from '../sitting.ts';
import { emblemsIn } from './emblems.ts';
import { nextUnshown } from './film.ts';
import { namesKnownTo, type Scene, sceneOf } from './scene.ts';
import { type Throw, throwSeenBy } from './throws.ts';

// What a projector is told of a battle. It is made from the audience's own view, whatever the presenter may see.

/** What a room needs of a scenario. The briefings and the forces stay behind. */
export interface Stage extends Pick<Playbill, 'title' | 'turns' | 'map' | 'art' | 'scale' | 'texts' | 'charts'> {
  sides: Pair<{ name: Text; colour: string }>;
  setUp: Pick<Playbill['setUp'], 'obstacles'>;
}

export function stageOf(scenario: Scenario): Stage {
  const { title, turns, map, art, scale, texts, charts, sides, setUp } = playbillOf(scenario);
  const sideOf = ({ name, colour }: Stage['sides'][0]) => ({ name, colour });
  const shown = { title, turns, map, art, scale, texts, charts, setUp: { obstacles: setUp.obstacles } };
  return { ...shown, sides: [sideOf(sides[0]), sideOf(sides[1])] };
}

const index = z.int().min(0);

/** How far the presenter's window has got, which is seldom as far as the match. */
export const vantageSchema = z.strictObject({
  viewer: z.union([side, z.literal('all')]),
  /** That of its scene. */
  moment: index,
  /** The length of its log. */
  told: index,
  /** If it has stopped before a roll: the faces typed for that so far. */
  due: z.array(z.int()).max(100).nullable(),
});
export type Vantage = z.output<typeof vantageSchema>;

export interface Slide {
  scene: Scene;
  names: Record<number, Text>;
  /** How many events the audience knows of, and the latest of them. */
  told: number;
  events: BattleEvent[];
  /** It has `marked` if the room is to throw it. */
  due: RollDue | Throw | null;
  typed: number[];
}

export function slideOf({ match, film }: Sitting, vantage: Vantage, audience: Audience): Slide {
  const { story } = match;
  const reached = nextUnshown(story, vantage.viewer, vantage.told);
  const events = eventsSeenBy(story.slice(0, reached), audience);
  const next = story[reached];
  const due = vantage.due && (next ? unthrown(eventsSeenBy([next], audience)[0]) : throwSeenBy(match, audience));
  return {
    scene: sceneOf(viewOf(film.positionAt(vantage.moment), audience), audience, emblemsIn(match)),
    names: namesKnownTo(match.position, audience),
    told: events.length,
    events: events.slice(-RECENT_EVENTS),
    due,
    typed: (due && vantage.due) ?? [],
  };
}

function unthrown(event: BattleEvent | undefined): RollDue | null {
  if (event?.type !== 'roll') return null;
  const { type, faces, scores, values, ...due } = event;
  return due;
}
