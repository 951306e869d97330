import { item } from '../board/basics.ts';
import type { Draft } from '../scenario/edit/draft.ts';
import type { Tweak } from '../scenario/edit/tweaks.ts';
import { lightened } from '../scenario/review-pool.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { Crew } from './crew.ts';
import { tweaked } from './proposals.ts';
import type { Advice, BalanceProgress, Offer, Series, Share, Shares, Watch } from './results.ts';
import { sharesOf, spreadOf } from './summary.ts';
import { addTo, type Tally } from './tally.ts';

/** `games` are those that measure the scenario, and that confirm each offer. */
export type BalanceTerms = Pick<Series, 'players' | 'seed' | 'budget'> & { games?: number };

/** So many give a share to within five points. */
export const BALANCE_GAMES = 400;
const MOST_TWEAKS = 3;
const MOST_OFFERS = 3;
/** In screening, the share of `games` that a version has played by the end of each round. Half drop out after each. */
const ROUNDS = [1 / 16, 1 / 8, 1 / 4, 1 / 2];

// How far from even, as a share of the decided games.
const EVEN = 0.1;
/** Chance may add some to what was measured, so the search aims nearer. */
const AIM = 0.05;
/** A smaller change is better than one that is a little more even. */
const COST_OF_A_TWEAK = 0.02;
/** An even battle is drawn more often, but one that nobody can win is not what was asked for. */
const MORE_DRAWS_ALLOWED = 0.15;
const NEARLY_ALL = 0.9;

/** The scenario with some changes, and its games so far. */
interface Trial {
  tweaks: Tweak[];
  draft: Draft;
  tally: Tally;
}

const gapOf = ({ split }: Shares) => Math.abs(split.share - 0.5);

function unevenness(shares: Shares, baseline: Shares): number {
  return gapOf(shares) + Math.max(0, shares.draws.share - baseline.draws.share - MORE_DRAWS_ALLOWED);
}

/** Newcombe's test, which is on the safe side for games on the same seeds. */
function differ(a: Share, b: Share): boolean {
  const [low, high] = a.share < b.share ? [a, b] : [b, a];
  return high.share - low.share > Math.hypot(high.share - high.low, low.high - low.share);
}

class Balancer {
  private baseline: Shares | null = null;
  private progress: Omit<BalanceProgress, 'baseline'> = { stage: 'measuring', depth: 0, done: 0, of: 0 };
  /** Each stage has seeds of its own, which start with this game of the series. */
  private firstGame = 0;
  private tried = 0;
  private played = 0;

  constructor(
    private readonly crew: Crew<BalanceProgress>,
    private readonly draft: Draft,
    private readonly terms: BalanceTerms & { games: number },
  ) {}

  async advise(): Promise<Advice> {
    const baseline = item(await this.measure('measuring', 0, [[]]), 0);
    this.baseline = baseline;
    if (baseline.draws.share > NEARLY_ALL) return this.advice('undecided', baseline);
    if (isWithin(AIM, gapOf(baseline))) return this.advice('even', baseline);

    let finalists: Trial[] = [];
    let [made, shares]: [Tweak[], Shares] = [[], baseline];
    for (let depth = 1; depth <= MOST_TWEAKS; depth++) {
      const favoured = shares.split.share > 0.5 ? 0 : 1;
      const proposals = (await this.crew.ask('propose', { draft: this.draft, made, favoured })) ?? [];
      const survivors = await this.screen(
        depth,
        proposals.map((tweak) => [...made, tweak]),
        baseline,
      );
      finalists = ranked([...finalists, ...survivors], baseline);
      const [best] = survivors;
      if (!best) break;
      [made, shares] = [best.tweaks, sharesOf(best.tally)];
      if (depth === MOST_TWEAKS || unevenness(shares, baseline) > AIM) continue;
      const advice = await this.confirm(depth, finalists);
      if (advice.verdict !== 'nearer' && advice.verdict !== 'stuck') return advice;
    }
    return this.confirm(made.length, finalists);
  }

