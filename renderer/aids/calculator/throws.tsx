import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Reckoning } from '../../../src/match/reckoning.ts';
import { DiceEntry } from '../../dice/dice-entry.tsx';
import { useRulebook } from '../../dice/rulebook.ts';
import { ui } from '../../texts/index.ts';
import { CitedTerms, Detail } from '../cite.tsx';
import type { Reckoner } from './reckoner.ts';

interface Props {
  reckoner: Reckoner;
  reckoning: Reckoning;
  result: string;
  changes: string[];
}

/** All that has happened so far, and under it the throw that is due or else the result. */
export function Throws({ reckoner, reckoning, result, changes }: Props) {
  const { words } = useRulebook();
  const { events, thrown, due, conclusion } = reckoning;
  const list = useRef<HTMLDivElement>(null);
  const onward = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
    // The control that gave the last throw has gone.
    if (!due && !document.activeElement?.closest('.situation, .procedures, .aid-bar')) onward.current?.focus();
  }, [reckoning]);
  const rolls = events.filter(({ type }) => type === 'roll');
  const rollName = (index: number) => words.word(`${rolls[index]?.key}.title`);
  return (
    <>
      <div class="so-far" ref={list} role="log" aria-label={ui('calculator.soFar')} tabIndex={0}>
        {events
          .filter(({ type }) => type !== 'strike')
          .map((event, index) => (
            <Detail key={index} event={event} words={words}>
              <button
                type="button"
                aria-label={ui('calculator.correct.of', { roll: rollName(rolls.indexOf(event)) })}
                onClick={() => reckoner.correct(rolls.indexOf(event))}
              >
                {ui('calculator.correct')}
              </button>
            </Detail>
          ))}
      </div>
      {due ? (
        <div class="due working">
          <CitedTerms roll={due} words={words} />
          <DiceEntry
            due={due}
            typed={reckoner.typed}
            onThrow={(faces) => reckoner.throw(faces ?? 'next')}
            onCorrect={() => reckoner.correct(thrown.length - 1, thrown.at(-1)?.faces)}
          />
          <button type="button" onClick={() => reckoner.throw('all')}>
            {ui('calculator.rollAll')}
          </button>
        </div>
      ) : (
        <div class="conclusion">
          <p role="status">{result}</p>
          <ul>
            {changes.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
          {thrown.length + changes.length + (conclusion?.sequels.length ?? 0) > 0 && (
            <button type="button" class="primary" ref={onward} onClick={() => reckoner.carry()}>
              {ui(changes.length > 0 ? 'calculator.carry' : 'calculator.goOn')}
            </button>
          )}
        </div>
      )}
    </>
  );
}
