import { lowest, otherSide } from '../../../board/basics.ts';
import { type Advice, type Maybe, motive, percent } from '../../../engine/contracts/motives.ts';
import { chancesOf } from '../../../engine/dice/branches.ts';
import { forceOf, unitOf } from '../../../engine/position.ts';
import { membersOf } from '../brigade.ts';
import { spurtNeeded } from '../charge.ts';
import { chargeBar } from '../charge-route.ts';
import { aimBar, fireRoll, nearestTargets, rangeOf } from '../fire.ts';
import { heightOf } from '../ground.ts';
import { laggardsOf } from '../manoeuvre.ts';
import { formationIn } from '../moves.ts';
import { leaderOf } from '../orders.ts';
import { hasCover, hasToItsFront } from '../sight.ts';
import { type BattalionStep, type Battalions, type Field, troopsOf } from '../state.ts';
import { allowanceOf, type Body, isCommander, isRouted, isTroops } from '../unit.ts';

// What a hint says for a move. It goes by the rules alone, so that it is true whatever the tactics have weighed.

type Move = Advice<Battalions>;

const nearest = (view: Field, { at }: Body, among: readonly Body[]) =>
  lowest(among, (other) => view.board.distance(at, other.at));
const enemiesOf = (view: Field, { side }: Body) => troopsOf(view, otherSide(side)).filter((enemy) => !isRouted(enemy));
const away = (view: Field, unit: Body, other: Body) => ({
  target: other.id,
  values: { paces: view.board.distance(unit.at, other.at) },
});

function volley({ view, chance }: Move, unit: Body, target: Body, cause?: 'pointBlank'): Maybe[] {
  const { chances } = chancesOf((dice) => dice.cast(fireRoll(view, unit, target, cause)).result);
  const mean = chances.reduce((sum, { outcome, p }) => sum + outcome * p, 0);
  const p = percent(chance(target, 'outcome.hesitant', 'outcome.shaken', 'outcome.routed', 'outcome.destroyed'));
  return [
    motive('chief', 'why.losses', { values: { mean: Math.round(10 * mean) / 10 } }),
    !cause && p > 0 && motive('chief', 'why.unsettles', { values: { p } }),
  ];
}

function charging({ view, chance }: Move, unit: Body | undefined, target: Body): Maybe[] {
  if (!unit) return [motive('chief', 'why.readyToCharge', { target: target.id })];
  const p = (...outcomes: string[]) => percent(chance(unit, ...outcomes.map((name) => `outcome.${name}`)));
  const values = { wins: p('wins'), loses: p('recoilsHesitant', 'recoilsShaken', 'routed', 'destroyed') };
  const plight = target.morale !== 'steady' ? target.morale : target.disorganised && 'disorganised';
  return [
    motive('chief', 'why.impact', { values }),
    plight && motive('further', 'why.plight', { values: { plight } }),
    !hasToItsFront(view, target, unit.at) && motive('further', 'why.flank'),
  ];
}

function commanding({ view, after }: Move, commander: Body): Maybe[] {
  const { board, tables } = view;
  const to = unitOf(after, commander.id).at;
  const newlyWithin = (paces: number, units: readonly Body[]) =>
    units.filter(({ at }) => board.distance(to, at) <= paces && board.distance(commander.at, at) > paces);
  const troops = troopsOf(view, commander.side);
  const [routed] = newlyWithin(1, troops.filter(isRouted));
  const [wavering] = newlyWithin(
    tables.within.commander.value,
    troops.filter(({ morale }) => morale === 'hesitant' || morale === 'shaken'),
  );
  const rank = commander.type === 'brigadier' ? 'brigadier' : 'divisional';
  const own = forceOf(view, commander.side).filter((unit) => unit.commander === commander.key);
  const count = newlyWithin(tables.within[rank].value, own).length;
  const spread = (from: number) => own.reduce((sum, { at }) => sum + board.distance(from, at), 0);
  return [
    routed && motive('chief', 'why.rallies', { target: routed.id }),
    wavering && motive('chief', 'why.heartens', { target: wavering.id }),
    count > 0 && motive('chief', 'why.commands', { values: { count, rank } }),
    count === 0 && spread(to) < spread(commander.at) && motive('further', 'why.keepsUp', { values: { rank } }),
  ];
}

