import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Pair, Side, Text } from '../../src/board/basics.ts';
import type { Seat } from '../../src/match/match.ts';
import { LEVELS, type Level } from '../../src/texts/levels.ts';
import { change, settings } from '../settings.ts';
import { ui, written } from '../texts/index.ts';

/** A player against the computer, at the level that was last chosen. */
export const usualSeats = (): Pair<Seat> => ['human', settings.level.value];

interface SeatChoiceProps {
  side: Side;
  name: Text;
  seats: Signal<Pair<Seat>>;
  /** The side's heading. */
  children: ComponentChildren;
}

/** Who plays one side, and how well if it is the computer. */
export function SeatChoice({ side, name, seats, children }: SeatChoiceProps) {
  const chosen = seats.value[side];
  const seat = (one: Seat) => (seats.value = side === 0 ? [one, seats.value[1]] : [seats.value[0], one]);
  const setLevel = (level: Level) => {
    seat(level);
    void change({ level });
  };
  return (
    <>
      <header>
        {children}
        <div class="segments" role="radiogroup" aria-label={ui('briefing.playedBy', { side: written(name) })}>
          {[true, false].map((isHuman) => (
            <label key={isHuman}>
              <input
                type="radio"
                name={`seat-${side}`}
                checked={isHuman === (chosen === 'human')}
                onChange={() => seat(isHuman ? 'human' : settings.level.value)}
              />
              {ui(isHuman ? 'seat.human' : 'seat.computer')}
            </label>
          ))}
        </div>
      </header>
      {chosen !== 'human' && (
        <div class="level">
          <small id={`level-${side}`}>
            {ui(`seat.${chosen}.about`)} {ui('seat.fair')}
          </small>
          <select
            aria-label={ui('seat.level', { side: written(name) })}
            aria-describedby={`level-${side}`}
            value={chosen}
            onChange={({ currentTarget }) => setLevel(currentTarget.value as Level)}
          >
            {LEVELS.map((level, rank) => (
              <option key={level} value={level}>
                {ui(`seat.${level}`)} {'★'.repeat(rank + 1)}
              </option>
            ))}
          </select>
        </div>
      )}
    </>
  );
}
