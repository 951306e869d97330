import type { Listing } from '../../electron/host/library.ts';
import type { PastResult } from '../../electron/profile/results.ts';
import { past } from '../navigation.ts';
import { language } from '../settings.ts';
import { ui, written } from '../texts/index.ts';

const MOST_LISTED = 5;

const resultsOf = ({ key }: Listing) => past.value.results.filter(({ scenario }) => scenario === key);

/** How it went for a lone player; `shared` if there were two. */
function fortuneOf({ seats, winner }: PastResult) {
  if (seats.every((seat) => seat === 'human')) return 'shared';
  if (winner === null) return 'drawn';
  return seats[winner] === 'human' ? 'won' : 'lost';
}

/** For a scenario's card. */
export function Tally({ listing }: { listing: Listing }) {
  const alike = Map.groupBy(resultsOf(listing), fortuneOf);
  const parts = (['won', 'drawn', 'lost', 'shared'] as const).flatMap((fortune) => {
    const count = alike.get(fortune)?.length;
    return count ? ui(`record.${fortune}`, { count }) : [];
  });
  return parts.length === 0 ? null : <span class="tally">{parts.join(' · ')}</span>;
}

/** For its briefing: the latest first. */
export function Record({ listing }: { listing: Listing }) {
  const latest = resultsOf(listing).slice(-MOST_LISTED).reverse();
  const nameOf = (side: number) => written(listing.playbill.sides[side]?.name ?? '');
  if (latest.length === 0) return null;
  return (
    <section class="record">
      <h2>{ui('record.title')}</h2>
      <ul>
        {latest.map((result) => {
          const { battle, ended, seats, seed, winner, grade, points } = result;
          const verdict = winner === null ? ui('result.draw') : ui('result.won', { grade, side: nameOf(winner) });
          const who = ui(fortuneOf(result) === 'shared' ? 'record.two' : 'record.as', {
            side: nameOf(seats.indexOf('human')),
          });
          return (
            <li key={battle} data-fortune={fortuneOf(result)}>
              <b>{verdict}</b> {points.join('–')}
              <small>
                {[
                  who,
                  ...seats.flatMap((seat) =>
                    seat === 'human' ? [] : ui('record.against', { level: ui(`seat.${seat}`) }),
                  ),
                  new Date(ended).toLocaleDateString(language.value, { dateStyle: 'medium' }),
                  ui('record.seed', { seed: String(seed) }),
                ].join(' · ')}
              </small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
