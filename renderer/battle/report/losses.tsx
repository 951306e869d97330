import { useMemo } from 'preact/hooks';
import { COUNTER_BOUNDS, drawCounter } from '../../../src/art/pieces/counter.ts';
import type { Counter } from '../../../src/board/pieces.ts';
import type { Muster } from '../../../src/match/report/report.ts';
import { Picture } from '../../common/picture.tsx';
import { ui, written } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

const FATES = ['lost', 'shaken', 'exited', 'withdrawn'] as const;
/** Any more are only named. */
const MOST_PICTURED = 16;

/** What became of one side's units. */
export function Losses({ muster }: { muster: Muster }) {
  const { alternative } = muster;
  const lost = muster.lost.length;
  return (
    <div class="losses">
      {alternative && (
        <p data-alternative>
          {ui('report.alternative', { name: written(alternative.name) || String(alternative.number) })}
        </p>
      )}
      <h3>{lost > 0 ? ui('report.toll', { lost, fielded: muster.fielded }) : ui('result.noLosses')}</h3>
      {FATES.filter((fate) => muster[fate].length > 0).map((fate) => (
        <div key={fate} data-fate={fate}>
          <div class="counters" aria-hidden="true">
            {muster[fate].slice(0, MOST_PICTURED).map((counter) => (
              <Portrait key={counter.id} counter={counter} />
            ))}
          </div>
          <p>
            {ui(fate === 'lost' ? 'result.losses' : `report.${fate}`, {
              names: muster[fate].map(({ name }) => written(name)).join(', '),
            })}
          </p>
        </div>
      ))}
    </div>
  );
}

function Portrait({ counter }: { counter: Counter }) {
  const { colours, language } = useBattle().table.backdrop;
  const colour = colours[counter.side];
  const shapes = useMemo(() => drawCounter(counter, colour, language, { distant: true }), [counter, colour, language]);
  return <Picture shapes={shapes} bounds={COUNTER_BOUNDS} fit="contain" label={written(counter.name)} />;
}
