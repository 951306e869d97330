import type { Signal } from '@preact/signals';
import type { Pair, Side, Text } from '../../src/board/basics.ts';
import type { Seat } from '../../src/match/match.ts';
import { ui, written } from '../texts/index.ts';

const OFFERED_SEATS = ['human', 'scripted'] as const;

/** Who plays one side. */
export function SeatChoice({ side, name, seats }: { side: Side; name: Text; seats: Signal<Pair<Seat>> }) {
  const seat = (chosen: Seat) => (seats.value = side === 0 ? [chosen, seats.value[1]] : [seats.value[0], chosen]);
  return (
    <div class="segments" role="radiogroup" aria-label={ui('briefing.playedBy', { side: written(name) })}>
      {OFFERED_SEATS.map((offered) => (
        <label key={offered}>
          <input
            type="radio"
            name={`seat-${side}`}
            checked={seats.value[side] === offered}
            onChange={() => seat(offered)}
          />
          {ui(`seat.${offered}`)}
        </label>
      ))}
    </div>
  );
}
