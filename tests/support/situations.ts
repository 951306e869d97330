import { type Game, start } from './game.ts';
import type { Force, Json, Sketch } from './sketch.ts';

/** Blue's `group` in zone 0 of some ground, activated with three orders. */
export const activated = (ground: Sketch['ground'], group: Json = {}, more: Sketch = {}): Game =>
  start({ ground, ...more, blue: { group: { at: 0, ...group }, ...more.blue } }).activate('group');

/** Blue's `group` in the open with three orders, and Red's `target` in the next zone, which is `ground`. */
export interface Duel {
  group?: Json;
  target?: Json;
  ground?: string;
  /** More of Red's units. */
  red?: Force;
  more?: Sketch;
}

export const duel = ({ group, target, ground = 'open', red, more }: Duel = {}): Game =>
  activated(`open ${ground} open open open open`, group, { ...more, red: { target: { at: 1, ...target }, ...red } });

/** A duel in which the group has fired and made so many hits, from 1 to 5, which pierce armour. */
export function hit(hits: number, situation: Duel = {}): Game {
  const houseRules = { 'precision.burst': 2, 'extraHits.heavy': 0, ...(situation.more?.houseRules as Json) };
  const group = { skills: ['automatic', 'anti-tank'] };
  const game = duel({ ...situation, group, more: { ...situation.more, houseRules } });
  game.act('fire', { target: 'target', burst: 2 });
  return game.score(...Array.from({ length: game.wanted.dice }, (_, die) => (die < hits ? 3 : 0)));
}
