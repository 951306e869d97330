import { counselInWords } from '../../../src/texts/hints.ts';
import { CommandButton, IconButton, withKey } from '../../controls/buttons.tsx';
import { singleClick } from '../../controls/clicks.ts';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

/** Over the map: that the computer is thinking, or what it advises. */
export function Thoughts() {
  const { table, pointer, adviser, words } = useBattle();
  const hint = adviser.hint.value;
  const isOpponent = table.question.value === null;
  // Read, so that the card keeps clear of the move when the map moves.
  void pointer.moves.value;
  const { unit = -1, target = -1, to } = hint?.shown ?? {};
  const { map } = table;
  const points = [
    map?.pointOfCounter(unit),
    map?.pointOfCounter(target),
    to === undefined ? null : map?.pointOfSpace(to),
  ];
  const heights = points.flatMap((point) => point?.y ?? []);
  // To measure the pane lays the page out.
  const pane = hint && document.querySelector('.map-pane')?.getBoundingClientRect();
  const isLow = pane && pane.bottom - Math.max(...heights) < Math.min(...heights) - pane.top;
  return (
    <div class="thoughts" role="status" data-top={isLow || undefined}>
      {hint ? (
        <div class="hint-card paper">
          <b>{ui('command.hint')}</b>
          <p>{counselInWords(hint.counsel, words)}</p>
          <button
            type="button"
            class="primary"
            title={withKey(ui('command.playHint'), 'playHint')}
            onClick={singleClick(() => adviser.play())}
          >
            {ui('hint.play')}
          </button>
          <IconButton label={ui('hint.dismiss')} icon="cross" onClick={() => adviser.dismiss()} />
        </div>
      ) : (
        table.patience.isTried.value && (
          <p class="thinking">
            {ui(isOpponent ? 'thinking.opponent' : 'thinking.hint')}
            {isOpponent && <CommandButton command="moveNow" about={ui('thinking.moveNow')} />}
          </p>
        )
      )}
    </div>
  );
}
