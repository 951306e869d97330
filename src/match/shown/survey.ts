import { z } from 'zod';
import { item } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import { OVERLAYS } from '../../board/overlays.ts';
import type { Decision } from '../../engine/actions.ts';
import { type Account, never, type Overlay, type Sight } from '../../engine/contracts/surveyor.ts';
import type { Viewer } from '../../engine/events.ts';
import { isPresent, type Position, type Unit } from '../../engine/position.ts';
import { areaOf, placesFor } from '../../engine/script/deployment.ts';
import { isSetUp, partyIn } from '../../engine/script/set-up.ts';
import { overruledBetween } from '../../engine/umpire/overrulings.ts';
import { isFaceDown } from '../../engine/view.ts';
import { overlayOf } from './overlays.ts';

const index = z.int().min(0);

export const inquirySchema = z.discriminatedUnion('about', [
  z.strictObject({ about: z.literal('move'), unit: index, to: index, verb: z.string().max(40).optional() }),
  z.strictObject({ about: z.literal('shot'), unit: index, target: index }),
  z.strictObject({ about: z.literal('sight'), from: index, to: index }),
  z.strictObject({ about: z.literal('overlay'), kind: z.enum(OVERLAYS), unit: index.optional() }),
]);
export type Inquiry = z.output<typeof inquirySchema>;

/** It holds the one that was asked for. */
export interface Findings {
  account?: Account;
  sight?: Sight;
  overlay?: Overlay;
}

/** Answers a question about the ground from a view. Null if it is about no place, or no unit that the viewer can read. */
export function survey(view: Position, viewer: Viewer, _decision: Decision | null, inquiry: Inquiry): Findings | null {
  const { board, ruleset } = view;
  const { surveyor } = ruleset;
  if (inquiry.about === 'sight') {
    const { from, to } = inquiry;
    return board.isSpace(from) && board.isSpace(to) ? { sight: surveyor.sight(view, from, to) } : null;
  }
  const unit = faceUp(view.units[inquiry.unit ?? -1]);
  if (inquiry.about === 'overlay') return { overlay: overlayOf(view, viewer, inquiry.kind, unit) };
  if (!unit) return null;
  if (inquiry.about === 'move') {
    const { to, verb } = inquiry;
    if (!board.isSpace(to) || to === unit.at) return null;
    const step = view.agenda.at(-1);
    if (!step || !isSetUp(step)) return { account: surveyor.move(view, unit, to, verb) };
    return unit.id === step.hand[0] ? { account: settingUp(view, partyIn(view, step), to) } : null;
  }
  const target = view.units[inquiry.target];
  if (!target || !isPresent(target) || target.side === unit.side) return null;
  const { reasons, ...shot } = surveyor.shot(view, unit, target);
  return { account: { ...shot, reasons: [...overruledBetween(view, unit.id, unit.at, target.at), ...reasons] } };
}

function settingUp(view: Position, party: Unit[], to: Space): Account {
  if (placesFor(view, party).includes(to)) return { when: 'now', summary: { key: 'setUp.open' }, reasons: [] };
  return never({ key: areaOf(view, item(party, 0)).has(to) ? 'setUp.noRoom' : 'setUp.outside' });
}

const faceUp = (unit: Unit | undefined) => (unit && isPresent(unit) && !isFaceDown(unit) ? unit : undefined);
