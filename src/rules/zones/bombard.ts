import type { Space } from '../../board/board.ts';
import { diceReaching } from '../../engine/dice/dice.ts';
import type { Strength } from '../../engine/script/script.ts';
import { hitZone } from './fire.ts';
import { dieFor } from './rolls.ts';
import type { ZoneBattle, ZoneSteps } from './state.ts';

/** Groups fall back only when every zone has had its shells, so that none is caught twice. */
export function bombard(battle: ZoneBattle, zones: readonly Space[], strength: Strength): void {
  battle.next(...zones.map((at) => ({ kind: 'bombard' as const, at, strength })), { kind: 'fallBacks' });
}

export const bombardSteps: ZoneSteps<'bombard'> = {
  /** A battery's salvo that needs no adjusting, and spares the zones around. */
  bombard: {
    run(battle, { at, strength }) {
      const { tables } = battle.position;
      const needs = tables.adjust.target;
      battle.log?.add({ type: 'action', key: 'act.bombard', at });
      const hits = battle.roll({
        key: 'roll.bombard',
        die: dieFor(tables, 'average'),
        dice: [tables.bombard[strength]],
        needs,
        fold: diceReaching(needs.value),
      });
      battle.next(...hitZone(battle, at, hits, true, null));
    },
  },
};
