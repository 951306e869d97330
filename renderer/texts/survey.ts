import type { Dictionary } from '../../src/board/dictionary.ts';

/** The overlays, the sight tool and the minimap. */
export const survey: Dictionary = { en: {}, fr: {}, it: {} };
