import type { Draft } from './draft.ts';

interface Stack {
  readonly top: Draft;
  readonly rest: Stack | null;
}

/** A draft with all that it was, and all that was undone. Drafts share most of their parts, so none is ever dropped. */
export interface History {
  readonly past: Stack | null;
  readonly present: Draft;
  readonly future: Stack | null;
  /** What the last change was part of, such as the typing of one text. */
  readonly run: string | null;
}

export const historyOf = (present: Draft): History => ({ past: null, present, future: null, run: null });

/** Changes of the same `run` that follow each other are undone as one. */
export function recorded(history: History, draft: Draft, run: string | null = null): History {
  if (draft === history.present) return history;
  const goesOn = run !== null && run === history.run;
  return {
    past: goesOn ? history.past : { top: history.present, rest: history.past },
    present: draft,
    future: null,
    run,
  };
}

export const undone = (history: History): History => {
  const { past, present, future } = history;
  return past ? { past: past.rest, present: past.top, future: { top: present, rest: future }, run: null } : history;
};

export const redone = (history: History): History => {
  const { past, present, future } = history;
  return future ? { past: { top: present, rest: past }, present: future.top, future: future.rest, run: null } : history;
};
