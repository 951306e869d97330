import { useBattle } from '../battle/context.ts';
import { Confirmation } from '../controls/modal.tsx';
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
        <Ring key={page?.number} reel={reel} />
        {text && <p class="slip paper prose">{text}</p>}
      </div>
      {isLesson ? <LessonBar reel={reel} /> : <Timeline reel={reel} />}
      <ReplayDialogs reel={reel} />
    </>
  );
}

/** Round the place that a caption is about. */
function Ring({ reel }: { reel: Reel }) {
  const { table, pointer, words } = useBattle();
  // Read, so that the ring follows the map when it moves.
  void pointer.moves.value;
  const [look, { map }, pane] = [reel.look.value, table, document.querySelector('.map-pane')];
  if (!look || !map || !pane) return null;
  const [{ x, y }, { left, top }] = [map.inWindow(look.centre), pane.getBoundingClientRect()];
  const style = { left: `${x - left}px`, top: `${y - top}px`, width: `${2 * look.radius * map.scale()}px` };
  return <span class="ring" role="img" aria-label={words.place(look.space)} style={style} />;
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
          onConfirm={() => reel.changeView('all')}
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
