import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Pair, Side, Text } from '../../src/board/basics.ts';
import type { Seat } from '../../src/match/match.ts';
import { LEVELS, type Level } from '../../src/texts/levels.ts';
import { inColour } from '../common/backdrop.ts';
import { Segments } from '../controls/choices.tsx';
import { change, settings } from '../settings.ts';
import { ui, written } from '../texts/index.ts';

/** A player against the computer, at the level that was last chosen. */
export const usualSeats = (): Pair<Seat> => ['human', settings.level.value];

interface SeatChoiceProps {
  side: Side;
  name: Text;
  seats: Signal<Pair<Seat>>;
  colour: string;
  /** More about the side. */
  children?: ComponentChildren;
}

/** Who plays one side, and how well if it is the computer. */
export function SeatChoice({ side, name, colour, seats, children }: SeatChoiceProps) {
  const chosen = seats.value[side];
  const seat = (one: Seat) => (seats.value = side === 0 ? [one, seats.value[1]] : [seats.value[0], one]);
  const setLevel = (level: Level) => {
    seat(level);
    void change({ level });
  };
  return (
    <section class="side-briefing" style={inColour(colour)}>
      <header>
        <h2>{written(name)}</h2>
        <Segments
          label={ui('briefing.playedBy', { side: written(name) })}
          among={['human', 'computer']}
          chosen={chosen === 'human' ? 'human' : 'computer'}
          called={(who) => ui(`seat.${who}`)}
          onChoose={(who) => seat(who === 'human' ? 'human' : settings.level.value)}
        />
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
      {children}
    </section>
  );
}
