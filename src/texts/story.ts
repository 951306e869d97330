import { cached } from '../board/basics.ts';
import type { Reading } from '../engine/dice/dice.ts';
import type { BattleEvent, Terms } from '../engine/events.ts';
import { type Figure, sum } from '../engine/figures.ts';
import { isRuling } from './rulings.ts';
import type { Wording } from './wording.ts';

export type RollEvent = Extract<BattleEvent, { type: 'roll' }>;

/** A roll whose dice are yet to be seen. */
export type RollDue = Terms & Pick<RollEvent, 'key' | 'unit' | 'side'>;

/** One line of the log, with all that came of it. */
export interface Entry {
  readonly head: BattleEvent;
  readonly details: BattleEvent[];
}

const opensEntry = ({ type }: BattleEvent) =>
  type === 'action' || type === 'turn' || type === 'message' || type === 'result';

/** By the event that follows each, so that the same log always has the same heads. */
const repeated = new WeakMap<BattleEvent, BattleEvent>();

/** An action that goes on after a ruling has its line again, or else the umpire would seem to have done the rest. */
function interruptedBy(entries: readonly Entry[], event: BattleEvent): BattleEvent | undefined {
  const last = entries.at(-1);
  if (!last || !isRuling(last.head) || event.type === 'effect' || opensEntry(event)) return undefined;
  const head = entries.findLast((entry) => !isRuling(entry.head))?.head;
  return head?.type === 'action' ? cached(repeated, event, () => ({ ...head })) : undefined;
}

/** A unit that shows itself in order to act belongs with that action, not with the one before. */
export const startsLine = (event: BattleEvent, next: BattleEvent | undefined): boolean =>
  opensEntry(event) || (event.key === 'event.revealed' && next?.type === 'action' && next.unit === event.unit);

export function entriesOf(events: readonly BattleEvent[]): Entry[] {
  const entries: Entry[] = [];
  for (const [index, event] of events.entries()) {
    const last = entries.at(-1);
    const resumed = interruptedBy(entries, event);
    if (resumed) entries.push({ head: resumed, details: [event] });
    else if (startsLine(event, events[index + 1]) || !last) entries.push({ head: event, details: [] });
    else last.details.push(event);
  }
  return entries;
}

/** What an entry came to: the effects that were not mere working, or else how its last roll went. */
export function upshotOf({ details }: Entry): BattleEvent[] {
  const effects = details.filter((event) => event.type === 'effect' && !event.figure);
  return effects.length > 0 ? effects : details.filter(({ type }) => type === 'roll').slice(-1);
}

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

const FRACTIONS: Record<number, string> = { 25: '¼', 50: '½', 75: '¾' };

export const multiplier = (percent: number): string => `×${FRACTIONS[percent] ?? percent / 100}`;

/** What is done to a throw's total, in order, each with the figure that says so. */
export const workingOf = ({ modifiers, factors = [], per }: Terms): { figure: Figure; amount: string }[] => [
  ...modifiers.map((figure) => ({ figure, amount: signed(figure.value) })),
  ...factors.map((figure) => ({ figure, amount: multiplier(figure.value) })),
  ...(per ? [{ figure: per, amount: `÷${per.value}` }] : []),
];

/** What the number needed is made of. */
export const makeUpOf = ({ basis = [] }: Terms): { figure: Figure; amount: string }[] =>
  basis.map((figure, index) => ({ figure, amount: index === 0 ? String(figure.value) : signed(figure.value) }));

export const diceIn = ({ dice }: Pick<Terms, 'dice'>): number => sum(dice);

export const SIGNS: Record<Reading, string> = { sum: '+', difference: '−' };

export const needsInWords = ({ needs, atMost }: Terms, words: Wording): string =>
  words.word(atMost ? 'terms.atMost' : 'terms.needs', { needs: needs?.value ?? 0 });

/** How many dice and why, what is added to the result, and what is needed, each with its origin. */
export function termsInWords(terms: Terms, words: Wording): string {
  const { die, dice, needs } = terms;
  const because = ({ id, origin }: Figure) => `${words.word(id)} [${words.word(`origin.${origin}`)}]`;
  const pool = dice.map((figure, index) =>
    dice.length === 1 ? because(figure) : `${index === 0 ? figure.value : signed(figure.value)} ${because(figure)}`,
  );
  const makeUp = makeUpOf(terms).map(({ figure, amount }) => `${amount} ${because(figure)}`);
  return [
    `${words.word('terms.dice', { count: sum(dice) })} (${words.word(`die.${die}`)}): ${pool.join(', ')}`,
    ...workingOf(terms).map(({ figure, amount }) => `${words.word('terms.modifiers')} ${amount} ${because(figure)}`),
    ...(needs ? [`${needsInWords(terms, words)}: ${makeUp.join(', ') || because(needs)}`] : []),
  ].join('; ');
}

/** An event as one line of plain text, with every die and modifier. */
export function eventInWords(event: BattleEvent, words: Wording): string {
  if (event.type !== 'roll') {
    const origin = event.origin ?? (event.type === 'effect' ? event.figure?.origin : undefined);
    return origin ? `${words.say(event)} [${words.word(`origin.${origin}`)}]` : words.say(event);
  }
  const title = `${words.word(`${event.key}.title`)}, ${words.thrower(event)}`;
  const thrown = event.reading
    ? event.scores.join(` ${SIGNS[event.reading]} `)
    : `${event.faces.join(' ')}, ${words.word('terms.scores')} ${event.scores.join(' ')}`;
  return `${title}: ${thrown}. ${words.say(event)} (${termsInWords(event, words)})`;
}

/** The log as plain text: a line an entry, followed by its upshot or, in full, by every event. */
export function storyOf(events: readonly BattleEvent[], words: Wording, full: boolean): string[] {
  return entriesOf(events).flatMap((entry) => {
    const indent = entry.head.type === 'turn' || entry.head.type === 'result' ? '' : '  ';
    if (!full) return indent + [entry.head, ...upshotOf(entry)].map((event) => words.say(event)).join(' ');
    return [
      indent + eventInWords(entry.head, words),
      ...entry.details.map((event) => `    ${eventInWords(event, words)}`),
    ];
  });
}

/** All the events of some frames, and only the last of their scenes. */
export const asOne = <Frame extends { events: BattleEvent[] }>(frames: Frame[]): Frame[] =>
  frames.slice(-1).map((last) => ({ ...last, events: frames.flatMap(({ events }) => events) }));
