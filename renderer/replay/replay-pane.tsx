import { HEX_RADIUS } from '../../src/board/grid.ts';
import { useBattle } from '../battle/context.ts';
import { Confirmation } from '../common/modal.tsx';
import { ask } from '../host.ts';
import { backToReplay } from '../navigation.ts';
import { ui, written } from '../texts/index.ts';
import { BranchDialog } from './branch-dialog.tsx';
import { CaptionDialog } from './caption-dialog.tsx';
import { LessonBar } from './lesson-bar.tsx';
import type { Reel } from './reel.ts';
import { Timeline } from './timeline.tsx';

/** All that a replay or a lesson adds to the battle's screen. */
export function ReplayPane({ reel }: { reel: Reel }) {
  const { isLesson } = reel.bearing;
  const page = reel.page.value;
  const text = !isLesson && page && written(page.text);
  return (
    <>
      <div class="over-map" aria-live="polite">
        {page && page.look !== null && <Ring key={page.number} space={page.look} />}
        {text && <p class="slip paper prose">{text}</p>}
      </div>
      {isLesson ? <LessonBar reel={reel} /> : <Timeline reel={reel} />}
      <ReplayDialogs reel={reel} />
    </>
  );
}

/** Round the place that a caption is about. */
function Ring({ space }: { space: number }) {
  const { table, pointer } = useBattle();
  // Read, so that the ring follows the map when it moves.
  void pointer.moves.value;
  const [{ map, backdrop }, pane] = [table, document.querySelector('.map-pane')];
  if (!map || !pane) return null;
  const centres = backdrop.board.hexesOf(space).map((hex) => map.inWindow(backdrop.board.grid.centre(hex)));
  const mean = (axis: 'x' | 'y') => centres.reduce((total, centre) => total + centre[axis], 0) / centres.length;
  const { left, top } = pane.getBoundingClientRect();
  const radius = HEX_RADIUS * (0.1 + Math.sqrt(centres.length)) * map.scale();
  const style = { left: `${mean('x') - left}px`, top: `${mean('y') - top}px`, width: `${2 * radius}px` };
  return <span class="ring" role="img" aria-label={table.words.value.place(space)} style={style} />;
}

function ReplayDialogs({ reel }: { reel: Reel }) {
  const close = () => (reel.dialog.value = null);
  const { page } = reel.bearing;
  switch (reel.dialog.value) {
    case 'caption':
      return <CaptionDialog reel={reel} onClose={close} />;
    case 'branch':
      return <BranchDialog reel={reel} onClose={close} />;
    case 'delete':
      return (
        <Confirmation
          title={ui('caption.delete.title')}
          verb={ui('caption.delete')}
          onConfirm={() => reel.request(() => ask('caption', null))}
          onClose={close}
        >
          <p class="prose">{page && written(page.text)}</p>
        </Confirmation>
      );
    case 'secrets':
      return (
        <Confirmation
          title={ui('replay.secrets.title')}
          verb={ui('command.showAll')}
          onConfirm={() => reel.request(() => ask('viewAs', 'all'))}
          onClose={close}
        >
          <p>{ui('replay.secrets.body')}</p>
        </Confirmation>
      );
    case null:
      return null;
  }
}

/** Over a battle that has branched off from a replay. */
export function WhatIfBar() {
  const { table } = useBattle();
  if (!table.opening.whatIf) return null;
  return (
    <nav class="what-if" aria-label={ui('branch.name')}>
      <b>{ui('branch.name')}</b>
      <span>{ui('branch.about')}</span>
      <button type="button" onClick={backToReplay}>
        {ui('branch.back')}
      </button>
    </nav>
  );
}
