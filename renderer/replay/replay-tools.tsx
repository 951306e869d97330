import { useBattle } from '../battle/context.ts';
import { withKey } from '../controls/buttons.tsx';
import { ask } from '../host.ts';
import { closeReplay } from '../navigation.ts';
import { ui } from '../texts/index.ts';
import type { Reel } from './reel.ts';

/** What can be done at this point of a replay. They stand in the action bar. */
export function ReplayTools({ reel }: { reel: Reel }) {
  const { table, scene } = useBattle();
  const { stop, marks, page, pages } = reel.bearing;
  const isMarked = marks.some((mark) => mark.kind === 'bookmark' && mark.stop === stop);
  // A step that is half shown is brought to its end first, so that what is written goes with what is seen.
  const settled = (then: () => unknown) => async () => {
    reel.pause();
    if (table.cue.value === null) await reel.request(() => ask('teach', false));
    then();
  };
  const open = (dialog: 'caption' | 'branch') => settled(() => (reel.dialog.value = dialog));
  return (
    <div class="replay-tools">
      <button type="button" aria-pressed={isMarked} onClick={() => reel.request(() => ask('bookmark'))}>
        {ui('replay.bookmark')}
      </button>
      <button type="button" onClick={open('caption')}>
        {ui(page ? 'caption.edit' : 'caption.add')}
      </button>
      <button type="button" disabled={scene.ending !== null} onClick={open('branch')}>
        {ui('branch.open')}
      </button>
      {pages > 0 && (
        <button type="button" onClick={() => reel.request(() => ask('teach', true))}>
          {ui('replay.teach')}
        </button>
      )}
      {!table.opening.lesson && (
        <button type="button" class="primary" title={withKey(ui('replay.close'), 'replay')} onClick={closeReplay}>
          {ui('replay.close')}
        </button>
      )}
    </div>
  );
}
