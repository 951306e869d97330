import { item } from '../../board/basics.ts';
import type { Action } from '../../engine/actions.ts';
import type { Phrase } from '../../engine/events.ts';
import { unitOf } from '../../engine/position.ts';
import { passengersOf } from '../../engine/toolbox/passengers.ts';
import { launchCharge, troopsIn } from './charge.ts';
import { carry, isShotAtOnce } from './march.ts';
import type { Mover } from './mover.ts';
import { type Fight, partyNamed } from './state.ts';
import { dismount, leave, leaversOf, load, mount, mountersOf, unload } from './transport.ts';
import { foremostOf, type Piece } from './unit.ts';

function tell({ log }: Fight, key: string, who: readonly Piece[], more: Omit<Phrase, 'key'> = {}): void {
  log?.add({ type: 'action', key, ...partyNamed(who), at: item(who, 0).at, ...more });
}

/** What a party in hand can do, by verb. */
export const DEEDS: Record<string, (battle: Fight, mover: Mover, action: Action) => void> = {
  move(battle, mover, { to, path = [] }) {
    // The enemy may fire on riders before they get there, and is not told where they are bound.
    if (isShotAtOnce(mover.lead)) tell(battle, 'act.ride', mover.party, { values: { gait: mover.gait } });
    else tell(battle, 'act.move', mover.party, { at: to, values: { points: mover.follow(path) } });
    battle.next({ kind: 'stride', path });
  },

  charge(battle, { party, lead }, { to = lead.at, path = [] }) {
    tell(battle, 'act.charge', party, { at: to, target: foremostOf(troopsIn(battle.position, to, lead.side))?.id });
    launchCharge(battle, party, path);
  },

  advance(battle, mover, { to = mover.lead.at }) {
    tell(battle, 'act.advance', mover.party, { at: to, values: { melee: String(mover.isEnemyIn(to)) } });
    for (const unit of mover.party) unit.done = true;
    battle.position.state.party = [];
    carry(battle, mover.party, [to], 'march');
  },

  mount(battle, mover) {
    const riders = mountersOf(battle.position, mover);
    tell(battle, 'act.mount', riders);
    mount(battle, riders);
  },

  dismount(battle, { party }) {
    tell(battle, 'act.dismount', party);
    dismount(battle, party);
  },

  load(battle, { party, lead }, { unit }) {
    const passenger = unitOf(battle.position, unit);
    tell(battle, 'act.load', party, { target: unit, values: { type: passenger.type } });
    load(battle, lead, passenger);
  },

  unload(battle, { party, lead }) {
    tell(battle, 'act.unload', party, { target: passengersOf(battle.position, lead)[0]?.id });
    unload(battle, lead);
  },

  exit: (battle, mover) => leave(battle, leaversOf(battle.position, mover)),
};
