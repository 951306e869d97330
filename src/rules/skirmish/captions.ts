import { item } from '../../board/basics.ts';
import type { Action } from '../../engine/actions.ts';
import type { Caption } from '../../engine/contracts/presenter.ts';
import type { Phrase } from '../../engine/events.ts';
import { sum } from '../../engine/figures.ts';
import { stepInHand, unitOf } from '../../engine/position.ts';
import { deedOf, keepsWatch } from './activation.ts';
import { basisOfShot, radiusOf } from './aiming.ts';
import { heldIn, penaltyOf, type Slot, towedHoldOf, weaponOf } from './arms.ts';
import { shotOf, usingOf } from './attacks.ts';
import { caughtBy } from './blasts.ts';
import { buildingAt } from './buildings.ts';
import { mineFor } from './ground.ts';
import { degreesOf, headingOf, veered } from './headings.ts';
import { driveTo, turnBy } from './moves.ts';
import { isWatched, reactionOf } from './reaction.ts';
import { chanceToPass } from './rolls.ts';
import { type Field, goOf, type Shot } from './state.ts';
import { CM } from './tables.ts';
import { idlersOf } from './turn.ts';
import type { Model } from './unit.ts';
import { natureOf } from './weapons.ts';

/** The enemy that the viewer is being asked to react to. */
function moverIn(view: Field): Model | undefined {
  const step = stepInHand(view);
  return step?.kind === 'react' ? unitOf(view, step.target) : undefined;
}

/** The shot that an action would make, in its unit's activation or out of it. */
export function shotBy(view: Field, action: Action): Shot | undefined {
  const [unit, mover] = [unitOf(view, action.unit), moverIn(view)];
  if (['react', 'defend'].includes(action.verb)) return mover && reactionOf(view, action, mover);
  return ['fire', 'shell', 'throw'].includes(action.verb) ? shotOf(view, unit, goOf(view, unit), action) : undefined;
}

const naming = (label: Phrase, weapon: string | null, value: Phrase = { key: `cell.${weapon}` }): Phrase => ({
  ...label,
  fact: { label: { key: `cell.${weapon}` }, value },
});

function shooting(view: Field, label: Phrase, shot: Shot | undefined): Partial<Caption> {
  const unit = unitOf(view, label.unit);
  const weapon = shot && weaponOf(unit, shot.using);
  if (!shot || !weapon) return {};
  const { tables, board } = view;
  const needs = sum(basisOfShot(view, unit, weapon, shot, view.units[shot.target ?? -1]));
  const dice = tables.rate[shot.rate].shots.value * (shot.using === 'both' ? 2 : 1);
  const blast = radiusOf(tables, weapon);
  const [building, penalty] = [buildingAt(view, shot.at), penaltyOf(tables, natureOf(weapon).punch)];
  const values = {
    ...{ cm: board.distance(unit.at, shot.at) * CM, dice, needs: Math.max(0, needs), radius: blast * CM },
    caught: caughtBy(view, unit, weapon, shot.at).length,
    walls:
      building && penalty
        ? Math.round(100 - 100 * chanceToPass(sum([tables.structure[building.material], penalty])))
        : 0,
  };
  const manner = { key: `rate.${shot.rate}.called`, values: { aimed: String(shot.aimed) } };
  return {
    label: naming(label, shot.using === 'both' ? 'both' : weapon, manner),
    note: { key: 'note.shot', values },
    ...(blast > 0 && { blast }),
  };
}

/** A way that an enemy on watch could fire on is hatched. Otherwise a dearer way is dim. */
function going(view: Field, unit: Model, { to = unit.at, path = [] }: Action, isDear: boolean): Partial<Caption> {
  const perils = {
    mine: mineFor(view, unit, to),
    watched: path.some((hex) => isWatched(view, unit, hex)),
    gun: towedHoldOf(unit),
  };
  const [peril = 'none'] = Object.entries(perils).find(([, found]) => found) ?? [];
  const note = { key: 'note.way', values: { cm: path.length * CM, peril } };
  return { tone: 'go', note, tier: peril !== 'none' ? 3 : isDear ? 2 : 1, landings: [{ unit: unit.id, at: to }] };
}

function driving(view: Field, unit: Model, label: Phrase, action: Action): Partial<Caption> {
  const way = action.verb === 'turn' ? turnBy(view, unit, action) : driveTo(view, unit, goOf(view, unit), action);
  if (!way) return { tone: 'go' };
  const landings = [{ unit: unit.id, at: way.to, facing: degreesOf(item(way.headings, way.headings.length - 1)) }];
  const values = { ...label.values, manoeuvre: way.manoeuvre, cm: way.path.length * CM };
  if (action.verb === 'turn') return { label: { ...label, values }, landings };
  const isDear = way.cost > view.tables.drive.cruise.points.value;
  return { ...going(view, unit, action, isDear), label: { ...label, values }, landings };
}

function particulars(view: Field, unit: Model, label: Phrase, action: Action, cost: number): Partial<Caption> {
  const { verb, options } = action;
  switch (verb) {
    case 'select':
      return { tone: 'pick', free: true };
    case 'put-down':
      return { backs: true };
    case 'move':
    case 'flee':
    case 'alight':
      return going(view, unit, action, verb === 'move' && cost > view.tables.points.move.value);
    case 'drive':
    case 'turn':
      return driving(view, unit, label, action);
    case 'about':
      return { landings: [{ unit: unit.id, at: unit.at, facing: degreesOf(veered(headingOf(unit), 4)) }] };
    case 'fire':
      return { tone: 'attack', ...shooting(view, label, shotBy(view, action)) };
    case 'shell':
    case 'throw':
      return { tone: 'attack', usual: false, ...shooting(view, label, shotBy(view, action)) };
    case 'react':
    case 'defend':
      return { tone: 'pick', usual: false, ...shooting(view, label, shotBy(view, action)) };
    case 'strike':
    case 'assign':
      return { tone: 'attack' };
    case 'spot':
      return { label: { key: label.key, unit: unit.id, at: unitOf(view, action.target).at } };
    case 'lay':
      return { usual: false };
    case 'reload':
      return { label: naming({ ...label, values: { using: usingOf(action) } }, weaponOf(unit, usingOf(action))) };
    case 'repair':
      return { label: naming(label, heldIn(unit, options?.with as Slot)) };
    case 'pick-up':
      return { label: naming(label, view.state.litter[Number(options?.index)]?.weapon ?? null) };
    case 'end': {
      const go = goOf(view, unit);
      const how = go.fleeing ? 'cowers' : keepsWatch(unit, go) ? 'watches' : 'stops';
      return { tone: 'finish', label: { ...label, values: { how } } };
    }
    default:
      return {};
  }
}

export function caption(view: Field, action: Action): Caption {
  const { verb, target, to, options } = action;
  const label = {
    key: `verb.${verb}`,
    unit: action.unit,
    target,
    at: to,
    values: { side: Number(options?.by) < 0 ? 'left' : 'right' },
  };
  const unit = view.units[action.unit ?? -1];
  if (!unit) {
    const side = stepInHand(view)?.kind === 'pick' ? view.agenda.at(-1)?.side : undefined;
    const unused = side === undefined ? [] : idlersOf(view, side).map(({ id }) => id);
    return { label, tone: 'finish', cost: 0, usual: true, ...(unused.length > 0 && { unused }) };
  }
  const cost = deedOf(verb)?.cost(view, unit, goOf(view, unit), action) ?? 0;
  return { label, tone: 'work', cost, usual: true, ...particulars(view, unit, label, action, cost) };
}
