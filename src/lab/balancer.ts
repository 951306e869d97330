import { item } from '../board/basics.ts';
import type { Draft } from '../scenario/edit/draft.ts';
import type { Tweak } from '../scenario/edit/tweaks.ts';
import { lightened } from '../scenario/review/review-pool.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { Crew } from './crew.ts';
import { isEven, isNearlyExact, offersAmong, ranked } from './evenness.ts';
import { tweaked } from './proposals.ts';
import type { Advice, BalanceProgress, Offer, Series, Shares, Watch } from './results.ts';
import { sharesOf } from './summary.ts';
import { addTo, type Tally } from './tally.ts';

/** `games` are those that measure the scenario, and that confirm each offer. */
export type BalanceTerms = Pick<Series, 'players' | 'seed' | 'budget'> & { games?: number };

/** So many give a share to within five points. */
export const BALANCE_GAMES = 400;
const MOST_TWEAKS = 3;
const MOST_OFFERS = 3;
const NEARLY_ALL = 0.9;
/** In screening, the share of `games` that a version has played by the end of each round. Half drop out after each. */
const ROUNDS = [1 / 16, 1 / 8, 1 / 4, 1 / 2];

/** The scenario with some changes, and its games so far. */
interface Trial {
  tweaks: Tweak[];
  draft: Draft;
  tally: Tally;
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
    if (isNearlyExact(baseline)) return this.advice('even', baseline);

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
      if (depth === MOST_TWEAKS || !isNearlyExact(shares, baseline)) continue;
      const advice = await this.confirm(depth, finalists);
      const [offer] = advice.offers;
      if (offer ? isNearlyExact(offer.shares, baseline) : advice.verdict !== 'stuck') return advice;
      // One that only just passed may have done so by luck, so a further change is tried on top of it.
      if (offer) [made, shares] = [offer.tweaks, offer.shares];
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
    const confirmed = changes.map((tweaks, index) => ({ tweaks, shares: item(results, index + 1) }));
    const offers = offersAmong(confirmed, baseline);
    if (offers[0]) return this.advice(offers[0].even ? 'balanced' : 'nearer', baseline, offers);
    return this.advice(isEven(baseline) ? 'even' : 'stuck', baseline);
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

/** Looks for up to three small changes that make a scenario even. The same terms always give the same advice. */
export function balance(scenario: Scenario, terms: BalanceTerms, watch: Watch<BalanceProgress> = {}): Promise<Advice> {
  const { games = BALANCE_GAMES } = terms;
  return Crew.hire(watch, games, (crew) => new Balancer(crew, lightened(scenario.file), { ...terms, games }).advise());
}
