import { otherSide, type Side } from '../../board/basics.ts';
import { D6, type Roll, SUMMED } from '../../engine/dice/dice.ts';
import { applying, type Figure, sum } from '../../engine/figures.ts';
import { isPresent, unitOf } from '../../engine/position.ts';
import { chiefOf, leadersOf, moraleOf, partyOf } from './formation.ts';
import { type Field, type Fight, STANCES, type Steps } from './state.ts';
import { times } from './tables.ts';
import { allowanceOf, isTroops, MOST_MARKERS, NEW_ACTIVATION, type Piece } from './unit.ts';

export const untriedOf = (position: Field, side: Side): Piece[] =>
  leadersOf(position, side).filter(({ tried }) => !tried);

export const commandValueOf = ({ tables }: Field, leader: Piece): Figure =>
  isTroops(leader) ? tables.command.alone : { id: 'activation.command', value: leader.command, origin: 'printed' };

/** The results of a try, from 0. */
export const TRIES = ['failed', 'activated', 'personal'] as const;

/** The chief's bonus is taken off the die, which comes to the same as adding it to the command value. */
export function activationRoll(position: Field, leader: Piece): Roll {
  const { activation, dice } = position.tables;
  const bonus = chiefOf(position, leader.side, leader.at)?.bonus ?? 0;
  const needs = commandValueOf(position, leader);
  const modifiers = applying(
    bonus > 0 && { id: 'activation.chief', value: -bonus, origin: 'printed' },
    times(activation.marker, leader.markers),
  );
  return {
    key: 'roll.activation',
    unit: leader.id,
    die: D6,
    dice: [dice.activation],
    ...SUMMED,
    modifiers,
    needs,
    atMost: true,
    read: (total) => (total - sum(modifiers) >= activation.personal.value ? 2 : Number(total <= needs.value)),
    merit: (result) => [0, 2, 1][result] ?? 0,
  };
}

/** The result is an index into the stances. */
function personalRoll(position: Field, leader: Piece): Roll {
  const { personal, dice } = position.tables;
  return {
    key: 'roll.personal',
    unit: leader.id,
    die: D6,
    dice: [dice.personal],
    ...SUMMED,
    modifiers: applying(moraleOf(position, leader)),
    read: (total) => 1 + Number(total >= personal.defence.value) + Number(total >= personal.attack.value),
  };
}

/** A commander leaves with the last of his units, and a commander in chief with the last of his side's. */
export function dismissIdleStaff({ position: { units }, log }: Fight): void {
  for (const officer of units) {
    if (isTroops(officer) || !isPresent(officer)) continue;
    const serves = (unit: Piece) =>
      officer.type === 'chief' ? unit.side === officer.side && isTroops(unit) : unit.commander === officer.key;
    const command = units.filter(serves);
    if (command.length === 0 || command.some(isPresent)) continue;
    log?.add({ type: 'message', key: 'event.withdrawn', unit: officer.id, at: officer.at });
    officer.fate = 'withdrawn';
  }
}

export const activationSteps: Steps<'choose' | 'activation' | 'personal' | 'act' | 'actOver'> = {
  choose: {
    actions: (view, { side }) => [
      ...untriedOf(view, side).map(({ id }) => ({ verb: 'activate', unit: id })),
      { verb: 'pass' },
    ],
    prompt: () => ({ key: 'prompt.choose' }),
    /** A side with no formation left passes unasked. */
    answer(battle, { side }, { unit }) {
      const { position, log } = battle;
      const { state, tables } = position;
      const other = { kind: 'choose', side: otherSide(side) } as const;
      state.passes = unit === undefined ? state.passes + 1 : 0;
      if (unit !== undefined) return battle.next({ kind: 'activation', unit }, { kind: 'settle' }, other);
      if (untriedOf(position, side).length > 0) log?.add({ type: 'action', key: 'act.pass', side });
      if (state.passes < tables.command.passes.value && untriedOf(position, other.side).length > 0) battle.next(other);
    },
  },

  activation: {
    run(battle, { unit }) {
      const { position, log } = battle;
      const leader = unitOf(position, unit);
      log?.add({
        type: 'action',
        key: 'act.activate',
        unit,
        at: leader.at,
        values: { alone: String(isTroops(leader)) },
      });
      const result = TRIES[battle.roll(activationRoll(position, leader))];
      leader.tried = true;
      if (result === 'personal') return battle.next({ kind: 'personal', unit });
      if (result === 'activated') return battle.next({ kind: 'act', unit, stance: 'free' });
      leader.markers = Math.min(MOST_MARKERS, leader.markers + 1);
      log?.add({ type: 'effect', key: 'effect.marker', values: { markers: leader.markers } });
    },
  },

  personal: {
    run(battle, { unit }) {
      const { position, log } = battle;
      const { retreatBy, assaults, attack, defence } = position.tables.personal;
      const stance = STANCES[battle.roll(personalRoll(position, unitOf(position, unit)))] ?? 'defence';
      const values = { stance, hexes: retreatBy.value, assaults: assaults.value };
      log?.add({ type: 'effect', key: 'effect.stance', values, figure: stance === 'attack' ? attack : defence });
      battle.next({ kind: 'act', unit, stance });
    },
  },

  /** It marks its assaults, then each unit moves or fires, and then the assaults are fought. */
  act: {
    run(battle, { unit, stance }) {
      const { position } = battle;
      const leader = unitOf(position, unit);
      const { side } = leader;
      Object.assign(position.state, { active: unit, stance });
      leader.markers = 0;
      for (const one of partyOf(position, leader)) {
        one.acted = true;
        one.points = stance === 'defence' && !isTroops(one) ? 0 : allowanceOf(position.tables, one);
      }
      battle.next(
        ...(stance === 'free' || stance === 'attack' ? [{ kind: 'marking' as const, side }] : []),
        { kind: 'demand' },
        { kind: 'manoeuvre', side, unit: null, whole: false },
        { kind: 'movesOver' },
        { kind: 'assaults', side, all: false },
        { kind: 'actOver' },
      );
    },
  },

  actOver: {
    outsideOdds: true,
    run(battle) {
      const { position, log } = battle;
      for (const unit of position.units) {
        if (unit.mark && isPresent(unit)) log?.add({ type: 'action', key: 'act.lapse', unit: unit.id, at: unit.at });
        Object.assign(unit, NEW_ACTIVATION);
      }
      Object.assign(position.state, { active: null, stance: 'free' });
      dismissIdleStaff(battle);
    },
  },
};
