import { useMemo } from 'preact/hooks';
import { COUNTER_BOUNDS, drawCounter } from '../../../src/art/pieces/counter.ts';
import type { Counter } from '../../../src/board/pieces.ts';
import { Picture } from '../../common/picture.tsx';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

export function UnitCard() {
  const { pointer, scene } = useBattle();
  const counter = scene.counters.find(({ id }) => id === pointer.featured.value);
  return (
    <section class="unit-card" tabIndex={0} aria-label={ui('card.label')}>
      {counter ? <Card counter={counter} /> : <p class="faint">{ui('card.none')}</p>}
    </section>
  );
}

function Card({ counter }: { counter: Counter }) {
  const { table, pointer, words } = useBattle();
  const { colours, language } = table.backdrop;
  const colour = colours[counter.side];
  const shapes = useMemo(() => drawCounter(counter, colour, language), [JSON.stringify(counter), colour, language]);
  const name = words.unit(counter.faceDown ? -1 : counter.id);
  const report = pointer.report.value;
  return (
    <>
      <header>
        <Picture shapes={shapes} bounds={COUNTER_BOUNDS} fit="contain" label={name} />
        <h2>
          {name}
          <small>{words.place(counter.at)}</small>
        </h2>
      </header>
      {counter.faceDown ? (
        <p class="faint">{ui('card.marker')}</p>
      ) : (
        <dl class="facts">
          {(report?.unit === counter.id ? report.facts : []).map(({ label, value }) => (
            <div key={label.key}>
              <dt>{words.say(label)}</dt>
              <dd>{words.say(value)}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
