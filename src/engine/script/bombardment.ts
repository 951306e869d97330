import type { Space } from '../../board/board.ts';
import type { Battle } from '../battle.ts';
import { placesOf } from '../events.ts';
import { isPresent } from '../position.ts';
import type { Strength } from './script.ts';

/** Of the shells that fall on nobody, no more are shown. */
const MOST_IDLE_BURSTS = 8;

/** Fire from off the map. The ruleset is given the spaces that have a counter in them, which is no secret, or a target of its own. */
export function bombard(battle: Battle, spaces: readonly Space[], strength: Strength): void {
  const { position, log } = battle;
  const held = new Set(position.units.filter(isPresent).map(({ at }) => at));
  const isStruck = (space: Space) => held.has(space) || position.ruleset.isTarget?.(position, space);
  const idle = spaces.filter((space) => !isStruck(space));
  const struck = spaces.filter(isStruck);
  const shown = idle.filter((_, index) => index % Math.ceil(idle.length / MOST_IDLE_BURSTS) === 0);
  log?.add({ type: 'message', key: 'event.bombard', ...placesOf(position.board, spaces, { strength }) });
  for (const at of [...struck, ...shown]) log?.add({ type: 'strike', key: 'event.burst', blow: 'shell', at });
  if (struck.length > 0) position.ruleset.bombard(battle, struck, strength);
  else log?.add({ type: 'effect', key: 'event.nobodyThere' });
}
