import type { Hex } from '../../../board/grid.ts';
import type { Scenery } from '../../../board/map.ts';
import { OPEN } from '../ground/layers.ts';
import { brush } from '../ground/shapes.ts';
import { Countryside, settle, wallIn } from './cover.ts';
import type { Field, Land } from './land.ts';
import { christen, type Tongue } from './place-names.ts';
import { layNetwork, sitesOn } from './routes.ts';
import { addFords, coursesAcross, floodRivers, runStreams } from './waters.ts';

/** 1 on some hexes, falling away to 0 at a distance from them. */
function nearness(land: Land, hexes: readonly Hex[], reach: number): Field {
  const distance = land.distanceFrom(hexes);
  return (hex) => Math.max(0, 1 - distance(hex) / reach);
}

/** A named place of so many hexes at the first site, and smaller ones at the others. Gives the houses of each. */
function people(land: Land, sites: readonly Hex[], chief: number, code: string, tongue: Tongue): Hex[][] {
  // A hex is far more ground to a battalion than to a squad.
  const [least, most] = land.scale === 'zones' ? [3, 6] : [1, 4];
  return sites.map((site, index) => {
    const isChief = index === 0 || (index % 9 === 8 && land.chance(0.7));
    const count = isChief ? chief * (land.scale === 'zones' ? 1 : 0.65) : land.random(least, most);
    const houses = settle(land, site, Math.floor(count), code);
    if (isChief || sites.length < 12) christen(land, houses[0], tongue);
    return houses;
  });
}

/** Small hedged fields, orchards and copses, with lanes between farms. */
function bocage(land: Land): void {
  const [relief, trees] = [land.noise(9), land.noise(4)];
  const valley = nearness(land, runStreams(land, 26), 5);
  const sites = sitesOn(land, 9);
  layNetwork(land, sites, { highway: 'road', byway: 'track', loops: 0.6 });
  const farms = people(land, sites, 8, 'bu', 'norman');
  const home = nearness(land, farms.flat(), 4);
  const country = new Countryside(land, 10);
  country.grow('ma', 0.025, (hex) => 2 * valley(hex) - relief(hex) / 2);
  country.grow('wo', 0.13, (hex) => trees(hex) - home(hex));
  country.sow('or', 0.15, (hex) => 1.6 * home(hex));
  country.sow('fi', 0.36);
  country.lift(0.2, (hex) => relief(hex) - 1.5 * valley(hex));
  country.enclose(country.plots, 'hedge', 0.72);
}

/** Long dunes, rocky ridges, a wadi and a well. */
function desert(land: Land): void {
  const [relief, sand, stones] = [land.noise(10, 5), land.noise(12, 2.6), land.noise(3)];
  const beds = coursesAcross(land, 45).flat();
  const low = nearness(land, beds, 5);
  const high: Field = (hex) => relief(hex) - 1.2 * low(hex);
  land.paint(beds, 'gu');
  const sites = sitesOn(land, 24);
  const rough: Field = (hex) => high(hex) + Math.max(0, sand(hex)) + (land.is(hex, 'gu') ? 3 : 0);
  layNetwork(land, sites, { highway: 'road', byway: 'track', loops: 0.3, rough });
  const wells = nearness(land, people(land, sites, 5, 'bu', 'desert').flat(), 4);
  const country = new Countryside(land, 5);
  country.grow('or', 0.02, (hex) => 3 * wells(hex) + low(hex) + stones(hex) / 2);
  country.grow('hi', 0.06, high);
  country.grow('ro', 0.09, (hex) => high(hex) + 0.7 * stones(hex));
  country.grow('du', 0.2, (hex) => sand(hex) - low(hex) / 2 - wells(hex));
  country.lift(0.16, high);
}

