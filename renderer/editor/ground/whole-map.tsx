import { useSignal } from '@preact/signals';
import { SCENERIES } from '../../../src/board/map.ts';
import { setAt } from '../../../src/scenario/edit/draft.ts';
import { Menu } from '../../controls/choices.tsx';
import { Section } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { mirrorAll } from './mirror-all.ts';
import { ResizeDialog } from './resize-dialog.tsx';
import { MirrorButtons } from './select-tool.tsx';

export function WholeMap() {
  const bench = useBench();
  const resizing = useSignal(false);
  const { grid, scenery } = bench.board.value.ground;
  const { columns, rows } = grid.layout;
  return (
    <Section title={ui('ground.wholeMap')}>
      <div class="beside">
        <span>{ui('ground.mapSize', { columns, rows })}</span>
        <button type="button" onClick={() => (resizing.value = true)}>
          {ui('ground.resize')}
        </button>
      </div>
      <MirrorButtons label={ui('ground.mirrorMap')} onMirror={(flip) => mirrorAll(bench, flip)} />
      <Menu
        label={ui('ground.scenery')}
        among={SCENERIES}
        chosen={scenery}
        called={(one) => ui(`ground.scenery.${one}`)}
        onChoose={(one) => bench.edit((draft) => setAt(draft, ['map', 'scenery'], one))}
      />
      {resizing.value && <ResizeDialog onClose={() => (resizing.value = false)} />}
    </Section>
  );
}
