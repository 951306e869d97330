import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Chart } from '../../src/engine/contracts/presenter.ts';
import type { Wording } from '../../src/texts/wording.ts';

/** What it takes to explain a roll, in a battle or out of one. */
interface Rulebook {
  words: Wording;
  charts: readonly Chart[];
}

export const RulebookContext = createContext<Rulebook | null>(null);

export function useRulebook(): Rulebook {
  const rulebook = useContext(RulebookContext);
  if (!rulebook) throw new Error('There is no ruleset on screen');
  return rulebook;
}
