/** A standing answer to a question that keeps coming back. */
export const HABITS = ['ask', 'always', 'never'] as const;
export type Habit = (typeof HABITS)[number];
