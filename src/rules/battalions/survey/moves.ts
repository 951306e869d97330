import { item, lowest } from '../../../board/basics.ts';
import type { Space } from '../../../board/board.ts';
import type { Corner } from '../../../board/facing.ts';
import { pathTo } from '../../../board/reach.ts';
import { type Account, never, type Overlay, type Reason, shadesOf } from '../../../engine/contracts/surveyor.ts';
import type { Phrase } from '../../../engine/events.ts';
import { stepInHand } from '../../../engine/position.ts';
import { facingOf } from '../../../engine/toolbox/fronts.ts';
import { Brigade, type Leg } from '../brigade-moves.ts';
import { crossingsFrom } from '../ground.ts';
import { destinationsOf, drillCost, mayAct, mayLeave, stopBar, takenFor } from '../moves.ts';
import type { Field } from '../state.ts';
import { Mover } from '../strides.ts';
import { allowanceOf, type Body, isRouted, isTroops } from '../unit.ts';
import { causeOf, workingOf } from './working.ts';

/** A way is still worked out for a hex that lies so many paces beyond a unit's move. */
const BEYOND = 8;

/** Whether the viewer is being asked to move this unit: by itself, or as a brigadier with his brigade. */
function holdOn(view: Field, { id }: Body): 'unit' | 'brigade' | null {
  const step = stepInHand(view);
  if (step?.kind !== 'manoeuvre' || step.unit !== id) return null;
  return step.whole ? 'brigade' : 'unit';
}

/** Why a unit can go nowhere. Outside the moves, it is shown what it could do with a Move order. */
function stayOf(view: Field, unit: Body): Phrase | null {
  if (isRouted(unit)) return { key: 'outlook.routed', unit: unit.id };
  if (view.state.phase !== 'moves') return null;
  if (!mayLeave(view, unit)) return { key: 'survey.hold' };
  return mayAct(unit) ? null : { key: 'survey.spent' };
}

const withItsPaces = (view: Field, unit: Body): Body =>
  view.state.phase === 'moves' ? unit : { ...unit, paces: allowanceOf(view.tables, unit).value };

export function move(view: Field, unit: Body, to: Space): Account {
  const hold = holdOn(view, unit);
  if (hold === 'brigade') return advance(view, new Brigade(view, unit), to);
  const stay = stayOf(view, unit);
  if (stay) return never(stay);
  const account = march(view, withItsPaces(view, unit), to, takenFor(view, unit));
  if (account.when === 'never' || hold) return account;
  const needsOrder: Reason[] = mayLeave(view, unit) ? [] : [{ says: { key: 'survey.needsOrder' } }];
  return { ...account, when: 'later', reasons: [...account.reasons, ...needsOrder] };
}

/** One unit's way to a hex, where it turns to the facing `final` if it has one to keep. */
function march(view: Field, unit: Body, to: Space, taken: Set<Space>, final?: Corner): Account {
  const { paces } = unit;
  const mover = new Mover(view, unit, 'march');
  const barred = (bar: string, reasons: Reason[] = []) =>
    never({ key: `survey.bar.${bar}`, values: { paces } }, reasons);
  const entries = view.board
    .links(to)
    .flatMap((link) => crossingsFrom(view, link.to).filter((crossing) => crossing.link.to === to))
    .map((crossing) => ({ crossing, step: mover.step(mover.start, crossing) }));
  const [first] = entries;
  if (taken.has(to)) return barred('occupied');
  if (first && entries.every(({ step }) => typeof step === 'string')) {
    return entries.some(({ step }) => step === 'contact')
      ? barred('contact')
      : barred('ground', [causeOf(view, unit, first.crossing)]);
  }
  const distance = view.board.distance(unit.at, to);
  if (distance > paces + BEYOND) return never({ key: 'survey.farOff', values: { distance, paces } });

  const farther = () => lowest(mover.ways(paces + BEYOND).get(to) ?? [], (pace) => mover.costTo(pace, final));
  const end = mover.best(mover.ways(paces).get(to), paces, final) ?? farther();
  if (!end) return barred('noWay');
  const cost = mover.costTo(end, final);
  const bar = stopBar(view, unit, to, cost, taken);
  const [reasons, path] = [workingOf(view, unit, end, final), [unit.at, ...pathTo(end)]];
  if (bar === 'far') return { ...never({ key: 'survey.tooFar', values: { cost, paces } }, reasons), path };
  return bar ? barred(bar) : { when: 'now', summary: { key: 'survey.move', values: { cost, paces } }, reasons, path };
}

/** By its slowest leg, or by a unit that cannot keep its place. */
function advance(view: Field, brigade: Brigade, to: Space): Account {
  const { guide } = brigade;
  const held = brigade.members.some((unit) => !mayLeave(view, unit));
  if (!guide) return never({ key: held ? 'survey.hold' : 'survey.brigade.stays' });
  if (to === guide.at) return never({ key: 'survey.brigade.here', unit: guide.id });
  const action = { verb: 'advance', to };
  const balkers = brigade.balkers(action);
  const slowest = lowest(brigade.legsOf(action) ?? [], ({ cost }) => -cost)?.unit;
  const unit = slowest ?? (balkers.includes(guide) ? guide : item(balkers, 0));
  const place = brigade.carried(unit.at, action);
  const part = view.board.isSpace(place)
    ? march(view, unit, place, brigade.takenFor(unit), facingOf(view, unit))
    : never({ key: 'survey.bar.offMap' });
  const whose = { says: { key: slowest ? 'survey.brigade.slowest' : 'survey.brigade.balks', unit: unit.id } };
  return { ...part, reasons: [whose, ...part.reasons] };
}

export function reach(view: Field, unit: Body): Overlay {
  const moves = new Map<Space, readonly Omit<Leg, 'facing'>[]>();
  const brigade = holdOn(view, unit) === 'brigade' ? new Brigade(view, unit) : null;
  const mover = withItsPaces(view, unit);
  if (brigade) {
    for (const action of brigade.actions())
      if (action.to !== undefined) moves.set(action.to, brigade.legsOf(action) ?? []);
  } else {
    const stay = stayOf(view, unit);
    if (stay) return { note: stay, shades: [] };
    for (const end of destinationsOf(view, mover)) moves.set(end.space, [{ unit: mover, end, cost: end.cost }]);
  }
  const classOf = (space: Space) => {
    const legs = moves.get(space) ?? [];
    if (legs.some(({ end }) => end.upset)) return 2;
    return legs.some((leg) => isTroops(leg.unit) && leg.unit.paces - leg.cost < drillCost(view, leg.unit)) ? 1 : 0;
  };
  const legend = ([1, 2, 3] as const).map((grade) => ({ grade, label: { key: `survey.reach.${grade}` } }));
  return {
    note: {
      key: brigade ? 'survey.reach.brigade' : 'survey.reach.note',
      unit: unit.id,
      values: { paces: mover.paces },
    },
    shades: shadesOf([...moves.keys()], classOf, legend),
  };
}