/** An enemy that a move or a turn has brought to the unit's front; or else the way that it has to go. */
function facing({ view, after, errand }: Move, unit: Body): Maybe[] {
  const turned = unitOf(after, unit.id);
  const ahead = enemiesOf(view, unit).filter(({ at }) => hasToItsFront(after, turned, at));
  const fresh = ahead.filter(({ at }) => !hasToItsFront(view, unit, at));
  const [enemy, goal] = [nearest(view, unit, fresh.length > 0 ? fresh : ahead), errand(unit)];
  return [
    goal && { ...goal, rank: 'last' },
    enemy && motive(fresh.length > 0 ? 'chief' : 'last', 'why.faces', away(view, turned, enemy)),
  ];
}

/** The ground on which those that have moved would stand. */
function lying({ view, after }: Move, units: readonly Body[]): Maybe[] {
  const moved = units.filter((unit) => isTroops(unit) && unit.at !== unitOf(after, unit.id).at);
  const goal = ({ id }: Body) => unitOf(after, id).at;
  const tally = (key: string, some: readonly Body[]) =>
    some.length > 0 && motive('further', key, { values: { count: some.length, of: moved.length } });
  return [
    tally(
      'why.cover',
      moved.filter((unit) => unit.type !== 'cavalry' && hasCover(after, goal(unit), null)),
    ),
    tally(
      'why.higher',
      moved.filter((unit) => heightOf(view, goal(unit)) > heightOf(view, unit.at)),
    ),
  ];
}

/** How a move leaves a unit towards the nearest enemy. */
function closing({ view, after }: Move, unit: Body): Maybe[] {
  const moved = unitOf(after, unit.id);
  const enemy = nearest(after, moved, enemiesOf(after, moved));
  const mustMove = laggardsOf(view, unit.side).includes(unit) && motive('last', 'why.mustMove');
  if (!enemy) return [mustMove];
  const mayCharge = !chargeBar(after, moved) && spurtNeeded(after, moved, enemy) <= 0;
  const isRound = mayCharge && hasToItsFront(view, enemy, unit.at) && !hasToItsFront(after, enemy, moved.at);
  return [
    isRound && motive('further', 'why.outflanks', { target: enemy.id }),
    mayCharge &&
      !isRound &&
      spurtNeeded(view, unit, enemy) > 0 &&
      motive('further', 'why.inReach', { target: enemy.id }),
    mustMove,
    hasToItsFront(after, moved, enemy.at) && motive('last', 'why.faces', away(after, moved, enemy)),
  ];
}

function forming({ view, action, errand }: Move, unit: Body): Maybe[] {
  const formation = formationIn(action);
  const enemies = enemiesOf(view, unit);
  const horse = enemies.filter(({ type }) => type === 'cavalry');
  const enemy = nearest(view, unit, formation === 'square' ? horse : enemies);
  const [paces, before] = [formation, unit.formation].map((one) => allowanceOf(view.tables, unit, one).value);
  const goal = formation === 'column' || formation === 'march' ? errand(unit) : null;
  const gain = formation === 'line' ? `line.${unit.type}` : formation;
  return [
    formation !== 'march' && motive('chief', `why.form.${gain}`, { values: { paces: rangeOf(view, unit) } }),
    Number(paces) > Number(before) &&
      motive('chief', 'why.faster', { values: { paces: paces ?? 0, before: before ?? 0 } }),
    goal ? { ...goal, rank: 'further' } : enemy && motive('further', 'why.enemyAt', away(view, unit, enemy)),
  ];
}

