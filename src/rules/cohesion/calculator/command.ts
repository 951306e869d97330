import { situation } from '../../../engine/calculator/layout.ts';
import { whole } from '../../../engine/fields.ts';
import type { Field, Fight } from '../state.ts';
import { turnSteps } from '../turn.ts';
import { MOST_MARKERS, UNIT_FIELDS } from '../unit.ts';
import { type Figurant, procedure, stage } from './stage.ts';

const bonus = whole(0, 3).default(0);
const morale = whole(-2, 1).default(0);

const chiefWith = (value: number, side: 0 | 1): Figurant => ({
  role: 'chief',
  side,
  at: side,
  type: 'chief',
  bonus: value,
});

/** A commander, and a formation of six in the state that gives it this morale. */
function formation(rules: Parameters<typeof stage>[0], spirit: number, staff: Figurant[]): Field {
  const units = [0, 1, 2, 3, 4, 5].map((at): Figurant => ({ role: 'unit', side: 0, at, commander: 'commander' }));
  const position = stage(rules, [...staff, ...units]);
  const losses = spirit === 0 ? 1 : spirit < 0 ? 1 - spirit : 0;
  for (const unit of position.units.slice(staff.length, staff.length + losses))
    Object.assign(unit, spirit < 0 ? { status: 'routed', fate: 'lost' } : { status: 'disordered' });
  return position;
}

const COMMANDER: Figurant = { role: 'commander', side: 0, at: 0, type: 'commander' };
const STANCES = ['attack', 'defence', 'retreat'];

function outcomeIn({ state }: Field): string {
  if (state.active === null) return 'failed';
  return state.stance === 'free' ? 'activated' : state.stance;
}

const activation = procedure(
  { command: UNIT_FIELDS.command, chief: bonus, marker: whole(0, MOST_MARKERS).default(0), morale },
  {
    parts: [{ role: 'commander', seat: 'subject', keys: ['command', 'marker:markers'] }, situation('chief', 'morale')],
    gauges: {
      outcome: { called: 'activation', of: 'subject', scale: ['activated', 'attack', 'defence', 'failed', 'retreat'] },
    },
  },
  ({ command, chief, marker, morale }, rules) => ({
    position: formation(rules, morale, [{ ...COMMANDER, command, markers: marker }, chiefWith(chief, 0)]),
    begin: (battle) => battle.next({ kind: 'activation', unit: 0 }),
    verdict: (after) => ({ outcome: outcomeIn(after) }),
  }),
);

const personal = procedure(
  { morale },
  { parts: [situation('morale')], gauges: { outcome: { called: 'activation', scale: STANCES } } },
  ({ morale }, rules) => ({
    position: formation(rules, morale, [COMMANDER]),
    begin: (battle) => battle.next({ kind: 'personal', unit: 0 }),
    verdict: (after) => ({ outcome: outcomeIn(after) }),
  }),
);

const WINNERS = ['blue', 'red'];

/** One throw for each side. After a tie it is for the players to throw again. */
const initiative = procedure(
  { blue: bonus, red: bonus },
  { parts: [situation('blue', 'red')], gauges: { winner: {} } },
  ({ blue, red }, rules) => ({
    position: stage(rules, [chiefWith(blue, 0), chiefWith(red, 1)]),
    begin(battle: Fight) {
      if ('run' in turnSteps.initiative) turnSteps.initiative.run(battle, { kind: 'initiative' });
      battle.position.agenda = [];
    },
    verdict: ({ state }) => ({ winner: WINNERS[state.initiative ?? -1] ?? 'none' }),
  }),
);

export const command = { activation, personal, initiative };
