/** How hexes are numbered for a reader: not at all, as 0412, or as D12. */
export const NUMBERINGS = ['none', 'digits', 'letters'] as const;
export type Numbering = (typeof NUMBERINGS)[number];
