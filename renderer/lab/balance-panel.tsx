import type { Offer, Shares } from '../../src/lab/results.ts';
import { tweakInWords } from '../../src/scenario/edit/tweaks.ts';
import { Section } from '../controls/fields.tsx';
import { nameOfSide } from '../editor/fields/units.tsx';
import { showEditor } from '../navigation.ts';
import { ui } from '../texts/index.ts';
import { ShareChart } from './charts.tsx';
import type { Lab } from './lab.ts';
import { verdictInWords } from './words.ts';

export function BalancePanel({ lab }: { lab: Lab }) {
  const job = lab.job.value?.kind === 'balance' ? lab.job.value : null;
  const advice = job ? null : lab.advice.value;
  const measured = job?.state.value.balancing?.baseline;
  const ladders = lab.bench.outfit.unitFields.filter(({ ladder }) => ladder).length;
  const isSlow = lab.terms.value.players.some((player) => player === 'search' || player === 'deep');
  return (
    <Section title={ui('balance.title')}>
      <p class="caveat">{ui('balance.caveat')}</p>
      {!advice && <p>{ui('balance.about', { ladders })}</p>}
      {measured && <p class="verdict">{verdictInWords(lab.bench, measured)}</p>}
      {advice && <Counsel lab={lab} advice={advice} />}
      {isSlow && <p class="about">{ui('balance.slow')}</p>}
      <button
        type="button"
        class={advice ? undefined : 'primary'}
        aria-disabled={!lab.isReady.value}
        onClick={() => lab.balance()}
      >
        {ui(job ? 'balance.working' : advice ? 'balance.again' : 'balance.go')}
      </button>
    </Section>
  );
}

function Counsel({ lab, advice }: { lab: Lab; advice: NonNullable<Lab['advice']['value']> }) {
  const { bench } = lab;
  const { verdict, baseline, offers, tried, games } = advice;
  const isCurrent = advice.draft === bench.whole.value;
  const applied = advice.applied?.draft === bench.whole.value ? advice.applied.offer : null;
  const rowOf = (label: string, { split }: Shares, colour?: string) => ({ label, share: split, colour });
  const anyDecided = baseline.draws.count < baseline.games;
  const asItIs = rowOf(ui('balance.before'), baseline);
  const chartOf = (offer: Offer) => [asItIs, rowOf(ui('balance.after'), offer.shares, bench.colours.value[0])];
  const apply = (offer: Offer) => {
    lab.apply(offer);
    if (isCurrent && lab.from === 'start') showEditor(bench);
  };
  if (verdict === 'cancelled') return <p class="verdict">{ui('balance.cancelled')}</p>;
  return (
    <>
      {!isCurrent && !applied && (
        <p class="stale" role="status">
          <b>{ui('lab.stale')}</b> {ui('balance.stale')}
        </p>
      )}
      <p class="verdict">{ui(`balance.${verdict}`)}</p>
      {anyDecided && <p class="about">{ui('balance.chart', { side: nameOfSide(bench, 0) })}</p>}
      {anyDecided && offers.length === 0 && <ShareChart band rows={[asItIs]} />}
      {offers.map((offer, index) => (
        <div class="card lab-offer" key={index} data-applied={offer === applied}>
          <header>
            <ul id={`offer-${index}`}>
              {offer.tweaks.map((tweak, line) => (
                <li key={line}>{tweakInWords(tweak, bench.words.value)}</li>
              ))}
            </ul>
            <button
              type="button"
              class={index === 0 && isCurrent ? 'primary' : undefined}
              aria-describedby={`offer-${index}`}
              aria-disabled={!isCurrent}
              onClick={() => apply(offer)}
            >
              {offer === applied ? `✓ ${ui('balance.applied')}` : ui('balance.apply')}
            </button>
          </header>
          <ShareChart band rows={chartOf(offer)} />
        </div>
      ))}
      <p class="about">
        {ui('balance.tried', { tried, games })}
        {offers[0] && ` ${ui('balance.confirmed', { games: offers[0].shares.games })}`}
      </p>
    </>
  );
}
