import type { Dictionary } from '../../src/board/dictionary.ts';

/** The result, and the report after a battle. */
export const report: Dictionary = { en: {}, fr: {}, it: {} };