/** Forest and steep hills, and paddies round the hamlets of a river valley. */
function jungle(land: Land): void {
  const [relief, growth] = [land.noise(4.5), land.noise(4)];
  const rivers = coursesAcross(land, 55);
  floodRivers(land, rivers, 0.15);
  const valley = nearness(land, rivers.flat(), 7);
  const high: Field = (hex) => relief(hex) - 1.4 * valley(hex);
  const sites = sitesOn(land, 14);
  layNetwork(land, sites, { highway: 'road', byway: 'track', loops: 0.25, rough: (hex) => 3 * high(hex) });
  addFords(land, rivers);
  const home = nearness(land, people(land, sites, 6, 'bw', 'jungle').flat(), 5);
  const road = nearness(land, [...land.paved], 3);
  const country = new Countryside(land, 7);
  country.grow('hi', 0.12, (hex) => high(hex) - home(hex));
  country.sow('pa', 0.18, (hex) => 2 * home(hex) + 1.6 * valley(hex));
  country.grow('ma', 0.04, (hex) => 2 * valley(hex) - growth(hex) / 2);
  country.grow('fo', 0.36, (hex) => growth(hex) / 2 - road(hex) - home(hex));
  country.grow('wo', 0.17, (hex) => growth(hex) / 2 - road(hex));
  country.lift(0.12, (hex) => (land.is(hex, 'hi') ? 9 : 0) + high(hex));
}

/** A broad river between water meadows, with open fields and vines on the terraces. */
function riverPlain(land: Land): void {
  const [relief, trees, crops] = [land.noise(10), land.noise(3.5), land.noise(6)];
  const rivers = coursesAcross(land, 70);
  floodRivers(land, rivers, 0.7);
  const water = land.hexes.filter((hex) => land.is(hex, 'wa'));
  const [valley, bank] = [nearness(land, water, 12), nearness(land, water, 4)];
  const brook = nearness(land, runStreams(land, 30), 2);
  const sites = sitesOn(land, 13);
  layNetwork(land, sites, { highway: 'road', byway: 'track', loops: 0.5, rough: bank });
  addFords(land, rivers);
  const home = nearness(land, people(land, sites, 9, 'bu', 'lombard').flat(), 4);
  const high: Field = (hex) => relief(hex) - 2.5 * valley(hex) - brook(hex) / 2;
  const country = new Countryside(land, 13);
  country.grow('ma', 0.06, (hex) => 2 * bank(hex) - trees(hex) - home(hex));
  country.grow('wo', 0.09, (hex) => trees(hex) + 0.7 * bank(hex) + brook(hex) / 3 - home(hex));
  country.sow('or', 0.04, (hex) => 2 * home(hex));
  country.sow('vi', 0.08, high);
  country.sow('fi', 0.27, (hex) => crops(hex) / 2 - 2 * bank(hex));
  country.lift(0.17, high);
}

/** Streets of houses round a square, within walled gardens and orchards, among open fields. */
function village(land: Land): void {
  const [relief, trees] = [land.noise(8), land.noise(5)];
  const valley = nearness(land, runStreams(land, 40), 4);
  const sites = sitesOn(land, 13);
  layNetwork(land, sites, { highway: 'road', byway: 'road', loops: 0.7 });
  const [streets = [], ...farms] = people(land, sites, Math.min(90, 14 + land.grid.size / 13), 'bu', 'norman');
  const outskirts = streets.slice(Math.ceil(streets.length * 0.7));
  if (land.scale === 'hexes') land.paint(outskirts, 'bw');
  else if (streets.length > 20)
    land.paint(
      brush(land.grid, streets.slice(0, 1), 2)
        .filter((hex) => land.is(hex, 'bu'))
        .slice(0, 4),
      OPEN,
    );
  for (const farm of farms) if (farm.length > 1 && land.chance(0.7)) wallIn(land, farm);
  const home = nearness(land, [...streets, ...farms.flat()], 4);
  const country = new Countryside(land, 9);
  country.grow('wo', 0.12, (hex) => trees(hex) - 2 * home(hex));
  const gardens = country.sow('or', 0.15, (hex) => 2.5 * home(hex));
  country.sow('vi', 0.05, (hex) => relief(hex) - valley(hex));
  const fields = country.sow('fi', 0.33, (hex) => -home(hex) / 2);
  country.lift(0.18, (hex) => relief(hex) - 1.5 * valley(hex) - home(hex));
  country.enclose(gardens, 'wall', 0.4);
  country.enclose(fields, 'hedge', 0.22);
}

export const LANDSCAPES = {
  bocage: { scenery: 'temperate', make: bocage },
  desert: { scenery: 'desert', make: desert },
  jungle: { scenery: 'jungle', make: jungle },
  'river-plain': { scenery: 'temperate', make: riverPlain },
  village: { scenery: 'temperate', make: village },
} satisfies Record<string, { scenery: Scenery; make: (land: Land) => void }>;
export type Landscape = keyof typeof LANDSCAPES;
