import type { Path } from '../../../src/board/problems.ts';
import { setAt } from '../../../src/scenario/edit/draft.ts';
import { changeUnits } from '../../../src/scenario/edit/forces.ts';
import { withPicture } from '../../../src/scenario/edit/pictures.ts';
import type { Enrolled } from '../../../src/scenario/edit/roster.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { reporting } from '../../notices.ts';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { Row } from '../fields/bound.tsx';
import { portraitFrom } from './darkroom.ts';
import { dropping, FileButton } from './file-button.tsx';

/** The picture on the counters of some units. */
export function UnitPicture({ path, units }: { path: Path; units: readonly Enrolled[] }) {
  const bench = useBench();
  const ids = units.map(({ unit }) => unit.id);
  const hasOne = units.some(({ unit }) => unit.picture !== undefined);
  const give = (source: string | undefined) =>
    bench.editWhole((draft) =>
      withPicture(draft, source, ids[0] ?? '', (so, key) =>
        changeUnits(so, ids, (unit) => setAt(unit, ['picture'], key)),
      ),
    );
  const take = (file: File) => reporting('picture.refused', async () => give(await portraitFrom(file)));
  return (
    <Row path={path}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the button in it does the same */}
      <div class="beside" onDragOver={dropping(take)} onDrop={dropping(take)}>
        <FileButton label={ui(hasOne ? 'picture.replace' : 'picture.choose')} onChoose={take} />
        {hasOne && <IconButton label={ui('picture.remove')} icon="bin" onClick={() => give(undefined)} />}
      </div>
    </Row>
  );
}
