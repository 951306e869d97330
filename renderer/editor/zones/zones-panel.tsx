import { signal, useSignal } from '@preact/signals';
import { item } from '../../../src/board/basics.ts';
import { divideIntoZones, eraseZones, USUAL_ZONE } from '../../../src/scenario/edit/ground/zones.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { NumberField, Section } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import { useBench, useSketch, useTool } from '../context.ts';
import { BrushSize } from '../ground/nibs.tsx';
import { PlaceKey, PlaceName } from '../ground/place-fields.tsx';
import { Swatches } from '../ground/swatches.tsx';
import { drawZones } from './zone-marks.ts';
import { ZONE_TOOLS, type ZoneTool, zoneTool } from './zone-tools.ts';

const LARGEST_ZONE = 60;
const BRUSHES: readonly ZoneTool[] = ['add', 'extend', 'erase'];

const inHand = signal<ZoneTool>('choose');
const size = signal(USUAL_ZONE);

export function ZonesPanel() {
  const bench = useBench();
  const board = bench.board.value;
  const { zones, cells } = board.ground;
  const chosen = useSignal<string | null>(null);
  const [key, hexes] = [chosen.value, zones.get(chosen.value ?? '')];
  const erase = () => bench.edit((draft) => eraseZones(draft, hexes ?? []));
  const tool = zoneTool(bench, inHand.value, chosen);
  useTool({ ...tool, commands: { ...tool.commands, remove: erase } });
  useSketch('sketch', () => (region, scale) => drawZones(board, key, region, scale), [key]);
  return (
    <>
      <Section title={ui('tab.zones')} about={ui(`zones.about.${board.scale}`)}>
        <Swatches
          label={ui('ground.tool')}
          class="tools three"
          among={ZONE_TOOLS}
          chosen={inHand.value}
          called={(name) => ui(`zones.tool.${name}`)}
          face={(name) => name}
          onChoose={(name) => (inHand.value = name)}
        />
        <div class="form">
          <BrushSize nib={BRUSHES.includes(inHand.value) ? 'brush' : 'none'} />
          {inHand.value === 'split' && <p class="about">{ui('ground.about.corners')}</p>}
          {key !== null && hexes && (
            <section class="card chosen-place" aria-label={ui('zones.chosen')}>
              <header>
                <h3>
                  {ui(`terrain.${cells[item(hexes, 0)]?.terrain}`)}, {ui('ground.hexes', { count: hexes.length })}
                </h3>
                <IconButton label={ui('control.remove', { name: key })} icon="bin" onClick={erase} />
              </header>
              <PlaceName place={key} />
              <PlaceKey key={key} place={key} onChange={(fresh) => (chosen.value = fresh)} />
            </section>
          )}
        </div>
      </Section>
      <Division />
    </>
  );
}

function Division() {
  const bench = useBench();
  const { zones, cells } = bench.board.value.ground;
  const loose = [...zones.values()].reduce((left, { length }) => left - length, cells.filter(Boolean).length);
  const divide = (what: 'everything' | 'rest') => bench.edit((draft) => divideIntoZones(draft, what, size.value));
  return (
    <Section title={ui('zones.division')} about={ui('zones.about.division')}>
      <div class="form">
        <NumberField
          label={ui('zones.size')}
          value={size.value}
          least={1}
          most={LARGEST_ZONE}
          onChange={(hexes = USUAL_ZONE) => (size.value = hexes)}
        />

        <button type="button" class={zones.size === 0 ? 'primary' : ''} onClick={() => divide('everything')}>
          {ui('zones.divide')}
        </button>
        <button type="button" disabled={loose === 0 || zones.size === 0} onClick={() => divide('rest')}>
          {ui('zones.divideRest')}
        </button>
        <p class="about" role="status">
          {ui('zones.count', { count: zones.size, loose })}
        </p>
      </div>
    </Section>
  );
}
