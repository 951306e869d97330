import { times } from '../../src/art/drawing/geometry.ts';
import type { Pair } from '../../src/board/basics.ts';
import type { Share, Spread } from '../../src/lab/results.ts';
import { inColour } from '../common/backdrop.ts';
import { ui } from '../texts/index.ts';
import { EVEN } from './verdict.ts';
import { between, percent } from './words.ts';

// The charts are laid out in shares of their width, so their lettering keeps its size.

const along = (share: number) => `${(100 * share).toFixed(2)}%`;
const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

/** What the second side's bars are ruled with. Once on a page is enough. */
export const Hatching = () => (
  <svg class="unseen" aria-hidden="true">
    <pattern id="hatching" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(30)">
      <rect width="1.6" height="7" fill="#f5eedc" opacity="0.55" />
    </pattern>
  </svg>
);

interface Box {
  x: string;
  width: string;
  y: string;
  height: string;
}

const Bar = ({ hatched, ...box }: Box & { hatched?: boolean }) => (
  <>
    <rect class="bar" {...box} />
    {hatched && <rect fill="url(#hatching)" {...box} />}
  </>
);

export interface ShareRow {
  label: string;
  share: Share;
  colour?: string;
  hatched?: boolean;
}

/** Bars from 0 to 100%, each with its confidence interval. With `band`, the stretch that counts as even is shaded. */
export function ShareChart({ rows, band }: { rows: ShareRow[]; band?: boolean }) {
  return (
    <div class="share-chart">
      {rows.map(({ label, share, colour, hatched }, index) => (
        <div key={index} style={colour && inColour(colour)}>
          <span>{label}</span>
          <svg
            role="img"
            aria-label={ui('lab.share', {
              label,
              share: percent(share.share),
              low: percent(share.low),
              high: percent(share.high),
            })}
          >
            {band && <rect class="band" x={along(EVEN.low)} width={along(EVEN.high - EVEN.low)} height="100%" />}
            {QUARTERS.map((at) => (
              <line key={at} class={at === 0.5 ? 'half' : 'grid'} x1={along(at)} x2={along(at)} y2="100%" />
            ))}
            <Bar x="0" width={along(share.share)} y="18%" height="64%" hatched={hatched} />
            {['halo', 'whisker'].map((kind) => (
              <g key={kind} class={kind}>
                <line x1={along(share.low)} x2={along(share.high)} y1="50%" y2="50%" />
                <line x1={along(share.low)} x2={along(share.low)} y1="34%" y2="66%" />
                <line x1={along(share.high)} x2={along(share.high)} y1="34%" y2="66%" />
              </g>
            ))}
          </svg>
          <b aria-hidden="true">{percent(share.share)}</b>
          <small aria-hidden="true">{between(share)}</small>
        </div>
      ))}
      <svg class="axis" aria-hidden="true">
        {[0, 0.5, 1].map((at) => (
          <text key={at} x={along(at)} y="1em">
            {percent(at)}
          </text>
        ))}
      </svg>
    </div>
  );
}

/** The first side's share from the left, the second's from the right, and what neither has between them. */
export function TugOfWar({ shares, colours, label }: { shares: Pair<number>; colours: Pair<string>; label: string }) {
  return (
    <svg role="img" aria-label={label}>
      <rect class="ground" width="100%" height="100%" />
      {shares.map((share, side) => (
        <g key={side} style={inColour(colours[side] ?? '')}>
          <Bar x={along(side * (1 - share))} width={along(share)} y="0" height="100%" hatched={side === 1} />
        </g>
      ))}
    </svg>
  );
}

const MOST_COLUMNS = 24;
const MOST_LABELS = 9;

interface HistogramProps {
  title: string;
  spread: Spread;
  /** The values at the two ends, which charts that stand side by side have in common. */
  range: Pair<number>;
  colour?: string;
  hatched?: boolean;
}

/** How many battles had each value, with a pointer at the mean. */
export function Histogram({ title, spread, range: [from, to], colour, hatched }: HistogramProps) {
  const step = Math.ceil((to - from + 1) / MOST_COLUMNS);
  const count = Math.floor((to - from) / step) + 1;
  const columns = times(count, (index) => {
    const within = spread.counts.filter(({ value }) => Math.floor((value - from) / step) === index);
    const first = from + index * step;
    const name = step === 1 ? String(first) : `${first}–${first + step - 1}`;
    return { first, name, games: within.reduce((sum, { games }) => sum + games, 0) };
  });
  const tallest = Math.max(...columns.map(({ games }) => games));
  const said = columns.map(({ name, games }) => ui('lab.column', { name, games }));
  const { least, most } = spread;
  const summary = ui('lab.spread', { mean: spread.mean, least, most, range: most - least });
  const mean = along((spread.mean - from + 0.5) / step / count);
  return (
    <figure class="spread" style={colour && inColour(colour)}>
      <figcaption>
        <b>{title}</b> <small>{summary}</small>
      </figcaption>
      <svg role="img" aria-label={said.filter((_, index) => columns[index]?.games).join('; ')}>
        {columns.map(({ first, games }, index) => {
          const [middle, height] = [along((index + 0.5) / count), (0.66 * games) / tallest];
          return (
            <g key={first}>
              <title>{said[index]}</title>
              <Bar
                x={along((index + 0.1) / count)}
                width={along(0.8 / count)}
                y={along(0.76 - height)}
                height={along(height)}
                hatched={hatched}
              />
              {index % Math.ceil(count / MOST_LABELS) === 0 && (
                <text x={middle} y="97%">
                  {first}
                </text>
              )}
            </g>
          );
        })}
        <line class="base" x2="100%" y1="76%" y2="76%" />
        <line class="half" x1={mean} x2={mean} y2="80%" />
      </svg>
    </figure>
  );
}
