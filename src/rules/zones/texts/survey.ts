import type { Dictionary } from '../../../board/dictionary.ts';

/** The overlays, and the reasons for what a move costs or why it is barred. */
export const survey: Dictionary = { en: {}, fr: {}, it: {} };
