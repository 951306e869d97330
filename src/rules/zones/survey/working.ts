import type { Space } from '../../../board/board.ts';
import { EDGES, OBSTACLES, TERRAINS } from '../../../board/map.ts';
import type { Reason } from '../../../engine/contracts/surveyor.ts';
import type { Phrase } from '../../../engine/events.ts';
import type { Figure } from '../../../engine/figures.ts';
import type { Group } from '../group.ts';
import { allowanceOf, type Hindrance } from '../movement.ts';
import type { Mover, Reckoning } from '../mover.ts';
import type { ZonePosition } from '../state.ts';

const zones = (count: number): Phrase => ({ key: 'survey.zones', values: { count } });

function keyOf({ cause }: Hindrance): string {
  const among = (kinds: readonly string[]) => kinds.includes(cause);
  if (among(TERRAINS)) return `terrain.${cause}`;
  if (among(OBSTACLES)) return `obstacle.${cause}`;
  return among(EDGES) ? `survey.line.${cause}` : `survey.cause.${cause}`;
}

/** Zone by zone, what tells on a move; and then the allowance that its worst going leaves. */
export function workingOf(view: ZonePosition, group: Group, mover: Mover, path: readonly Space[]): Reason[] {
  const reckoning = mover.reckon(path);
  const limit: Reason[] =
    mover.limit === Infinity ? [] : [{ says: { key: 'survey.limit' }, effect: zones(mover.limit) }];
  const steps = [group.at, ...path].flatMap((zone, step) =>
    reasonsIn(view, reckoning, zone, step === 0).map((reason, line) =>
      line === 0 ? { lead: { key: 'survey.step', values: { step } }, ...reason } : reason,
    ),
  );
  return [...steps, ...(mover.manner === 'fall-back' ? [] : allowance(view, group, reckoning)), ...limit];
}

function reasonsIn({ tables }: ZonePosition, { hindrances, free }: Reckoning, zone: Space, start: boolean): Reason[] {
  // A zone on the way is met twice, going in and coming out.
  const here = new Map(hindrances.filter((one) => one.zone === zone).map((one) => [one.cause, one]));
  const reasons = [...here.values()]
    .filter(({ difficulty }) => !start || difficulty !== 'practicable')
    .map((hindrance) => ({
      says: { key: keyOf(hindrance) },
      effect: { key: `difficulty.${hindrance.difficulty ?? 'practicable'}` },
      origin: hindrance.origin,
    }));
  const bonus = {
    says: { key: 'survey.roadBonus' },
    effect: { key: 'survey.free' },
    origin: tables.movement.road.origin,
  };
  return free.includes(zone) ? [...reasons, bonus] : reasons;
}

function allowance({ tables }: ZonePosition, group: Group, { worst, counted }: Reckoning): Reason[] {
  const { allTerrain, fast } = tables.movement;
  const figures: Figure[] = [];
  const allowed = allowanceOf(tables, group, worst, (figure) => figures.push(figure));
  const reasons = figures.map((figure): Reason => {
    const { value, origin } = figure;
    if (figure === allTerrain) return { says: { key: 'skill.all-terrain' }, effect: { key: 'survey.eased' }, origin };
    if (figure === fast)
      return { says: { key: 'skill.fast' }, effect: { key: 'survey.moreZones', values: { count: value } }, origin };
    return {
      lead: { key: 'survey.worst' },
      says: { key: `difficulty.${figure.id.split('.').at(-1)}` },
      effect: { key: 'survey.allows', values: { count: value } },
      origin,
    };
  });
  const tally = { says: { key: 'survey.counted' }, effect: { key: 'survey.outOf', values: { counted, allowed } } };
  return [...reasons, ...(allowed > 0 ? [tally] : [])].map((reason, line) =>
    line === 0 ? { ...reason, apart: true } : reason,
  );
}
