import type { Dictionary } from '../../../board/dictionary.ts';

/** What the coach says, the standing answers, and the tables that the log quotes. */
export const guide: Dictionary = { en: {}, fr: {}, it: {} };
