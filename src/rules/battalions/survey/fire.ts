import type { Space } from '../../../board/board.ts';
import { type Account, never, type Overlay, type Sight, shadesOf } from '../../../engine/contracts/surveyor.ts';
import { isSightBar } from '../../../engine/toolbox/sightlines.ts';
import { asOverruled } from '../../../engine/umpire/overrulings.ts';
import { aimBar, fireBar, rangeOf } from '../fire.ts';
import { fieldOfFire } from '../outlook.ts';
import { hasCover, sightlines } from '../sight.ts';
import { type Field, troopsOf } from '../state.ts';
import { type Body, isTroops, NEW_TURN } from '../unit.ts';

export function sight(view: Field, from: Space, to: Space): Sight {
  const remarks = from !== to && hasCover(view, to, from) ? [{ says: { key: 'survey.inCover' } }] : [];
  const range = { key: 'cost', values: { cost: view.board.distance(from, to) } };
  return asOverruled(view, from, to, { ...sightlines.study(view, from, to, troopsOf(view), remarks), range });
}

export function shot(view: Field, unit: Body, target: Body): Account {
  if (!isTroops(target)) return never({ key: 'survey.commander' });
  const bar = fireBar(unit) ?? aimBar(view, unit, target.at);
  const values = { distance: view.board.distance(unit.at, target.at), range: rangeOf(view, unit) };
  const range = [{ says: { key: 'survey.range', values } }];
  if (bar) {
    const reasons = isSightBar(bar) ? sight(view, unit.at, target.at).reasons : bar === 'range' ? range : [];
    return never({ key: 'refusal.cannotFire', unit: unit.id, values: { bar } }, reasons);
  }
  const step = view.agenda.at(-1);
  const when = step?.kind === 'aim' && step.side === unit.side ? 'now' : 'later';
  return { when, summary: { key: 'survey.bears' }, reasons: range };
}

export function fire(view: Field, unit: Body): Overlay {
  const bar = fireBar({ ...unit, ...NEW_TURN });
  if (bar) return { note: { key: 'refusal.cannotFire', unit: unit.id, values: { bar } }, shades: [] };
  const tiers = new Map(fieldOfFire(view, unit).spaces.map(({ space, tier }) => [space, tier]));
  return {
    note: { key: 'survey.fire.note', unit: unit.id, values: { range: rangeOf(view, unit) } },
    shades: shadesOf([...tiers.keys()], (space) => (tiers.get(space) ?? 0) - 1, [
      { grade: 3, label: { key: 'survey.fire.near' } },
      { grade: 1, label: { key: 'survey.fire.far' } },
    ]),
  };
}
