import { useMemo } from 'preact/hooks';
import { COUNTER_BOUNDS, drawCounter } from '../../src/art/pieces/counter.ts';
import type { Counter } from '../../src/board/pieces.ts';
import type { Playbill } from '../../src/match/playbill.ts';
import { coloursFor } from '../common/backdrop.ts';
import { Picture } from '../common/picture.tsx';
import { language, settings } from '../settings.ts';
import { ui, wordingWith } from '../texts/index.ts';

/** A ruleset in a few sentences, with a key to its counters and the scenario's grades of victory. */
export function Primer({ playbill }: { playbill: Playbill }) {
  const words = wordingWith(playbill.texts);
  const samples = useMemo(() => samplesOf(playbill), [playbill, language.value, settings.colours.value]);
  return (
    <section class="primer">
      <h2>{ui('briefing.rules')}</h2>
      <p>{words.word('ruleset.primer')}</p>
      <p>{words.word('ruleset.counters')}</p>
      <ul class="counter-key">
        {samples.map(({ key, shapes }) => (
          <li key={key}>
            <Picture shapes={shapes} bounds={COUNTER_BOUNDS} fit="contain" label={words.word(key)} />
            <small aria-hidden="true">{words.word(key)}</small>
          </li>
        ))}
      </ul>
      <p>{ui('standing.margins', playbill.margins)}</p>
    </section>
  );
}

/** For a scenario that shows no counter face up. */
const PLAIN: Counter = {
  id: 0,
  side: 0,
  at: 0,
  name: '',
  symbol: 'infantry',
  figures: [],
  rank: 0,
  badges: [],
  faceDown: false,
  spent: false,
  carrier: null,
};

/** One of the scenario's own counters, in each state that can show. */
function samplesOf(playbill: Playbill) {
  const { setUp, samples } = playbill;
  const model = setUp.counters.find(({ faceDown, staff }) => !faceDown && !staff) ?? PLAIN;
  return samples.map(({ key, look }) => ({
    key,
    shapes: drawCounter({ ...model, badges: [], ...look }, coloursFor(playbill)[model.side], language.value),
  }));
}
