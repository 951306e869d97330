import type { Hex } from '../../../board/grid.ts';
import type { Land } from './land.ts';

/** The first and the second halves of made-up names, which are the same in every language. */
const HALVES = {
  norman: ['Ber Cor Fres Gour Har Mon Quer Tour Vas Brel Lan Sur', 'ville mont court bec tot ières igny val'],
  desert: ['Bir_ Sidi_ Ain_ Ras_ Deir_ Gasr_', 'Halim Rahal Zafra Tamar Nasib Mreir Saada Kebir'],
  jungle: ['Ban_ Na_ Dong_ Lang_ Muong_ Pho_', 'Khê Lau Sen Tao Mai Vinh Hoa Luong'],
  lombard: ['Castel Villa Monte Borgo Campo Rocca Torre', 'verde fiore forte grande reale dolce mare ponte'],
};
export type Tongue = keyof typeof HALVES;

/** Gives a place a name that no other has, while there are any left. */
export function christen(land: Land, hex: Hex | undefined, tongue: Tongue): void {
  const [heads = [], tails = []] = HALVES[tongue].map((halves) => halves.split(' '));
  const taken = new Set(land.names.values());
  const free = heads
    .flatMap((head) => tails.map((tail) => head.replace('_', ' ') + tail))
    .filter((name) => !taken.has(name));
  if (hex !== undefined && free.length > 0) land.names.set(hex, land.pick(free));
}
