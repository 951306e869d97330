import { type ComponentChildren, Fragment } from 'preact';
import type { Terms } from '../../src/engine/events.ts';
import type { Origin } from '../../src/engine/figures.ts';
import { makeUpOf, needsInWords, type RollEvent, SIGNS, signed, workingOf } from '../../src/texts/story.ts';
import { ui } from '../texts/index.ts';
import { useRulebook } from './rulebook.ts';

/**
 * Each die shows what it scores. Dice that make one number are written as its sum. Of the others, those that reach the
 * number needed, or else the best, stand out.
 */
export function DiceRow({ roll: { faces, scores, needs, atMost, die, reading, modifiers } }: { roll: RollEvent }) {
  const counts = (score: number) =>
    reading || (needs && atMost ? score <= needs.value : score >= (needs?.value ?? Math.max(...scores)));
  const added = modifiers.reduce((sum, { value }) => sum + value, 0);
  const total = scores.reduce(
    (sum, score, index) => (reading === 'difference' && index > 0 ? sum - score : sum + score),
    0,
  );
  return (
    <span class="dice" data-die={die}>
      {scores.map((score, index) => {
        const label = ui('dice.die', { face: faces[index] ?? 0, score });
        return (
          <Fragment key={index}>
            {reading && index > 0 && <i>{SIGNS[reading]}</i>}
            <span class={counts(score) ? 'die counts' : 'die'} role="img" aria-label={label} title={label}>
              {score}
            </span>
          </Fragment>
        );
      })}
      {reading && added !== 0 && <i>{signed(added)}</i>}
      {reading && (scores.length > 1 || added !== 0) && (
        <i>= {total + added < 0 ? signed(total + added) : total + added}</i>
      )}
    </span>
  );
}

export function OriginTag({ origin }: { origin: Origin }) {
  return (
    <small class="origin" data-origin={origin} title={ui(`origin.${origin}.hint`)}>
      {ui(`origin.${origin}`)}
    </small>
  );
}

/** The dice of a throw, what is added to it and what it needs, each with its reason and its origin. */
export function TermsList({ terms, cite }: { terms: Terms; cite?(figure: string, reason: string): ComponentChildren }) {
  const { die, dice, needs } = terms;
  const { words } = useRulebook();
  const lines = [
    ...dice.map((figure, index) => ({
      figure,
      amount: words
        .word('terms.dice', { count: Math.abs(figure.value) })
        .replace(/^\d+/, index === 0 ? '$&' : signed(figure.value)),
      note: index === 0 ? ` (${words.word(`die.${die}`)})` : '',
    })),
    ...[...workingOf(terms), ...makeUpOf(terms)].map((line) => ({ ...line, note: '' })),
    ...(needs ? [{ figure: needs, amount: needsInWords(terms, words), note: '' }] : []),
  ];
  return (
    <ul class="terms">
      {lines.map(({ figure, amount, note }) => (
        <li key={figure.id}>
          <b>{amount}</b>
          <span>
            {cite?.(figure.id, words.word(figure.id)) ?? words.word(figure.id)}
            {note}
          </span>
          <OriginTag origin={figure.origin} />
        </li>
      ))}
    </ul>
  );
}
