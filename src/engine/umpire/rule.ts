import { Battle } from '../battle.ts';
import { SeededDice } from '../dice/dice.ts';
import { type BattleEvent, Log, type Phrase } from '../events.ts';
import { clone, isPresent, type Position, unitOf } from '../position.ts';
import { cardsOf, tellChange } from '../script/alterations.ts';
import { isStillToSetUp } from '../script/deployment.ts';
import { isSetUp } from '../script/set-up.ts';
import { add, change, face, hide, hidingRefusal, move, remove, restore } from './forces.ts';
import { obstacle } from './obstacles.ts';
import { dropLapsed } from './overrulings.ts';
import { type Ruling, rulingSchema } from './rulings.ts';
import { act, allow, overrule, turn } from './sequence.ts';
import { dropStaleFaces, nameResult } from './throws.ts';

const IN_A_TURN: Ruling['do'][] = ['turn', 'allow', 'act', 'overrule'];

function carryOut(battle: Battle, ruling: Exclude<Ruling, { do: 'result' }>): Phrase | null {
  const { position } = battle;
  if (position.turn === 0 && IN_A_TURN.includes(ruling.do)) return { key: 'umpire.settingUp' };
  if (ruling.do === 'add') return add(battle, ruling);
  if (ruling.do === 'obstacle') return obstacle(battle, ruling);
  if (ruling.do === 'turn') return turn(battle, ruling);
  const unit = position.units[ruling.unit];
  if (!unit || (!isPresent(unit) && ruling.do !== 'restore')) return { key: 'umpire.noUnit' };
  const refusal = unit.hidden ? hidingRefusal(position, unit) : null;
  if (refusal) return refusal;
  switch (ruling.do) {
    case 'move':
      return move(battle, unit, ruling);
    case 'face':
      return face(battle, unit, ruling);
    case 'change':
      return change(battle, unit, ruling);
    case 'remove':
      return remove(battle, unit, ruling);
    case 'restore':
      return restore(battle, unit, ruling);
    case 'hide':
      return hide(battle, unit, ruling);
    case 'allow':
      return allow(battle, unit, ruling);
    case 'act':
      return act(battle, unit, ruling);
    case 'overrule':
      return overrule(battle, unit, ruling);
  }
}

/** All that the rules have against the units on the map, each in the umpire's words. */
function faultsOf(position: Position): (Phrase & { borne: boolean })[] {
  const { ruleset } = position;
  return position.units.filter(isPresent).flatMap((one) => {
    const [unit, objection] = [one.id, ruleset.objectionTo(position, one, one.at)];
    const flaws = ruleset.flawsOf(one, position).flatMap(({ field, cause: { key, values = {} }, doubt }) => {
      // A remark made of other remarks speaks of ids in a file.
      const plain = Object.values(values).every((value) => typeof value !== 'object');
      const phrase = plain
        ? { key, values: values as Phrase['values'] }
        : { key: 'umpire.badField', values: { field } };
      return doubt ? [] : { ...phrase, unit, borne: false };
    });
    const borne = objection !== null && ruleset.umpire.bears.includes(objection.key);
    return objection ? [...flaws, { key: `umpire.${objection.key}`, unit, borne }] : flaws;
  });
}

/** The enemy sees nothing of a side that has yet to set up. */
function keptFromTheEnemy(position: Position, event: BattleEvent): BattleEvent {
  const side = position.units[event.unit ?? -1]?.side;
  return side !== undefined && isStillToSetUp(position, side) ? { ...event, secret: side } : event;
}

/** Makes a ruling in a battle that is at rest. If it cannot stand, nothing changes and the reason is returned. */
export function rule(position: Position, log: Log, given: Ruling): Phrase | null {
  // As a saved battle will give it back, so that it plays the same then.
  const ruling = rulingSchema.safeParse(given).data;
  if (!ruling) return { key: 'umpire.unknown' };
  if (position.result) return { key: 'umpire.over' };
  if (ruling.do === 'result') return nameResult(position, ruling.result);
  const trial = clone(position);
  const told = new Log(trial);
  const battle = new Battle(trial, new SeededDice(trial), told);
  const refusal = carryOut(battle, ruling);
  if (refusal) return refusal;

  const known = new Set(faultsOf(position).map(({ key, unit }) => `${key} ${unit}`));
  const faults = faultsOf(trial).filter(({ key, unit }) => !known.has(`${key} ${unit}`));
  const unbearable = faults.find(({ borne }) => !borne);
  if (unbearable) return { key: unbearable.key, values: unbearable.values };
  if (ruling.do === 'change') {
    const [was = [], card = []] = [position, trial].flatMap((one) => cardsOf(one, [unitOf(one, ruling.unit)]));
    tellChange(told, ruling.unit, was, card);
  }
  // Said of another unit, it could tell the enemy what a marker is.
  const subject = told.events[0]?.unit;
  for (const { key, unit } of faults) if (unit === subject) told.add({ type: 'effect', key, unit });

  dropLapsed(trial);
  trial.ruleset.umpire.mend(battle, position);
  trial.agenda = trial.agenda.map((step) => (isSetUp(step) ? { ...step, hand: [] } : step));
  dropStaleFaces(trial, position);
  Object.assign(position, trial);
  log.events.push(...told.events.map((event) => keptFromTheEnemy(trial, event)));
  return null;
}
