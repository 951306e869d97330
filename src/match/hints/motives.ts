import { lowest, otherSide } from '../../board/basics.ts';
import type { Landing } from '../../board/pieces.ts';
import type { Action, Decision } from '../../engine/actions.ts';
import { type Advice, type Motive, motive, percent } from '../../engine/contracts/motives.ts';
import type { Caption } from '../../engine/contracts/presenter.ts';
import { captionOf } from '../../engine/course.ts';
import { type Odds, oddsOf } from '../../engine/dice/odds.ts';
import type { Phrase } from '../../engine/events.ts';
import { forceOf, unitOf } from '../../engine/position.ts';
import { isSetUp } from '../../engine/script/set-up.ts';
import { standingOf } from '../../engine/script/victory.ts';
import { isFaceDown } from '../../engine/view.ts';
import { errandOf, groundMotives } from './ground.ts';
import { viewAfter } from './rehearsal.ts';

const MOST_MOTIVES = 3;

export const landingsBy = ({ unit, to }: Action, { tone, landings }: Caption): Landing[] =>
  landings ?? (tone === 'go' && unit !== undefined && to !== undefined ? [{ unit, at: to }] : []);

/** All that speaks for an action: what its ruleset says, and then what holds in any. */
export function motivesFor(decision: Decision, action: Action): Motive[] {
  const { view } = decision;
  const caption = captionOf(decision, action);
  const after = viewAfter(decision, action);
  const landings = landingsBy(action, caption);
  for (const { unit, at } of landings) unitOf(after, unit).at = at;
  const odds = oddsOf(decision, action);
  const advice: Advice = {
    ...{ ...decision, action, after },
    chance: (unit, ...outcomes) =>
      chancesIn(odds, unit.id).reduce((sum, { outcome, p }) => sum + (outcomes.includes(outcome) ? p : 0), 0),
    errand: (unit) => errandOf(view, unit),
  };
  const own = view.ruleset.presenter.motives?.(advice) ?? [];
  return [
    scoring(advice),
    ...groundMotives(advice, caption, landings),
    ...own,
    caption.tone === 'attack' && bestTarget(advice, odds),
    !own.some(Boolean) && likeliest(odds),
    isSetUp(decision.step) && caption.tone === 'finish' && motive('last', 'why.wellPlaced'),
  ].filter((found) => !!found);
}

/** The few that a sentence has room for. */
export function weightiest(motives: readonly Motive[]): Phrase[] {
  const ranked = (wanted: Motive['rank']) => motives.filter(({ rank }) => rank === wanted);
  const good = [...ranked('chief'), ...ranked('further')];
  const chosen = good.length > 0 ? good.slice(0, MOST_MOTIVES) : ranked('last').slice(0, MOST_MOTIVES - 1);
  return chosen.length > 0 ? chosen.map(({ rank, ...phrase }) => phrase) : [{ key: 'why.nothingBetter' }];
}

const chancesIn = (odds: Odds | null, id: number) => odds?.units.find(({ unit }) => unit === id)?.chances ?? [];

/** As by leaving the map. */
function scoring({ view, after, side }: Advice): Motive | false {
  const points = standingOf(after).points[side] - standingOf(view).points[side];
  return points > 0 && motive('chief', 'why.scores', { values: { points } });
}

/** Whether the same attack on an enemy in any other place would do less harm. */
function bestTarget(advice: Advice, odds: Odds | null): Motive | false {
  const { view, side, action, actions } = advice;
  const enemies = forceOf(view, otherSide(side)).filter((unit) => !isFaceDown(unit));
  const harmOf = (some: Odds | null) =>
    enemies.flatMap(({ id }) => chancesIn(some, id)).reduce((sum, { p, gravity }) => sum + p * gravity, 0);
  const kindOf = ({ verb, unit, options }: Action) => JSON.stringify([verb, unit, options]);
  const placeOf = ({ target = -1 }: Action) => view.units[target]?.at;
  const others = actions.filter((other) => kindOf(other) === kindOf(action) && placeOf(other) !== placeOf(action));
  const isBest = others.length > 0 && others.every((other) => harmOf(oddsOf(advice, other)) < harmOf(odds));
  return isBest && motive('further', 'why.bestTarget');
}

/** For a ruleset that has no words of its own for these odds. */
function likeliest(odds: Odds | null): Motive | undefined {
  const [first] = odds?.units ?? [];
  const chance = lowest(first?.chances ?? [], ({ p }) => -p);
  if (!first || !chance) return undefined;
  const fact = { label: { key: chance.outcome }, value: { key: 'why.percent', values: { p: percent(chance.p) } } };
  return motive('last', 'why.odds', { unit: first.unit, fact });
}
