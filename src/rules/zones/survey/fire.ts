import { item, lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import {
  type Account,
  never,
  type Overlay,
  type Reason,
  type Sight,
  shadesOf,
} from '../../../engine/contracts/surveyor.ts';
import { reasonsFor } from '../../../engine/script/veils.ts';
import { asOverruled } from '../../../engine/umpire/overrulings.ts';
import { fireRefusal, rangeOf } from '../fire.ts';
import { type Group, has } from '../group.ts';
import { orderRefusal } from '../orders.ts';
import { stintFor } from '../outlook.ts';
import { heightOf, type Obstruction, sightLine, sightRefusal, type Thread, threadsBetween } from '../sight.ts';
import { newStint, type ZonePosition } from '../state.ts';
import { stepFor, waiting } from './moves.ts';

function blockReason(view: ZonePosition, cause: Obstruction['cause'], zone: Space): Reason {
  const { board, tables } = view;
  const terrain = board.terrain(zone);
  const values = { height: heightOf(view, zone), count: tables.sight.lightZones.value };
  return {
    says: { key: 'survey.place', at: zone },
    effect: { key: `survey.blocks.${cause}`, values },
    origin: {
      height: 'house' as const,
      dense: tables.terrain[terrain].cover.origin,
      light: tables.sight.lightZones.origin,
    }[cause],
  };
}

export function sight(view: ZonePosition, from: Space, to: Space): Sight {
  const threads = threadsBetween(view, from, to);
  const badness = ({ obstruction, veiling }: Thread) => obstruction?.zones.length ?? (veiling ? 0.5 : 0);
  const { ends, obstruction, veiling } = lowest(threads, badness) ?? item(threads, 0);
  const { clear, screened } = sightLine(view, from, to);
  const distance = view.board.distance(from, to);
  const remarks: Reason[] = [
    { says: { key: distance <= 1 ? 'survey.neighbours' : 'survey.nothingBetween' } },
    ...(screened ? [{ says: { key: 'survey.screened' }, origin: view.tables.border.cover.origin }] : []),
  ];
  return asOverruled(view, from, to, {
    clear,
    thread: ends,
    blockers: [...(obstruction?.zones ?? veiling?.spaces ?? [])],
    range: { key: 'survey.zones', values: { count: distance } },
    reasons:
      obstruction?.zones.map((zone) => blockReason(view, obstruction.cause, zone)) ??
      (veiling ? reasonsFor(view, veiling) : remarks),
  });
}

export function shot(view: ZonePosition, group: Group, target: Group): Account {
  if (target.hidden) return never({ key: 'survey.marker' });
  const go = { position: view, group, stint: stintFor(view, group) };
  const key = orderRefusal(go, { verb: 'fire', unit: group.id, target: target.id });
  const values = { distance: view.board.distance(group.at, target.at), range: rangeOf(view.tables, group) };
  const range = { says: { key: 'survey.range', values } };
  if (key && key === sightRefusal(view, group.at, target.at))
    return never({ key }, sight(view, group.at, target.at).reasons);
  if (key !== null) return never({ key }, key === 'refusal.range' ? [range] : []);
  const when = stepFor(view, group)?.kind === 'orders' ? 'now' : 'later';
  return { when, summary: { key: 'survey.bears' }, reasons: [range, ...waiting(view, group)] };
}

/** An indirect weapon can shell whatever is in its range. */
export function fire(view: ZonePosition, group: Group): Overlay {
  const unit = group.id;
  const go = { position: view, group, stint: newStint(unit, 'activation', Infinity) };
  // With no target named, that is all that is wrong with the order if the group can fire at all.
  const key = orderRefusal(go, { verb: 'fire', unit });
  if (key && key !== 'refusal.target') return { note: { key }, shades: [] };
  const classOf = (zone: Space) => {
    const refusal = fireRefusal(view, group, zone);
    return refusal === null ? 0 : refusal !== 'refusal.range' && has(group, 'indirect') ? 1 : -1;
  };
  return {
    note: { key: 'survey.fire.note', unit, values: { range: rangeOf(view.tables, group) } },
    shades: shadesOf(view.board.spaces, classOf, [
      { grade: 2, label: { key: 'survey.fire.direct' } },
      { grade: 1, label: { key: 'survey.fire.indirect' } },
    ]),
  };
}
