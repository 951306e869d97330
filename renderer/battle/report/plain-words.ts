import type { Side } from '../../../src/board/basics.ts';
import type { Fortune } from '../../../src/match/report/luck.ts';
import { ui } from '../../texts/index.ts';

/** Luck is ordinary unless it is better, or worse, than in this share of battles. */
const ORDINARY = 0.6;
const FAVOUR = 0.75;
const ALL_BUT_NEVER = 0.001;

/** In tens, or near the ends in hundreds or thousands. It is rounded down, so that "luckier than" stays true. */
export function fortuneInWords(luck: number): string {
  const share = Math.max(luck, 1 - luck);
  if (share < ORDINARY) return ui('luck.even');
  const of = share < 0.95 ? 10 : share < 1 - ALL_BUT_NEVER ? 100 : 1000;
  return ui(luck > 0.5 ? 'luck.good' : 'luck.bad', { count: Math.min(Math.floor(share * of), of - 1), of });
}

export const favoured = ({ luck }: Fortune): Side | null => (luck >= FAVOUR ? 0 : luck <= 1 - FAVOUR ? 1 : null);

/** Only dice that people threw can be loaded. */
export function unevennessInWords(often: number | null, typed: boolean): string {
  if (often === null) return ui('luck.tooFew');
  if (often < ALL_BUT_NEVER) return ui(typed ? 'luck.loaded' : 'luck.freakish');
  if (often >= 0.95) return ui('luck.smooth');
  return often < 0.1
    ? ui('luck.uneven', { of: Number((1 / often).toPrecision(1)) })
    : ui('luck.usual', { count: Math.round(often * 10) });
}
