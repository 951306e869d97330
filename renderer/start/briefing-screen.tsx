import { useSignal } from '@preact/signals';
import type { Listing } from '../../electron/api.ts';
import { type Pair, SIDES, type Side } from '../../src/board/basics.ts';
import type { Seat } from '../../src/match/match.ts';
import { needsCoach, show, startBattle } from '../navigation.ts';
import { coloursFor, inColour } from '../shared/backdrop.ts';
import { Primer } from '../shared/primer.tsx';
import { Prose } from '../shared/prose.tsx';
import { ui, written } from '../texts/index.ts';
import { MapPicture } from './map-picture.tsx';
import { Record } from './record.tsx';

const OFFERED_SEATS: Seat[] = ['human', 'scripted'];

export function BriefingScreen({ listing }: { listing: Listing }) {
  const { scenario, playbill } = listing;
  const coached = useSignal(needsCoach(playbill));
  const seats = useSignal<Pair<Seat>>(['human', 'scripted']);
  const seed = useSignal('');
  const seat = (side: Side, chosen: Seat) =>
    (seats.value = side === 0 ? [chosen, seats.value[1]] : [seats.value[0], chosen]);
  const start = (event: Event) => {
    event.preventDefault();
    void startBattle(
      { scenario, seats: seats.value, ...(seed.value !== '' && { seed: Number(seed.value) }) },
      coached.value,
    );
  };
  return (
    <main class="briefing">
      <div class="briefing-map">
        <button type="button" onClick={() => show({ name: 'start' })}>
          ‹ {ui('briefing.back')}
        </button>
        <MapPicture playbill={playbill} fit="contain" />
      </div>
      <form class="paper" onSubmit={start}>
        <div class="pages">
          <h1>{written(playbill.title)}</h1>
          <p class="subtitle">{written(playbill.subtitle)}</p>
          <Prose text={playbill.briefing} />
          {SIDES.map((side) => {
            const { name, briefing } = playbill.sides[side];
            return (
              <section key={side} class="side-briefing" style={inColour(coloursFor(playbill)[side])}>
                <header>
                  <h2>{written(name)}</h2>
                  <div class="segments" role="radiogroup" aria-label={ui('briefing.playedBy', { side: written(name) })}>
                    {OFFERED_SEATS.map((offered) => (
                      <label key={offered}>
                        <input
                          type="radio"
                          name={`seat-${side}`}
                          checked={seats.value[side] === offered}
                          onChange={() => seat(side, offered)}
                        />
                        {ui(`seat.${offered}`)}
                      </label>
                    ))}
                  </div>
                </header>
                {/* With two players, each reads their own during the battle. */}
                {seats.value[side] === 'human' && seats.value.includes('scripted') && <Prose text={briefing} />}
              </section>
            );
          })}
          <Record listing={listing} />
          <Primer playbill={playbill} />
          {playbill.author && <p class="byline">{ui('briefing.by', { author: playbill.author })}</p>}
        </div>
        <footer>
          <label>
            {ui('briefing.seed')}
            <input
              type="number"
              min={0}
              max={2 ** 52}
              step={1}
              placeholder={ui('briefing.anySeed')}
              onInput={({ currentTarget }) => (seed.value = currentTarget.value)}
            />
          </label>
          {seats.value.includes('human') && (
            <label class="switch">
              <input
                type="checkbox"
                checked={coached.value}
                onChange={({ currentTarget }) => (coached.value = currentTarget.checked)}
              />
              {ui('coach.wanted')}
            </label>
          )}
          <button type="submit" class="primary">
            {ui(seats.value.includes('human') ? 'briefing.start' : 'briefing.watch')}
          </button>
        </footer>
      </form>
    </main>
  );
}
