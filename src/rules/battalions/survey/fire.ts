import { item, lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import { type Account, never, type Overlay, type Reason, type Sight, shadesOf } from '../../../engine/surveyor.ts';
import { asOverruled } from '../../../engine/umpire/overrulings.ts';
import { reasonsFor, veilOver } from '../../../engine/veils.ts';
import { aimBar, fireBar, rangeOf } from '../fire.ts';
import { heightOf } from '../ground.ts';
import { fieldOfFire } from '../outlook.ts';
import { blockIn, eyeOf, hasCover, linesBetween, masksFor } from '../sight.ts';
import { type Field, troopsOf } from '../state.ts';
import { type Body, isTroops, NEW_TURN } from '../unit.ts';

function blockReason(view: Field, hex: Space, cause: ReturnType<typeof blockIn>): Reason {
  const unit = troopsOf(view).find(({ at }) => at === hex)?.id;
  return {
    says: cause === 'troops' ? { key: 'survey.unit', unit } : { key: 'survey.place', at: hex },
    effect: { key: `survey.blocks.${cause}`, values: { height: heightOf(view, hex) } },
    origin: cause === 'screen' ? view.tables.terrain[view.board.terrain(hex)].shelter.origin : 'house',
  };
}

/** Of the two sides of a hexside, it takes the clearer. */
export function sight(view: Field, from: Space, to: Space): Sight {
  const [eye, masks] = [eyeOf(view, from, to), masksFor(view)];
  const causeIn = (hex: Space) => blockIn(view, hex, eye, masks);
  const lines = linesBetween(view, from, to).map((line) => ({
    blocks: line.filter(causeIn),
    veiling: veilOver(view, from, to, line),
  }));
  const { blocks, veiling } = lowest(lines, (line) => line.blocks.length || (line.veiling ? 0.5 : 0)) ?? item(lines, 0);
  const clear = blocks.length === 0 && !veiling;
  const causes = [
    ...blocks.map((hex) => blockReason(view, hex, causeIn(hex))),
    ...(veiling ? reasonsFor(view, veiling) : []),
  ];
  const remarks: Reason[] = [
    { says: { key: 'survey.nothingBetween' } },
    ...(from !== to && hasCover(view, to, from) ? [{ says: { key: 'survey.inCover' } }] : []),
  ];
  return asOverruled(view, from, to, {
    clear,
    thread: [from, to],
    blockers: [...new Set([...blocks, ...(veiling?.spaces ?? [])])],
    range: { key: 'cost', values: { cost: view.board.distance(from, to) } },
    reasons: clear ? remarks : causes,
  });
}

export function shot(view: Field, unit: Body, target: Body): Account {
  if (!isTroops(target)) return never({ key: 'survey.commander' });
  const bar = fireBar(unit) ?? aimBar(view, unit, target.at);
  const values = { distance: view.board.distance(unit.at, target.at), range: rangeOf(view, unit) };
  const range = [{ says: { key: 'survey.range', values } }];
  if (bar) {
    const unseen = bar === 'sight' || bar === 'smoke' || bar === 'gloom';
    const reasons = unseen ? sight(view, unit.at, target.at).reasons : bar === 'range' ? range : [];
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
