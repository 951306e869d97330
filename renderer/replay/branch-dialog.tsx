import { useSignal } from '@preact/signals';
import { type Pair, SIDES, type Side } from '../../src/board/basics.ts';
import type { Seat } from '../../src/match/match.ts';
import type { BranchDice } from '../../src/match/replay/branch.ts';
import { useBattle } from '../battle/context.ts';
import { SeatChoice } from '../briefing/seat-choice.tsx';
import { Footer, Modal } from '../controls/modal.tsx';
import { branchOff } from '../navigation.ts';
import { settings } from '../settings.ts';
import { ui } from '../texts/index.ts';
import type { Reel } from './reel.ts';

/** Who plays each side from here on, and with what dice. */
export function BranchDialog({ reel, onClose }: { reel: Reel; onClose(): void }) {
  const { table } = useBattle();
  const { opening, playbill, backdrop } = table;
  const mover = table.isWatched ? (reel.bearing.choice?.side ?? 0) : null;
  const seatOf = (side: Side): Seat => {
    const seat = side === mover ? 'human' : opening.seats[side];
    return seat === 'random' ? settings.level.value : seat;
  };
  const seats = useSignal<Pair<Seat>>([seatOf(0), seatOf(1)]);
  // Dice that people threw cannot be thrown again.
  const offered: BranchDice[] = table.cup.dice.value === 'seeded' ? ['same', 'fresh', 'typed'] : ['fresh', 'typed'];
  const dice = useSignal<BranchDice>(table.cup.dice.value === 'typed' && !opening.lesson ? 'typed' : 'fresh');
  const start = (event: Event) => {
    event.preventDefault();
    onClose();
    void branchOff({ seats: seats.value, dice: dice.value });
  };
  return (
    <Modal title={ui('branch.title')} size="narrow" onClose={onClose}>
      <form class="form" onSubmit={start}>
        <p>{ui('branch.body')}</p>
        {SIDES.map((side) => (
          <SeatChoice
            key={side}
            side={side}
            name={playbill.sides[side].name}
            colour={backdrop.colours[side]}
            seats={seats}
          />
        ))}
        {reel.bearing.guarded && (
          <p>
            <strong>{ui('branch.secrets')}</strong>
          </p>
        )}
        <fieldset class="form">
          <legend>{ui('branch.dice')}</legend>
          {offered.map((kind) => (
            <label key={kind} class="switch">
              <input type="radio" name="dice" checked={dice.value === kind} onChange={() => (dice.value = kind)} />
              {ui(`branch.dice.${kind}`)}
            </label>
          ))}
        </fieldset>
        <Footer verb={ui('branch.start')} onClose={onClose} />
      </form>
    </Modal>
  );
}
