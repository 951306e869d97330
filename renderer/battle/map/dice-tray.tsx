import { useMemo } from 'preact/hooks';
import { lowest } from '../../../src/board/basics.ts';
import type { Point } from '../../../src/board/grid.ts';
import { needsInWords, workingOf } from '../../../src/texts/story.ts';
import { rollInWords } from '../../common/phrases.ts';
import { DiceRow } from '../../dice/dice.tsx';
import type { MapView } from '../../map/types.ts';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

/** The most that fit in a corner: the first and the latest. The log has them all. */
const MOST_ROLLS_SHOWN = 3;
const CORNERS = ['bottom right', 'bottom left', 'top right', 'top left'];

/** The corner of the view that is furthest from the counters. */
function quietCorner(map: MapView, counters: readonly Point[]): string | undefined {
  const { left, top, right, bottom } = map.region();
  const crowding = (corner: string) => {
    const { x, y } = map.inWindow({
      x: corner.endsWith('left') ? left : right,
      y: corner.startsWith('top') ? top : bottom,
    });
    return counters.reduce(
      (sum, point) => sum + Math.max(0, 1 - Math.max(Math.abs(point.x - x) / 380, Math.abs(point.y - y) / 260)),
      0,
    );
  };
  return lowest(CORNERS, crowding);
}

/** The latest action's throws, over the map. */
export function DiceTray() {
  const { table, scene, words } = useBattle();
  const { map } = table;
  const rolls = table.show.rolls.value;
  const corner = useMemo(
    () =>
      map &&
      quietCorner(
        map,
        scene.counters.flatMap(({ id }) => map.pointOfCounter(id) ?? []),
      ),
    [rolls[0]],
  );
  if (rolls.length === 0) return null;
  return (
    <ol class="dice-tray" data-corner={corner} aria-label={ui('dice.label')}>
      {rolls
        .filter((_, index) => index === 0 || index > rolls.length - MOST_ROLLS_SHOWN)
        .map((roll) => (
          <li key={roll}>
            <small>
              {rollInWords(roll, words)}
              {roll.needs && ` · ${needsInWords(roll, words)}`}
              {workingOf(roll).map(({ figure, amount }) => ` · ${amount} ${words.word(figure.id)}`)}
            </small>
            <DiceRow roll={roll} />
            <span>{words.say(roll)}</span>
          </li>
        ))}
    </ol>
  );
}
