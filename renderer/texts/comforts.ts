import type { Dictionary } from '../../src/board/dictionary.ts';

/** Settings, shortcuts, undo, and battles to go on with. */
export const comforts: Dictionary = { en: {}, fr: {}, it: {} };
