import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Reply } from '../../electron/host/api.ts';
import { PAPER, RED } from '../../src/art/drawing/colours.ts';
import { penOf } from '../../src/art/drawing/pen.ts';
import { drawLand, mapBounds } from '../../src/art/land/ground.ts';
import { drawObstacles } from '../../src/art/land/obstacles.ts';
import { drawRoughly } from '../../src/art/land/rough.ts';
import { item } from '../../src/board/basics.ts';
import { Board } from '../../src/board/board.ts';
import type { Hex } from '../../src/board/grid.ts';
import type { GameMap } from '../../src/board/map.ts';
import type { Meaning } from '../../src/exchange/import/meaning.ts';
import { groundIn, hexesIn } from '../../src/scenario/edit/reading.ts';
import { Picture } from '../common/picture.tsx';
import { RulesetChoice } from '../common/ruleset-choice.tsx';
import { Footer, Modal } from '../controls/modal.tsx';
import { ask } from '../host.ts';
import { outfits } from '../navigation.ts';
import { reporting } from '../notices.ts';
import { ui } from '../texts/index.ts';
import { importing, openInEditor, type Survey } from './importing.ts';
import { TileTable } from './tile-table.tsx';

/** Up to these sizes the preview is drawn in detail, and then by colour alone. A larger map is only sketched. */
const MOST_HEXES = { detailed: 2000, drawn: 12_000 };

/** The map as it would come in. The `lit` hexes are marked on a sheet of their own, so that it is not painted again. */
function Preview({ map, lit }: { map: GameMap; lit: readonly Hex[] }) {
  const land = useMemo(() => {
    const board = new Board(groundIn(map), 'hexes');
    const [bounds, { size }] = [mapBounds(board), board.grid];
    const obstacles = (map.obstacles ?? []).flatMap(({ kind, at }) =>
      hexesIn(board.ground, at).map((hex) => ({ kind, hex, side: null, secret: false })),
    );
    const shapes =
      size > MOST_HEXES.drawn
        ? drawRoughly(board)
        : [...drawLand(board, bounds, size <= MOST_HEXES.detailed), ...drawObstacles(board, obstacles)];
    return { bounds, shapes };
  }, [map]);
  const marks = useMemo(() => {
    const { grid } = groundIn(map);
    const pen = penOf(lit, (one, hex) => one.polygon(grid.corners(hex)));
    return [
      pen.shape({ fill: RED, alpha: 0.45 }),
      ...(lit.length <= MOST_HEXES.detailed ? [pen.shape({ stroke: PAPER, width: 4 })] : []),
    ];
  }, [lit]);
  return (
    <>
      <Picture {...land} fit="contain" label={ui('import.preview')} />
      <Picture shapes={marks} bounds={land.bounds} fit="contain" label={ui('import.lit', { count: lit.length })} />
    </>
  );
}

export function ImportDialog({ survey }: { survey: Survey }) {
  const { name, format, layout, tiles } = survey;
  const [ruleset, isBusy] = [useSignal(0), useSignal(false)];
  // A toast would lie under the dialog.
  const said = useSignal('');
  const mapping = useSignal(new Map<string, Meaning>());
  const [preview, lit] = [useSignal<Reply<'previewMap'> | null>(null), useSignal<readonly Hex[]>([])];
  useEffect(() => {
    const asked = mapping.value;
    void reporting('import.failed', async () => {
      const made = await ask('previewMap', asked);
      if (asked === mapping.value) preview.value = made;
    });
  }, [mapping.value]);

  const close = () => (importing.value = null);
  const load = () =>
    reporting('notice.notOpened', async () => {
      const loaded = await ask('loadMapping');
      if (!loaded) return;
      mapping.value = new Map([...mapping.value, ...loaded]);
      said.value = ui('import.loaded', { count: tiles.filter(({ key }) => loaded.has(key)).length });
    });
  const save = () =>
    reporting('import.notSaved', async () => {
      const saved = await ask('saveMapping', mapping.value);
      if (saved) said.value = ui('battle.saved', { name: saved });
    });
  const finish = async () => {
    isBusy.value = true;
    await openInEditor({ ruleset: item(outfits.value, ruleset.value).ruleset, mapping: mapping.value });
    isBusy.value = false;
  };
  const unknown = tiles.filter(({ key, certainty }) => certainty === 'unknown' && !mapping.value.has(key)).length;
  return (
    <Modal title={ui('import.title', { name })} class="importing" size="wide" onClose={close}>
      <p class="about">{ui('import.about', { format, ...layout })}</p>

      <div class="work">
        <TileTable survey={survey} mapping={mapping} onPoint={(hexes) => (lit.value = hexes)} />
        <div class="preview">{preview.value && <Preview map={preview.value.map} lit={lit.value} />}</div>
      </div>
      <div role="status" class="doubts">
        {said.value && <p>{said.value}</p>}
        {unknown > 0 && <p class="unknown">{ui('import.unknowns', { count: unknown })}</p>}
        {preview.value?.warnings.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <RulesetChoice chosen={ruleset} />
      <Footer verb={ui('editor.mend')} disabled={isBusy.value} onConfirm={finish} onClose={close}>
        <button type="button" onClick={load}>
          {ui('import.load')}
        </button>
        <button type="button" onClick={save}>
          {ui('import.save')}
        </button>
      </Footer>
    </Modal>
  );
}
