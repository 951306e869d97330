import { inLanguage, type Pair, SIDES, type Side, type Text } from '../board/basics.ts';
import type { Advice, Comparison, Run, Share, Shares, Spread, Summary } from '../lab/results.ts';
import { tweakInWords } from '../scenario/edit/tweaks.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { tweakWords } from '../texts/tweaks.ts';
import { Wording } from '../texts/wording.ts';
import { columns, percent } from './output.ts';

const english = (text: Text) => inLanguage(text, 'en');
const sideOf = ({ file }: Scenario, side: Side) => english(file.sides[side].name);
const withInterval = ({ share, low, high }: Share) => `${percent(share)} (${percent(low)} to ${percent(high)})`;
const signed = (share: number) => `${share < 0 ? '' : '+'}${(100 * share).toFixed(1)}`;
const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** With a blank line between any two that have something to say. */
const paragraphs = (...parts: string[][]): string[] =>
  parts.filter(({ length }) => length > 0).flatMap((part, index) => (index > 0 ? ['', ...part] : part));

const table = (headings: string[], rows: string[][]) => (rows.length > 0 ? columns([headings, ...rows]) : []);

function winsOf(scenario: Scenario, { series: { players, swap }, summary: { shares } }: Run): string[] {
  const row = (label: string, share: Share) => [label, String(share.count), withInterval(share)];
  const byPlayer = SIDES.map((index) =>
    row(`${players[index]} (${['first', 'second'][index]})`, shares.players[index]),
  );
  const bySide = SIDES.map((side) => {
    const name = sideOf(scenario, side);
    return row(swap ? name : `${players[side]} (${name})`, shares.sides[side]);
  });
  return table(
    ['', 'Wins', 'Share (95% interval)'],
    [...(swap ? byPlayer : []), ...bySide, row('draws', shares.draws)],
  );
}

function spreadsOf(scenario: Scenario, { turns, losses, lead }: Summary): string[] {
  const row = (label: string, { mean, least, median, most }: Spread) =>
    [label, mean.toFixed(1), least, median, most].map(String);
  return table(
    ['', 'Mean', 'Least', 'Median', 'Most'],
    [
      row('Turns', turns),
      ...SIDES.map((side) => row(`Units lost by ${sideOf(scenario, side)}`, losses[side])),
      row(`Lead in points of ${sideOf(scenario, 0)}`, lead),
    ],
  );
}

const objectivesOf = (scenario: Scenario, { objectives, games }: Summary) =>
  table(
    ['Held at the end', ...SIDES.map((side) => sideOf(scenario, side))],
    objectives.map(({ name, held }) => [english(name), ...held.map((count) => percent(count / games))]),
  );

const unitsOf = (scenario: Scenario, { units }: Summary, side: Side) =>
  table(
    [sideOf(scenario, side), 'Games', 'Survived', 'Exited', 'Moves', 'Attacks', 'Hits', 'Kills', 'Objectives'],
    units
      .filter((unit) => unit.side === side)
      .map(({ name, fielded, survived, exited, moves, attacks, hits, kills, objectives }) => {
        if (fielded === 0) return [english(name), '0'];
        const means = [moves, attacks, hits, kills, objectives].map((total) => (total / fielded).toFixed(1));
        return [english(name), String(fielded), percent(survived.share), percent(exited / fielded), ...means];
      }),
  );

function triggersOf({ triggers }: Summary): string[] {
  const idle = triggers.filter(({ fired }) => fired === 0).map(({ id }) => id);
  if (triggers.length === 0) return [];
  return [idle.length > 0 ? `Triggers that never fired: ${idle.join(', ')}` : 'Every trigger fired.'];
}

function detailsOf(scenario: Scenario, run: Run): string[] {
  const { summary } = run;
  if (summary.games === 0) return [];
  return paragraphs(
    winsOf(scenario, run),
    spreadsOf(scenario, summary),
    objectivesOf(scenario, summary),
    ...SIDES.map((side) => unitsOf(scenario, summary, side)),
    [
      'A unit’s figures are for the games in which it took part; from Moves on, they are means.',
      ...triggersOf(summary),
    ],
  );
}

function footOf({ series, summary: { games, actions }, seconds }: Run): string[] {
  const played =
    games < series.games ? `Stopped after ${games} of ${counted(series.games, 'game')}` : counted(games, 'game');
  return [`${played} from seed ${series.seed}, ${actions} actions, ${seconds.toFixed(1)} s`];
}

export const runInWords = (scenario: Scenario, run: Run): string[] => paragraphs(detailsOf(scenario, run), footOf(run));

/** `names` are those by which the user knows the two versions. */
export function comparisonInWords(scenarios: Pair<Scenario>, names: Pair<string>, comparison: Comparison): string[] {
  const { runs, differences, changed } = comparison;
  const rows = SIDES.map((side) => {
    const { difference, low, high } = differences[side];
    return [
      [...new Set(scenarios.map((scenario) => sideOf(scenario, side)))].join(' / '),
      ...runs.map(({ summary }) => percent(summary.shares.sides[side].share)),
      `${signed(difference)} (${signed(low)} to ${signed(high)})`,
      low > 0 || high < 0 ? 'beyond chance' : 'could be chance',
    ];
  });
  if (runs[0].summary.games === 0) return footOf(runs[0]);
  return paragraphs(
    ...SIDES.map((index) => [`Version ${index + 1}: ${names[index]}`, ...detailsOf(scenarios[index], runs[index])]),
    table(['Wins', 'Version 1', 'Version 2', 'Change in points (95% interval)'], rows),
    [`${counted(changed, 'game')} ended with another winner.`, ...footOf(runs[0])],
  );
}

const VERDICTS: Record<Advice['verdict'], string> = {
  even: 'It is already even, within 40:60.',
  balanced: 'The first of these offers brings it within 40:60. Each was confirmed on fresh seeds.',
  nearer: 'These offers help, but none brings it within 40:60. Take one, and balance it again.',
  stuck: 'None of the small changes that were tried helps. Look at the victory points, the objectives or the plans.',
  undecided: 'Nearly every game is drawn. Look at the victory points and margins.',
  cancelled: 'Stopped before any change was confirmed.',
};

export function adviceInWords(scenario: Scenario, seed: number, advice: Advice): string[] {
  const { verdict, baseline, offers, tried, games, seconds } = advice;
  const words = new Wording('en', [tweakWords, scenario.setup.ruleset.texts]);
  const figures = ({ split, draws, games }: Shares) =>
    `${sideOf(scenario, 0)}: ${withInterval(split)} of the decided games; ${draws.count} of ${games} drawn.`;
  return paragraphs(
    baseline.games > 0 ? ['As it is', `  ${figures(baseline)}`] : [],
    [VERDICTS[verdict]],
    ...offers.map(({ tweaks, shares }, index) => [
      `Offer ${index + 1}`,
      ...[...tweaks.map((tweak) => tweakInWords(tweak, words)), figures(shares)].map((line) => `  ${line}`),
    ]),
    [
      'Computer play is a guide to balance between people, not a proof.',
      `${counted(tried, 'changed version')}, ${counted(games, 'game')} from seed ${seed}, ${seconds.toFixed(1)} s`,
    ],
  );
}
