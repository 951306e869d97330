import { cached, item } from '../../board/basics.ts';
import type { Action } from '../../engine/actions.ts';
import type { Caption } from '../../engine/contracts/presenter.ts';
import type { Phrase } from '../../engine/events.ts';
import { sum } from '../../engine/figures.ts';
import { idsOf, stepInHand, unitOf } from '../../engine/position.ts';
import { chargeOn, runOf } from './charge.ts';
import { type Attack, attackBy, modifiersOf } from './fire.ts';
import { spotOf } from './ground.ts';
import { firersOf } from './groups.ts';
import { firersFor, marksFor } from './hands.ts';
import { quarryOf } from './interception.ts';
import { partyOf, watchersOf } from './march.ts';
import { Mover } from './mover.ts';
import { type Field, foesIn, unitsWith } from './state.ts';
import { columnFor } from './tables.ts';
import { loadingCost, mountersOf } from './transport.ts';
import { isArmour, isLeader, type Piece } from './unit.ts';

const FINISHING = ['end', 'hold', 'wait', 'keep'];

/** A view never changes, and hundreds of its actions are captioned in a row. */
const movers = new WeakMap<Piece, Mover>();
const moverOf = (view: Field, lead: Piece) => cached(movers, lead, () => new Mover(view, partyOf(view)));

/** The fire group that the viewer has in hand. */
function groupInHand(view: Field): Piece[] {
  const step = stepInHand(view);
  return step?.kind === 'firing' || step?.kind === 'intercept' ? unitsWith(view, step.group) : [];
}

/** The enemy that a shot is aimed at, and the hex. */
export function markOf(view: Field, { target, to }: Action) {
  const unit = view.units[target ?? -1];
  return unit ? { target: unit, at: to ?? unit.at } : quarryOf(view)[0];
}

const noteOn = (attack: Attack): Phrase => ({
  key: 'note.attack',
  values: { firepower: attack.firepower, column: columnFor(attack.firepower), modifier: sum(modifiersOf(attack)) },
});

function shooting(view: Field, action: Action): Partial<Caption> {
  const mark = markOf(view, action);
  const firers = mark ? firersOf(view, groupInHand(view), mark.target, mark.at) : [];
  if (!mark || firers.length === 0) return {};
  const note = isArmour(mark.target) ? undefined : noteOn(attackBy(view, firers, mark.target, mark.at));
  return { company: idsOf(firers), note };
}

/** A way across open ground that the enemy could fire on is hatched; one that he could fire on in cover is dim. */
function moving(view: Field, lead: Piece, { to = lead.at, path = [] }: Action): Partial<Caption> {
  const mover = moverOf(view, lead);
  const points = mover.follow(path);
  const watched = path.filter((hex) => watchersOf(view, lead, hex).length > 0);
  const isOpen = !isArmour(lead) && watched.some((hex) => spotOf(view, hex)?.isOpen);
  return {
    tone: 'go',
    cost: typeof points === 'number' ? points : 0,
    company: idsOf(mover.party),
    landings: mover.party.map(({ id }) => ({ unit: id, at: to })),
    ...(watched.length > 0 && { tier: isOpen ? 3 : 2, note: { key: isOpen ? 'note.open' : 'note.watched' } }),
  };
}

function charging(view: Field, lead: Piece, { to = lead.at, path = [] }: Action): Partial<Caption> {
  const mover = moverOf(view, lead);
  const [points, run] = [mover.follow(path, true), runOf(view, lead, path)];
  if (typeof points === 'string' || !run) return { tone: 'attack' };
  const note = noteOn(chargeOn(view, mover.party, to, item(run, run.length - 2)));
  return { tone: 'attack', cost: points, company: idsOf(mover.party), note };
}

/** In the phases in which fire costs nothing, the units that have a shot left. */
function leftUndone(view: Field): Partial<Caption> {
  const step = stepInHand(view);
  if (step?.kind !== 'firing' || view.state.phase === 'prep') return {};
  return { unused: idsOf(firersFor(view, step.side, marksFor(view, step.side)).filter((unit) => !isLeader(unit))) };
}

function particulars(view: Field, action: Action): Partial<Caption> {
  const { verb, to } = action;
  if (action.unit === undefined) return verb === 'end' ? leftUndone(view) : {};
  const [unit, { move }] = [unitOf(view, action.unit), view.tables];
  const group = groupInHand(view);
  const company = idsOf(group.length > 0 ? group : partyOf(view));
  switch (verb) {
    case 'select':
    case 'join':
      return { tone: 'pick', free: true };
    case 'leave':
      return { tone: 'pick', free: true, usual: false, heading: { key: 'heading.leave' } };
    case 'put-down':
      return { backs: true, company };
    case 'halt':
      return { unlisted: true };
    case 'fire':
    case 'catch':
      return { tone: 'attack', ...shooting(view, action) };
    case 'open-fire':
      return { tone: 'pick', usual: false, company, ...shooting(view, action) };
    case 'move':
      return moving(view, unit, action);
    case 'charge':
      return charging(view, unit, action);
    case 'advance': {
      const landings = company.map((id) => ({ unit: id, at: to ?? unit.at }));
      const isMelee = foesIn(view, to ?? unit.at, unit.side).length > 0;
      return isMelee ? { tone: 'attack', company, note: { key: 'note.melee' } } : { tone: 'go', company, landings };
    }
    case 'rout':
      return { tone: 'go' };
    case 'mount':
      return { cost: move.mount.value, company: idsOf(mountersOf(view, moverOf(view, unit))) };
    case 'dismount':
      return { cost: move.mount.value, company };
    case 'load':
      return { tone: 'pick', usual: false, company: [unit.id], cost: loadingCost(view, partyOf(view)[0] ?? unit) };
    case 'unload':
      return { cost: move.load.value };
    default:
      return {};
  }
}

export function caption(view: Field, action: Action): Caption {
  const { verb, unit, target, to, options } = action;
  const step = stepInHand(view);
  const phase = step?.kind === 'moves' && step.alone ? 'alone' : view.state.phase;
  const values = { phase, hand: step?.kind ?? '', from: String(options?.from).replace('-', '') };
  return {
    label: { key: `verb.${verb}`, unit, target, at: to, values },
    tone: FINISHING.includes(verb) ? 'finish' : 'work',
    cost: 0,
    usual: true,
    ...particulars(view, action),
  };
}
