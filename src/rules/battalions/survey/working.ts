import { cached, item } from '../../../board/basics.ts';
import { type Corner, turnsBetween } from '../../../board/facing.ts';
import type { Reason } from '../../../engine/contracts/surveyor.ts';
import type { Phrase } from '../../../engine/events.ts';
import { type Crossing, crossingsFrom, goingFor, rowsAcross } from '../ground.ts';
import type { Field } from '../state.ts';
import { Mover, type Pace } from '../strides.ts';
import { allowanceOf, type Body } from '../unit.ts';

const paces = (cost: number): Phrase => ({ key: 'cost', values: { cost } });

/** What gives a crossing its going for a unit: a road, or else the worst of the terrain, the obstacles and the hexside. */
export function causeOf(view: Field, unit: Body, { link, going }: Crossing): Reason {
  const rows = rowsAcross(view, link);
  const { id, origin } = (rows.find((row) => row.going.value === going) ?? item(rows, 0)).going;
  const [table, kind] = id.split('.');
  if (goingFor(unit, going, link.road) !== goingFor(unit, going, false))
    return { says: { key: 'survey.byRoad' }, origin };
  return { says: { key: table === 'hexside' ? `survey.line.${kind}` : `${table}.${kind}` }, origin };
}

/** The paces of a way, gathered by what they are spent on; and then the paces that the unit has. */
export function workingOf(view: Field, unit: Body, end: Pace, final?: Corner): Reason[] {
  const mover = new Mover(view, unit, 'march');
  const steps: [Pace, Pace][] = [];
  for (let pace = end; pace.previous; pace = pace.previous) steps.unshift([pace.previous, pace]);

  const grounds = new Map<string, { cause: Reason; count: number; cost: number }>();
  let sixths = turnsBetween(end.facing, final ?? end.facing);
  let onGround = 0;
  for (const [from, to] of steps) {
    const crossing = crossingsFrom(view, from.space).find(({ link }) => link.to === to.space);
    if (!crossing) continue;
    const cause = causeOf(view, unit, crossing);
    const cost = to.cost - mover.costTo(from, to.facing);
    const ground = cached(grounds, cause.says.key, () => ({ cause, count: 0, cost: 0 }));
    ground.count++;
    ground.cost += cost;
    onGround += cost;
    sixths += turnsBetween(from.facing, to.facing);
  }
  const turning = mover.costTo(end, final) - onGround;
  const turns = {
    lead: { key: 'survey.times', values: { count: sixths } },
    says: { key: 'survey.turn' },
    effect: paces(turning),
    origin: view.tables.move.turn.origin,
  };
  const whole = allowanceOf(view.tables, unit);
  return [
    ...[...grounds.values()].map(({ cause, count, cost }) => ({
      lead: { key: 'survey.times', values: { count } },
      ...cause,
      effect: paces(cost),
    })),
    ...(turning > 0 ? [turns] : []),
    {
      says: { key: 'survey.allowance', values: { how: whole.id.replace('paces.', '') } },
      effect: paces(whole.value),
      origin: whole.origin,
      apart: true,
    },
    ...(unit.paces < whole.value ? [{ says: { key: 'survey.left' }, effect: paces(unit.paces) }] : []),
  ];
}
