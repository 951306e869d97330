import { z } from 'zod';
import type { Decision } from '../engine/actions.ts';
import type { Viewer } from '../engine/events.ts';
import type { Position } from '../engine/position.ts';

export const inquirySchema = z.strictObject({});
export type Inquiry = z.output<typeof inquirySchema>;
export type Findings = never;

/** Answers a question about the ground from a view. `decision` is the one that the viewer is being asked, if any. */
export function survey(
  _view: Position,
  _viewer: Viewer,
  _decision: Decision | null,
  _inquiry: Inquiry,
): Findings | null {
  return null;
}
