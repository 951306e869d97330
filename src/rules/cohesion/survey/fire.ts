import type { Space } from '../../../board/board.ts';
import { type Account, never, type Overlay, type Sight, shadesOf } from '../../../engine/contracts/surveyor.ts';
import { stepInHand } from '../../../engine/position.ts';
import { isSightBar } from '../../../engine/toolbox/sightlines.ts';
import { asOverruled } from '../../../engine/umpire/overrulings.ts';
import { owes } from '../demands.ts';
import { aimBar, bandOf, fireBar, fireRangeOf, weaponBar } from '../fire.ts';
import { heldIn } from '../manoeuvre.ts';
import { fieldOfFire } from '../outlook.ts';
import { coverAgainst, sightlines } from '../sight.ts';
import { type Field, troopsOf } from '../state.ts';
import { isTroops, type Piece } from '../unit.ts';

export function sight(view: Field, from: Space, to: Space): Sight {
  const cover = from === to ? 0 : coverAgainst(view, to, from);
  const remarks = cover > 0 ? [{ says: { key: 'survey.inCover', values: { cover } } }] : [];
  const range = { key: 'survey.hexes', values: { hexes: view.board.distance(from, to) } };
  return asOverruled(view, from, to, { ...sightlines.study(view, from, to, troopsOf(view), remarks), range });
}

export function shot(view: Field, unit: Piece, target: Piece): Account {
  if (!isTroops(target)) return never({ key: 'survey.commander' });
  const bar = fireBar(unit) ?? aimBar(view, unit, target.at);
  const values = { distance: view.board.distance(unit.at, target.at), range: fireRangeOf(view, unit) };
  const range = [{ says: { key: 'survey.range', values } }];
  if (bar) {
    const reasons = isSightBar(bar) ? sight(view, unit.at, target.at).reasons : [];
    return never({ key: 'refusal.cannotFire', unit: unit.id, values: { bar } }, bar === 'range' ? range : reasons);
  }
  const step = stepInHand(view);
  const isHeld = step?.kind === 'manoeuvre' && !step.whole && heldIn(view, step) === unit;
  const when = isHeld && view.state.phase !== 'rest' && !owes(view, unit) ? 'now' : 'later';
  return { when, summary: { key: 'survey.bears' }, reasons: range };
}

export function fire(view: Field, unit: Piece): Overlay {
  const bar = weaponBar(unit);
  if (bar) return { note: { key: 'refusal.cannotFire', unit: unit.id, values: { bar } }, shades: [] };
  const swept = fieldOfFire(view, unit).spaces.map(({ space }) => space);
  const classOf = (space: Space) => {
    const band = bandOf(view, unit, space);
    return band === 'long' ? 2 : Number(band !== 'close' || unit.type !== 'artillery');
  };
  return {
    note: { key: 'survey.fire.note', unit: unit.id, values: { range: fireRangeOf(view, unit) } },
    shades: shadesOf(swept, classOf, [
      { grade: 4, label: { key: 'survey.fire.close' } },
      { grade: 3, label: { key: 'survey.fire.effective' } },
      { grade: 1, label: { key: 'survey.fire.long' } },
    ]),
  };
}
