import type { Space } from '../../../board/board.ts';
import {
  type Account,
  never,
  type Overlay,
  type Reason,
  type Sight,
  shadesOf,
} from '../../../engine/contracts/surveyor.ts';
import type { Figure } from '../../../engine/figures.ts';
import { stepInHand } from '../../../engine/position.ts';
import { isSightBar } from '../../../engine/toolbox/sightlines.ts';
import { asOverruled } from '../../../engine/umpire/overrulings.ts';
import { coverOf, liningAgainst } from '../cover.ts';
import { isExposedIn } from '../fire.ts';
import { BANDS, firepowerOf, rangeOf, sharesOf } from '../firepower.ts';
import { spotOf } from '../ground.ts';
import { fireBar, targetBar, weaponBar } from '../groups.ts';
import { fieldOfFire } from '../outlook.ts';
import { sightlines } from '../sight.ts';
import type { Field } from '../state.ts';
import { isArmour, isLeader, type Piece } from '../unit.ts';

const onTheDice = ({ id, value, origin }: Figure): Reason => ({
  says: { key: id },
  effect: { key: 'survey.modifier', values: { value } },
  origin,
});

export function sight(view: Field, from: Space, to: Space): Sight {
  const covers = from === to ? [] : [spotOf(view, to)?.fire, liningAgainst(view, to, [from])];
  const remarks = covers.flatMap((cover) => (cover?.value ? onTheDice(cover) : []));
  const range = { key: 'survey.hexes', values: { hexes: view.board.distance(from, to) } };
  return asOverruled(view, from, to, { ...sightlines.study(view, from, to, [], remarks), range });
}

export function shot(view: Field, unit: Piece, target: Piece): Account {
  const { at } = target;
  const bar = fireBar(view, unit) ?? targetBar(view, unit, target, at);
  const range = rangeOf(view.tables, unit);
  const values = { distance: view.board.distance(unit.at, at), range, most: range * view.tables.reach.long.value };
  const distance: Reason = { says: { key: 'survey.range', values } };
  if (bar) {
    const reasons = isSightBar(bar) ? sight(view, unit.at, at).reasons : [];
    return never({ key: 'refusal.cannotFire', unit: unit.id, values: { bar } }, bar === 'range' ? [distance] : reasons);
  }
  const step = stepInHand(view);
  const when = step?.kind === 'firing' && step.unit === unit.id ? 'now' : 'later';
  if (isArmour(target)) return { when, summary: { key: 'survey.armour' }, reasons: [distance] };
  const summary = { key: 'survey.bears', values: { firepower: firepowerOf(sharesOf(view, unit, at)) } };
  const cover = coverOf(view, target, at, [unit.at], isExposedIn(target, at));
  return { when, summary, reasons: [distance, ...cover.map(onTheDice)] };
}

export function fire(view: Field, unit: Piece): Overlay {
  const bar = weaponBar(view, unit) ?? (isLeader(unit) && 'directs');
  if (bar) return { note: { key: 'refusal.cannotFire', unit: unit.id, values: { bar } }, shades: [] };
  const field = fieldOfFire(view, unit);
  return {
    note: { key: 'survey.fire.note', unit: unit.id, values: { range: rangeOf(view.tables, unit) } },
    shades: shadesOf([...field.keys()], (space) => BANDS.indexOf(field.get(space) ?? 'out'), [
      { grade: 4, label: { key: 'survey.fire.adjacent' } },
      { grade: 3, label: { key: 'survey.fire.normal' } },
      { grade: 1, label: { key: 'survey.fire.long' } },
    ]),
  };
}
