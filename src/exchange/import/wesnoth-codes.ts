import type { Meaning } from './meaning.ts';
import type { Tile } from './source.ts';

const is = (terrain: string, elevation?: number): Meaning => ({ terrain, ...(elevation && { elevation }) });
const NOTHING: Meaning = {};

/**
 * How a family of codes begins, what it means, and how the game's own codes go on from there; `.` is the bare
 * beginning. The longest beginning that fits decides. Wesnoth has no elevation, so hills and walls are given some.
 */
const FAMILIES: [start: string, meaning: Meaning, endings: string][] = [
  ['G', is('open'), 'g s d ll'],
  ['R', is('open'), 'e b d'],
  ['Rr', { terrain: 'open', road: 'road' }, '. c d a'],
  ['Rp', { terrain: 'open', road: 'road' }, '.'],
  ['A', is('open'), 'a i'],
  ['W', is('water'), 'w wg wt wr wrg wrt o og ot'],
  ['Wwf', is('ford'), '.'],
  ['S', is('marsh'), 's m'],
  ['H', is('hill', 1), 'h hd a'],
  ['Hd', is('dune', 1), '.'],
  ['M', is('rocks', 2), 'm d s v'],
  ['D', is('dune'), 'd'],
  ['Ds', is('open'), '.'],
  ['C', is('building'), 'h ha hr hw hs v va ud f fr fa d dr m me te'],
  ['K', is('building'), 'h ha hr hw hs v va ud f fr fa d dr m me te'],
  ['Ce', is('wooden-building'), '. r a'],
  ['Ke', is('wooden-building'), '. r a t'],
  ['Co', is('wooden-building'), '. a'],
  ['Ko', is('wooden-building'), '. a'],
  ['U', is('open'), 'u ue rb'],
  ['Ur', { terrain: 'open', road: 'track' }, '.'],
  ['Uh', is('rocks'), '. e'],
  ['Tb', is('wood'), '.'],
  ['I', is('open'), 'wr wo or rs cr cn sr sa sc'],
  ['Q', is('gully', -2), 'xu xe xua l lf'],
  ['X', is('rocks', 3), 'u uc ue ur uce os om oi oc oa ot of ol or v'],
  ['_off', is('hole'), '.'],
  ['^_usr', NOTHING, '.'],
  ['^F', is('forest'), 'p pa ds df dw da ms mf mw ma et eta etd eth t tr td tp ts'],
  ['^V', is('building'), 'h ha hr hc hca hcr hh hha hhr u ud da dr'],
  ['^Vc', is('wooden-building'), '. a t'],
  ['^Ve', is('wooden-building'), '. a'],
  ['^Vo', is('wooden-building'), '. a'],
  ['^Vl', is('wooden-building'), '. a'],
  ['^Vw', is('wooden-building'), 'm'],
  ['^Vm', is('wooden-building'), '.'],
  ['^Vaa', is('wooden-building'), '.'],
  ['^Vdt', is('wooden-building'), '.'],
  ['^Vhs', is('wooden-building'), '.'],
  ['^Vht', is('wooden-building'), '.'],
  ['^B', { terrain: 'bridge', road: 'road' }, 'w wr sb sa s h cx p'],
  ['^Br', NOTHING, '.'],
  ['^E', NOTHING, 'fm ff s sa sd m mf dp dpp dt db cf b bn qf qp wl wf wsh'],
  ['^Gvs', is('field'), '.'],
  ['^Uf', is('wood'), '. i'],
  ['^Tf', is('wood'), '. i'],
  ['^Dr', is('rocks'), '.'],
  ['^Dc', { obstacle: 'shell-hole' }, '.'],
  ['^Do', is('marsh'), '.'],
  ['^Wm', is('wooden-building'), '.'],
  ['^Wkf', NOTHING, '.'],
  ['^Ii', NOTHING, '.'],
  ['^Cov', NOTHING, '.'],
  ['^Kov', NOTHING, '.'],
  ['^P', { obstacle: 'barricade' }, 'r w'],
  ['^Pro', NOTHING, '.'],
  ['^Pwo', NOTHING, '.'],
  ['^X', is('rocks', 3), 'm o'],
  ['^Qov', is('gully', -2), '.'],
];
const LONGEST_FIRST = FAMILIES.toSorted(([a], [b]) => b.length - a.length);

/** For a base, or for an overlay with its `^`. Add-ons make up codes, which only may be like those that begin alike. */
export function wesnothTile(key: string): Tile {
  const code = key.replace(/[|/\\]/, '');
  const family = LONGEST_FIRST.find(([start]) => code.startsWith(start));
  if (!family) return { key, guess: NOTHING, certainty: 'unknown' };
  const [start, guess, endings] = family;
  return { key, guess, certainty: endings.split(' ').includes(code.slice(start.length) || '.') ? 'known' : 'guessed' };
}