function ordering(move: Move, unit: Body, units: readonly Body[]): Maybe[] {
  const { view, action, chance, errand } = move;
  const p = percent(chance(unit, 'outcome.obeys'));
  const obeys = p > 0 && p < 100 && motive('further', 'why.obeys', { values: { p } });
  const bearing = units.flatMap((one) =>
    one.type === 'cavalry' ? [] : enemiesOf(view, one).filter(({ at }) => !aimBar(view, one, at)),
  );
  if (action.verb === 'order-move') {
    const goal = units.map(errand).find(Boolean);
    return [goal ? { ...goal, rank: 'chief' } : motive('chief', 'why.mayShift'), obeys];
  }
  const target = nearest(view, unit, bearing);
  return [
    target && motive('chief', 'why.inRange', away(view, units[0] ?? unit, target)),
    !units.some(errand) && motive('chief', 'why.arrived'),
    !target && motive('further', 'why.noHesitation'),
    obeys,
  ];
}

/** The answers to the questions that a charge raises. */
function inCharge(move: Move, step: BattalionStep & { unit: number; target: number }): Maybe[] {
  const { view, action, chance } = move;
  const [unit, target] = [unitOf(view, step.unit), unitOf(view, step.target)];
  const beaten = chance(
    unit,
    'outcome.recoilsHesitant',
    'outcome.recoilsShaken',
    'outcome.routed',
    'outcome.destroyed',
  );
  const repels = beaten > 0 && motive('chief', 'why.repels', { target: unit.id, values: { p: percent(beaten) } });
  switch (action.verb) {
    case 'square':
      return [motive('chief', 'why.form.square'), repels];
    case 'volley':
      return [...volley(move, target, unit, 'pointBlank'), repels];
    case 'pursue':
      return [motive('chief', 'why.pursues', { target: target.id })];
    case 'rein-in':
      return [motive('chief', 'why.staysFormed')];
    case 'forgo': {
      const needed = spurtNeeded(view, unit, target);
      return [
        motive('chief', needed > 0 ? 'why.longRun' : 'why.poorCharge', { target: target.id, values: { needed } }),
      ];
    }
    default:
      return charging(move, unit, target);
  }
}

function finishing({ view, side, action }: Move): Maybe[] {
  if (action.verb === 'seal') {
    const count = forceOf(view, side).filter(({ chit }) => chit).length;
    return [motive('chief', 'why.ordersGiven', { values: { count } })];
  }
  if (action.verb === 'end')
    return [motive('chief', 'why.movesDone', { values: { count: laggardsOf(view, side).length } })];
  const count = nearestTargets(view, side).length;
  if (action.verb === 'fire-at-will') return [motive('chief', 'why.allFire', { values: { count } })];
  const fresh = nearestTargets(view, side).every(({ unit }) => !unitOf(view, unit).hasFired);
  return [action.verb === 'cease' && count > 0 && fresh && motive('chief', 'why.keepsVolley')];
}

export function motives(move: Move): Maybe[] {
  const { view, after, action } = move;
  const step = move.step as BattalionStep;
  if (step.kind === 'declare' || step.kind === 'receive' || step.kind === 'pursue') return inCharge(move, step);
  if (action.unit === undefined) return finishing(move);
  const unit = unitOf(view, action.unit);
  const units = unit.type === 'brigadier' ? membersOf(view, unit).filter((one) => !isRouted(one)) : [unit];
  const changed = units.filter(({ id, formation, facing }) => {
    const later = unitOf(after, id);
    return later.formation !== formation || later.facing !== facing;
  });
  switch (action.verb) {
    case 'fire':
      return volley(move, unit, unitOf(view, action.target));
    case 'order-charge':
      return charging(move, leaderOf(view, action), unitOf(view, action.target));
    case 'order-hold':
    case 'order-move':
      return ordering(move, unit, units);
    case 'turn':
    case 'wheel':
      return facing(move, changed[0] ?? unit);
    case 'form':
    case 'deploy':
      return forming(move, changed[0] ?? unit);
    case 'reform':
      return [motive('chief', 'why.reforms')];
    case 'advance':
      return [...lying(move, units), motive('further', 'why.together')];
    case 'place':
      return [...(isCommander(unit) ? commanding(move, unit) : []), ...lying(move, units)];
    case 'move':
      return isCommander(unit) ? commanding(move, unit) : [...closing(move, unit), ...lying(move, units)];
    default:
      return [];
  }
}
