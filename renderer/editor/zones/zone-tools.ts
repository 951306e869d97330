import type { Signal } from '@preact/signals';
import { type Hex, NOWHERE } from '../../../src/board/grid.ts';
import { wholeZones } from '../../../src/scenario/edit/ground/shapes.ts';
import {
  eraseZones,
  mergeZones,
  newZoneKey,
  paintZone,
  splitZones,
  takenBy,
} from '../../../src/scenario/edit/ground/zones.ts';
import { zoneAt } from '../../../src/scenario/edit/reading.ts';
import type { Spot } from '../../map/types.ts';
import { ui } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import { ADDING, CHOSEN, ERASING, rimOf, washed } from '../ground/marks.ts';
import { focusName } from '../ground/place-fields.tsx';
import { liningTool } from '../ground/side-strokes.ts';
import { brushSize, paintingTool } from '../ground/strokes.ts';
import type { Tool } from '../hand.ts';

export const ZONE_TOOLS = ['choose', 'add', 'extend', 'merge', 'split', 'erase'] as const;
export type ZoneTool = (typeof ZONE_TOOLS)[number];

/** `chosen` is the key of the zone that the panel shows. */
export function zoneTool(bench: Bench, name: ZoneTool, chosen: Signal<string | null>): Tool {
  const hint = ui(`zones.hint.${name}`);
  const ground = () => bench.board.value.ground;
  const reach = { nib: 'brush', size: brushSize.value } as const;

  /** The zone that a stroke from a hex goes on with: the one it is in, or else the one chosen, if it can take it. */
  const extended = (hex: Hex) => {
    const key = zoneAt(ground(), hex) ?? chosen.value ?? '';
    return name === 'extend' && ground().zones.has(key) && takenBy(ground(), key, [hex]).length > 0 ? key : undefined;
  };

  switch (name) {
    case 'choose':
      return {
        hint,
        click() {
          chosen.value = zoneAt(ground(), bench.hand.spot.value?.hex ?? NOWHERE) ?? null;
          focusName();
        },
        preview: ({ hex }) =>
          washed(rimOf(bench.board.value, ground().zones.get(zoneAt(ground(), hex) ?? '') ?? []), ADDING, 0.2),
      };
    case 'add':
    case 'extend':
      return paintingTool(bench, {
        hint,
        reach,
        colour: () => CHOSEN,
        takes: (hexes, { hex }) => takenBy(ground(), extended(hex) ?? '', hexes),
        begin({ hex }) {
          const key = extended(hex) ?? newZoneKey(bench.whole.value, hex);
          chosen.value = key;
          return (hexes) => (draft) => paintZone(draft, key, hexes);
        },
      });
    case 'merge':
      return paintingTool(bench, {
        hint,
        reach: { nib: 'brush', size: 1 },
        colour: () => ADDING,
        takes: (hexes) => wholeZones(ground(), hexes),
        begin({ hex }: Spot) {
          chosen.value = zoneAt(ground(), hex) ?? null;
          return (hexes) => (draft) => mergeZones(draft, hexes);
        },
      });
    case 'split':
      return liningTool(bench, {
        hint,
        straight: false,
        shown: true,
        colour: () => ERASING,
        begin: () => (sides) => (draft) => splitZones(draft, sides),
      });
    case 'erase':
      return paintingTool(bench, {
        hint,
        reach,
        colour: () => ERASING,
        begin: () => (hexes) => (draft) => eraseZones(draft, hexes),
      });
  }
}
