import { cached } from '../board/basics.ts';
import type { Emblem } from '../board/pieces.ts';
import type { Problems } from '../board/problems.ts';
import { emblemOf, pictureAt, withoutUnderlay, withoutUnusedPictures } from './edit/pictures.ts';
import { rosterIn } from './edit/roster.ts';
import type { Scenario } from './scenario.ts';
import type { ScenarioFile } from './schema.ts';

export function checkPictures(file: ScenarioFile, problems: Problems): void {
  const users = [{ unit: file.map.underlay, path: ['map', 'underlay'] }, ...rosterIn(file)];
  for (const { unit, path } of users) {
    if (unit?.picture !== undefined && pictureAt(file.pictures, unit.picture) === undefined)
      problems.at(...path, 'picture').unknown('picture', unit.picture, Object.keys(file.pictures));
  }
}

/** By unit key. */
export type Emblems = ReadonlyMap<string, Emblem | undefined>;

const emblems = new WeakMap<ScenarioFile, Emblems>();

/** Units that look alike share one, so that a message to the window holds each picture once. */
export const emblemsOf = ({ file }: Scenario): Emblems =>
  cached(emblems, file, () => {
    const looks = new Map<string, Emblem | undefined>();
    return new Map(
      rosterIn(file).map(({ unit }) => [
        unit.id,
        cached(looks, JSON.stringify([unit.symbol, unit.picture]), () =>
          emblemOf(unit, pictureAt(file.pictures, unit.picture)),
        ),
      ]),
    );
  });

/** The scenario as it was written, less the pictures that no player sees. */
export function sourceInPlay({ source, file }: Scenario): unknown {
  const isGuide = file.map.underlay?.art === false;
  const played = isGuide ? withoutUnderlay(file) : withoutUnusedPictures(file);
  if (played === file) return source;
  const written = source as ScenarioFile;
  const { underlay, ...bare } = written.map;
  return { ...written, map: isGuide ? bare : written.map, pictures: played.pictures };
}
