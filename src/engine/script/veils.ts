import { oncePer } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { Battle } from '../battle.ts';
import type { Reason } from '../contracts/surveyor.ts';
import { placesOf } from '../events.ts';
import type { Position } from '../position.ts';
import type { Effect } from './script.ts';

/** What a scenario has put in the way of sight, up to the end of the turn `until`. `gloom` is night or fog. */
export type Veil = { readonly until: number } & (
  | { readonly kind: 'gloom'; readonly range: number }
  | { readonly kind: 'smoke'; readonly spaces: readonly Space[] }
);

type Air = Pick<Position, 'board' | 'veils'>;

const weatherOf = oncePer((veils: readonly Veil[]) => ({
  limit: veils.findLast((veil) => veil.kind === 'gloom')?.range ?? null,
  smoke: new Set(veils.flatMap((veil) => (veil.kind === 'smoke' ? veil.spaces : []))),
}));

/** How many spaces anyone can see. The latest limit holds, so that dawn may follow night. */
export const sightLimit = ({ veils }: Air): number | null => weatherOf(veils).limit;

export const smokeOf = ({ veils }: Air): ReadonlySet<Space> => weatherOf(veils).smoke;

export interface Veiling {
  readonly cause: Veil['kind'];
  /** Those with smoke in them, or the one that is too far. */
  readonly spaces: readonly Space[];
}

/** What veils a line of sight that crosses the spaces `between`, at any height. Neighbours always see each other. */
export function veilOver(air: Air, from: Space, to: Space, between: readonly Space[]): Veiling | null {
  if (air.veils.length === 0) return null;
  const distance = air.board.distance(from, to);
  if (distance <= 1) return null;
  if (distance > (sightLimit(air) ?? Infinity)) return { cause: 'gloom', spaces: [to] };
  const smoke = smokeOf(air);
  const spaces = [from, ...between, to].filter((space) => smoke.has(space));
  return spaces.length > 0 ? { cause: 'smoke', spaces } : null;
}

export const reasonsFor = (air: Air, { cause, spaces }: Veiling): Reason[] =>
  cause === 'gloom'
    ? [{ says: { key: 'sight.limit', values: { range: sightLimit(air) ?? 0, scale: air.board.scale } } }]
    : spaces.map((at) => ({ says: { key: 'survey.place', at }, effect: { key: 'sight.smoke' } }));

/** One that is drawn as a turn ends counts its turns from the next. */
export function drawVeil({ position, log }: Battle, effect: Extract<Effect, { do: 'sight' | 'smoke' }>): void {
  const { turn, agenda, script, board } = position;
  const first = agenda.every(({ kind }) => kind === 'endTurn' || kind === 'effect') ? turn + 1 : turn;
  const until = Math.min(script.lastTurn, first + (effect.turns ?? Infinity) - 1);
  const values = { until: until < script.lastTurn ? until : 0 };
  if (effect.do === 'smoke') {
    position.veils = [...position.veils, { kind: 'smoke', spaces: effect.spaces, until }];
    log?.add({ type: 'message', key: 'event.smoke', ...placesOf(board, effect.spaces, values) });
  } else {
    position.veils = [...position.veils, { kind: 'gloom', range: effect.range, until }];
    log?.add({ type: 'message', key: 'event.gloom', values: { ...values, range: effect.range, scale: board.scale } });
  }
}

/** Lifts those whose time is up. */
export function liftVeils({ position, log }: Battle): void {
  const { veils, turn, board } = position;
  if (veils.every(({ until }) => until >= turn)) return;
  const limit = sightLimit(position);
  position.veils = veils.filter(({ until }) => until >= turn);
  for (const veil of veils) {
    const cleared = veil.kind === 'smoke' ? veil.spaces.filter((space) => !smokeOf(position).has(space)) : [];
    if (cleared.length > 0) log?.add({ type: 'message', key: 'event.smokeClears', ...placesOf(board, cleared) });
  }
  const range = sightLimit(position);
  if (range !== limit)
    log?.add({ type: 'message', key: 'event.gloomLifts', values: { range: range ?? 0, scale: board.scale } });
}
