import type { Space } from '../../../board/board.ts';
import {
  type Account,
  never,
  type Overlay,
  type Reason,
  type Sight,
  shadesOf,
} from '../../../engine/contracts/surveyor.ts';
import { type Figure, sum } from '../../../engine/figures.ts';
import { isSightBar } from '../../../engine/toolbox/sightlines.ts';
import { asOverruled } from '../../../engine/umpire/overrulings.ts';
import { actionsOf, fireBar } from '../activation.ts';
import { basisOfShot, costOfShot, FIRED_WITH, targetBar } from '../aiming.ts';
import { weaponOf } from '../arms.ts';
import { shotOf } from '../attacks.ts';
import { difficultyOf } from '../hiding.ts';
import { fieldOfFire } from '../outlook.ts';
import { isSheltered, sceneryOf, sightBar, sightlines } from '../sight.ts';
import { type Field, goOf, isInHand, type Using } from '../state.ts';
import { CM, COVERS } from '../tables.ts';
import type { Model } from '../unit.ts';
import { natureOf } from '../weapons.ts';

const cmBetween = ({ board }: Field, from: Space, to: Space) => ({ cm: board.distance(from, to) * CM });

const lineOf = ({ id, value, origin }: Figure, index: number): Reason => ({
  says: { key: id },
  effect: { key: index === 0 ? 'survey.value' : 'survey.shift', values: { value } },
  origin,
});

export function sight(view: Field, from: Space, to: Space): Sight {
  const cover = from === to ? 'none' : sceneryOf(view, from, to);
  const remarks: Reason[] = cover === 'none' ? [] : [{ says: { key: `survey.cover.${cover}` }, origin: 'house' }];
  const range = { key: 'survey.cm', values: cmBetween(view, from, to) };
  return asOverruled(view, from, to, { ...sightlines.study(view, from, to, [], remarks), range });
}

function refusing(view: Field, unit: Model, target: Model, using: Using, bar: string): Account {
  const weapon = weaponOf(unit, using);
  const row = weapon ? view.tables.weapon[weapon] : undefined;
  const values = {
    ...cmBetween(view, unit.at, target.at),
    range: row?.range?.value ?? 0,
    least: row?.least?.value ?? 0,
  };
  const reasons = () => {
    if (isSightBar(bar)) return sight(view, unit.at, target.at).reasons;
    if (bar === 'hidden') return [lineOf(difficultyOf(view, unit.at, target.at), 0)];
    return bar === 'range' || bar === 'near' ? [{ says: { key: 'survey.range', values } }] : [];
  };
  return never({ key: 'refusal.cannotFire', unit: unit.id, values: { bar } }, reasons());
}

/** By the first of its weapons that could fire on him; or else by the first that bears on him. */
export function shot(view: Field, unit: Model, target: Model): Account {
  const go = view.state.go?.unit === unit.id || isInHand(view, unit) ? goOf(view, unit) : null;
  const barOf = (using: Using) => {
    const weapon = weaponOf(unit, using);
    const bar = fireBar(view, unit, go, using, target);
    if (!bar && weapon && natureOf(weapon).lobs && sightBar(view, unit.at, target.at)) return 'lobs';
    return bar ?? (go && costOfShot(view.tables, unit, go, 1) > go.points ? 'points' : null);
  };
  const armed = FIRED_WITH.flatMap((using) => {
    const weapon = weaponOf(unit, using);
    return weapon ? { using, weapon, bar: barOf(using), bears: !targetBar(view, unit, weapon, target) } : [];
  });
  const best = armed.find(({ bar }) => !bar) ?? armed.find(({ bears }) => bears) ?? armed[0];
  if (!best || best.bar) return refusing(view, unit, target, best?.using ?? 'weapon', best?.bar ?? 'unarmed');
  const now = goOf(view, unit);
  const single = shotOf(view, unit, now, { target: target.id, options: { with: best.using } });
  const basis = basisOfShot(view, unit, best.weapon, single, target);
  const isOffered =
    isInHand(view, unit) && actionsOf(view, unit, now, ['fire']).some((one) => one.target === target.id);
  const sheltered = isSheltered(target, sceneryOf(view, unit.at, target.at));
  return {
    when: isOffered ? 'now' : 'later',
    summary: {
      key: 'survey.bears',
      values: { ...cmBetween(view, unit.at, target.at), needs: Math.max(0, sum(basis)) },
    },
    reasons: [
      ...basis.map(lineOf),
      ...(sheltered ? [{ says: { key: 'survey.cover.heavy' }, origin: 'printed' } as const] : []),
    ],
  };
}

export function fire(view: Field, unit: Model): Overlay {
  const field = fieldOfFire(view, unit);
  const legend = ([4, 3, 1] as const).map((grade, index) => ({
    grade,
    label: { key: `survey.fire.${COVERS[index]}` },
  }));
  return {
    note: { key: field.length > 0 ? 'survey.fire.note' : 'outlook.nothing', unit: unit.id },
    shades: shadesOf(field, (space) => COVERS.indexOf(sceneryOf(view, unit.at, space)), legend),
  };
}