  /** Successive halving: gives the best few, the best first. */
  private async screen(depth: number, changes: Tweak[][], baseline: Shares): Promise<Trial[]> {
    let trials = changes.map((tweaks) => this.trialOf(tweaks));
    const ends = ROUNDS.map((share) => Math.ceil(share * this.terms.games));
    const rounds = ends.map((to, round) => ({
      from: ends[round - 1] ?? 0,
      to,
      field: Math.min(trials.length, Math.max(MOST_OFFERS, Math.ceil(trials.length / 2 ** round))),
    }));
    const of = rounds.reduce((sum, { from, to, field }) => sum + (to - from) * field, 0);
    this.progress = { stage: 'screening', depth, done: 0, of };
    this.tried += trials.length;
    for (const { from, to, field } of rounds) {
      trials = trials.slice(0, field);
      await this.play(trials, from, to);
      trials = ranked(trials, baseline);
    }
    this.firstGame += this.terms.games;
    return trials;
  }

  /** Plays the best few and the scenario itself on fresh seeds. Only these figures are reported. */
  private async confirm(depth: number, finalists: Trial[]): Promise<Advice> {
    const changes = finalists.slice(0, MOST_OFFERS).map(({ tweaks }) => tweaks);
    const results = await this.measure('confirming', depth, [[], ...changes]);
    const baseline = item(results, 0);
    const cost = ({ tweaks, shares }: Offer) => unevenness(shares, baseline) + COST_OF_A_TWEAK * tweaks.length;
    const offers = changes
      .map((tweaks, index) => ({ tweaks, shares: item(results, index + 1) }))
      .map((offer) => ({ ...offer, even: isWithin(EVEN, unevenness(offer.shares, baseline)) }))
      .filter(({ shares }) => unevenness(shares, baseline) < gapOf(baseline))
      .filter(({ shares, even }) => even || differ(shares.split, baseline.split))
      .sort((a, b) => Number(b.even) - Number(a.even) || cost(a) - cost(b));
    if (offers[0]) return this.advice(offers[0].even ? 'balanced' : 'nearer', baseline, offers);
    return this.advice(isWithin(EVEN, gapOf(baseline)) ? 'even' : 'stuck', baseline);
  }

  private async measure(stage: BalanceProgress['stage'], depth: number, changes: Tweak[][]): Promise<Shares[]> {
    const { games } = this.terms;
    const trials = changes.map((tweaks) => this.trialOf(tweaks));
    this.progress = { stage, depth, done: 0, of: games * trials.length };
    await this.play(trials, 0, games);
    this.firstGame += games;
    return trials.map(({ tally }) => sharesOf(tally));
  }

  private play(trials: readonly Trial[], from: number, to: number): Promise<void> {
    const { games, seed, ...terms } = this.terms;
    const stretch = { ...terms, seed: seed + this.firstGame, from, to, swap: false, observed: false };
    const jobs = trials.map(({ draft }) => ({ drafts: [draft], stretch }));
    return this.crew.play(jobs, (batches, job) => {
      const { tally, records } = item(batches, 0);
      addTo(item(trials, job).tally, tally);
      this.played += records.length;
      this.progress.done += records.length;
      this.crew.report(() => ({ ...this.progress, baseline: this.baseline }));
    });
  }

  private trialOf(tweaks: Tweak[]): Trial {
    return { tweaks, draft: tweaked(this.draft, tweaks), tally: new Map() };
  }

  private advice(verdict: Advice['verdict'], baseline: Shares, offers: Offer[] = []): Advice {
    const work = { tried: this.tried, games: this.played, seconds: this.crew.seconds };
    if (this.crew.cancelled) return { verdict: 'cancelled', baseline: this.baseline ?? baseline, offers: [], ...work };
    return { verdict, baseline, offers, ...work };
  }
}

/** With room for rounding: 0.6 less 0.5 is not quite 0.1. */
const isWithin = (limit: number, gap: number) => gap <= limit + 1e-9;

/** The best first. While one side wins every game, only its lead in points tells which change does most. */
function ranked(trials: readonly Trial[], baseline: Shares): Trial[] {
  const scored = trials.map((trial) => ({
    trial,
    cost: unevenness(sharesOf(trial.tally), baseline) + COST_OF_A_TWEAK * trial.tweaks.length,
    lead: Math.abs(spreadOf(trial.tally, 'lead').mean),
  }));
  return scored.sort((a, b) => a.cost - b.cost || a.lead - b.lead).map(({ trial }) => trial);
}

/** Looks for up to three small changes that make a scenario even. The same terms always give the same advice. */
export function balance(scenario: Scenario, terms: BalanceTerms, watch: Watch<BalanceProgress> = {}): Promise<Advice> {
  const { games = BALANCE_GAMES } = terms;
  return Crew.hire(watch, games, (crew) => new Balancer(crew, lightened(scenario.file), { ...terms, games }).advise());
}
