import type { Space } from '../../board/board.ts';
import type { Landing } from '../../board/pieces.ts';
import type { Action, Decision } from '../../engine/actions.ts';
import type { Caption } from '../../engine/contracts/presenter.ts';
import { captionOf, refusalOf } from '../../engine/course.ts';
import type { Phrase } from '../../engine/events.ts';
import { isSetUp } from '../../engine/script/set-up.ts';
import { isFaceDown } from '../../engine/view.ts';
import type { Thought } from '../../opponent/search.ts';
import type { Counsel } from '../../texts/hints.ts';
import { landingsBy, motivesFor, weightiest } from './motives.ts';
import { decisionAfter, likeliestAfter, straightAfter } from './rehearsal.ts';

/** What the computer would do in a player's place, and why. It is made from the player's view alone. */
export interface Hint {
  /** The answers that play it, in turn. All but the last only change the unit in hand. */
  actions: [Action, ...Action[]];
  counsel: Counsel;
  /** For the map. After a pick, this is what the unit would go on to do. */
  shown: Pick<Action, 'unit' | 'target' | 'to'> & {
    tone: Caption['tone'];
    path: readonly Space[];
    landings: Landing[];
  };
}

/** A choice, as the search has made it. */
interface Choice extends Thought {
  decision: Decision;
  caption: Caption;
}

/** A computer player that only takes units in hand and puts them down is stopped after so many answers for each. */
const MOST_SHUFFLES = 4;

const onlyShuffles = ({ free, backs, unlisted }: Caption) => free || backs || unlisted;

export function hintFor(asked: Decision, think: (decision: Decision) => Thought): Hint {
  const choose = (decision: Decision): Choice => {
    const thought = unlessWhim(decision, think(decision));
    return { ...thought, decision, caption: captionOf(decision, thought.action) };
  };
  // To take a unit in hand is no advice, so the hint goes on to the first thing that is done.
  const shuffles: Choice[] = [];
  let choice = choose(asked);
  while (onlyShuffles(choice.caption) && shuffles.length < MOST_SHUFFLES * asked.view.units.length) {
    const next = straightAfter(choice.decision, choice.action);
    if (!next) break;
    shuffles.push(choice);
    choice = choose(next);
  }
  const next = choice.caption.tone === 'pick' ? likeliestAfter(choice.decision, choice.action) : null;
  const sequel = next && choose(next);
  const main = sequel ?? choice;
  const { unit, target, to, path = [] } = main.action;
  const left = next?.view.ruleset.presenter.allowance(next.view)?.left ?? 0;
  const motives = weightiest([choice, sequel].flatMap((one) => (one ? motivesFor(one.decision, one.action) : [])));
  return {
    actions: shortestWay(asked, shuffles, choice),
    counsel: {
      ...(sequel && { pick: { label: choice.caption.label, left } }),
      ...deedOf(main),
      motives: choice.action === choice.proposal ? motives : [...motives, { key: 'why.lookedAhead' }],
    },
    shown: { unit, target, to, path, tone: main.caption.tone, landings: landingsBy(main.action, main.caption) },
  };
}

/** The computer varies its set-up by lot. A player is not told to move a unit unless something speaks for the place. */
function unlessWhim(decision: Decision, thought: Thought): Thought {
  const isWhim =
    isSetUp(decision.step) && thought.action.to !== undefined && motivesFor(decision, thought.action).length === 0;
  const [leave] = isWhim ? putDown(decision) : [];
  return leave ? { ...thought, action: leave, proposal: leave } : thought;
}

const putDown = (decision: Decision) =>
  decision.actions.filter((action) => action.to === undefined && captionOf(decision, action).backs);

/** The computer keeps track of units by halting each in turn. A player is spared that, if the move can do without. */
function shortestWay(asked: Decision, shuffles: readonly Choice[], { action, caption }: Choice): Hint['actions'] {
  const pick = shuffles.flatMap((one) => (one.caption.free ? one.action : [])).slice(-1);
  const whole = shuffles.map((one) => one.action);
  const ways = shuffles.length > 0 ? [[], pick, [...putDown(asked), ...pick]] : [];
  const comesToTheSame = (way: Action[]) => {
    const there = decisionAfter(asked, way);
    return there && !refusalOf(there, action) && `${captionOf(there, action).company}` === `${caption.company}`;
  };
  return [...(ways.find(comesToTheSame) ?? whole), action] as Action[] as Hint['actions'];
}

/** A marker may once have been face up, so it is spoken of by its place and never by its number. */
function deedOf({ decision: { view }, action, caption }: Choice): Pick<Counsel, 'verb' | 'label' | 'heading'> {
  const target = view.units[action.target ?? -1];
  const label: Phrase = {
    ...caption.label,
    unit: action.unit,
    target: target && (isFaceDown(target) ? -1 : target.id),
    at: action.to ?? target?.at,
  };
  return { verb: action.verb, label, heading: caption.heading };
}
