import { SIDES } from '../../src/board/basics.ts';
import type { Mark } from '../../src/match/replay/bearing.ts';
import { useBattle } from '../battle/context.ts';
import { inColour } from '../common/backdrop.ts';
import { IconButton } from '../controls/buttons.tsx';
import { ui, written } from '../texts/index.ts';
import type { Reel } from './reel.ts';

/** A caption is cut to this many letters in the list of places to go to. */
const MOST_QUOTED = 48;
/** Turns closer together than this share of the slider go without their numbers. */
const ROOM_FOR_A_NUMBER = 0.025;

function nameOf(mark: Mark): string {
  if (mark.kind === 'turn') return ui('timeline.turn', { turn: mark.turn });
  if (mark.kind === 'loss') return ui('timeline.loss', { name: written(mark.name) });
  if (mark.kind === 'bookmark') return ui('timeline.bookmark', { step: mark.stop });
  const letters = [...written(mark.text)];
  return ui(`timeline.${mark.kind}`, {
    text: letters.slice(0, MOST_QUOTED).join('') + (letters[MOST_QUOTED] ? '…' : ''),
  });
}

/** The buttons that play and step, the slider with its marks, and whose view it is. */
export function Timeline({ reel }: { reel: Reel }) {
  const { table, scene } = useBattle();
  const { stop, lastStop, marks } = reel.bearing;
  const playing = reel.playing.value;

  return (
    <section class="timeline" aria-label={ui('replay.name')}>
      <span class="icons">
        <IconButton
          label={ui('command.back')}
          icon="stepBack"
          command="back"
          unavailable={stop === 0}
          onClick={() => table.back()}
        />
        <IconButton
          label={ui(playing ? 'battle.pause' : 'replay.play')}
          icon={playing ? 'pause' : 'play'}
          command="pause"
          onClick={() => reel.playOrPause()}
        />
        <IconButton
          label={ui('command.forward')}
          icon="stepOn"
          command="forward"
          unavailable={table.cue.value?.do === 'rest'}
          onClick={() => table.forward()}
        />
      </span>
      <div class="track" style={{ '--done': (reel.wanted.value ?? stop) / (lastStop || 1) }}>
        <input
          type="range"
          min={0}
          max={lastStop}
          value={reel.wanted.value ?? stop}
          aria-label={ui('replay.slider')}
          aria-valuetext={`${ui('timeline.turn', { turn: scene.turn })}, ${ui('replay.step', { stop, lastStop })}`}
          onInput={({ currentTarget }) => reel.seek(currentTarget.valueAsNumber)}
          onPointerUp={({ currentTarget }) => currentTarget.blur()}
        />
        <Marks reel={reel} />
      </div>
      <select
        aria-label={ui('replay.goTo')}
        value=""
        onChange={({ currentTarget }) => {
          const mark = marks[Number(currentTarget.value)];
          if (mark) reel.goTo(mark);
          else void reel.seek(lastStop);
          currentTarget.value = '';
        }}
      >
        <option value="" hidden>
          {ui('replay.goTo')}
        </option>
        {marks.map((mark, index) => (
          <option key={index} value={index}>
            {mark.kind === 'turn' ? '' : '\u2003'}
            {nameOf(mark)}
          </option>
        ))}
        <option value={marks.length}>{ui('timeline.end')}</option>
      </select>
      <Views reel={reel} />
      <Whereabouts reel={reel} />
    </section>
  );
}

/** For the eye and the mouse. The keyboard has them all in the list beside the slider. */
function Marks({ reel }: { reel: Reel }) {
  const { table } = useBattle();
  const { marks, lastStop } = reel.bearing;
  let numbered = -1;
  return (
    <div class="marks" aria-hidden="true">
      {marks.map((mark, index) => {
        const share = mark.stop / (lastStop || 1);
        const hasNumber = mark.kind === 'turn' && mark.turn > 0 && share - numbered >= ROOM_FOR_A_NUMBER;
        if (hasNumber) numbered = share;
        return (
          <i
            key={index}
            data-mark={mark.kind}
            title={nameOf(mark)}
            style={{
              left: `${100 * share}%`,
              ...(mark.kind === 'loss' && inColour(table.backdrop.colours[mark.side])),
            }}
            onPointerDown={() => reel.goTo(mark)}
          >
            {hasNumber && mark.turn}
          </i>
        );
      })}
    </div>
  );
}

function Views({ reel }: { reel: Reel }) {
  const { table } = useBattle();
  const viewer = table.viewer.value;
  const sides = SIDES.filter((side) => !reel.bearing.guarded || side === viewer);
  return (
    <select
      aria-label={ui('replay.view')}
      value={viewer}
      onChange={({ currentTarget }) => {
        reel.viewAs(SIDES[Number(currentTarget.value)] ?? 'all');
        currentTarget.value = String(viewer);
      }}
    >
      {sides.map((side) => (
        <option key={side} value={side}>
          {ui('replay.view.side', { side: written(table.playbill.sides[side].name) })}
        </option>
      ))}
      <option value="all">{ui('replay.view.all')}</option>
    </select>
  );
}

/** The move that was made next, in words; null if it is none that the viewer may know of. */
export function useNextMove(reel: Reel): string | null {
  const { words } = useBattle();
  const { choice } = reel.bearing;
  if (!choice) return null;
  const move = choice.words.map((phrase) => words.say(phrase)).join(' ');
  const unit = choice.unit === null ? '' : words.unit(choice.unit);
  const who = unit && !move.includes(unit) ? unit : words.thrower({ side: choice.side });
  return [who, move, ...(choice.to === null ? [] : [words.place(choice.to)])].join(' · ');
}

function Whereabouts({ reel }: { reel: Reel }) {
  const { stop, lastStop, parting } = reel.bearing;
  const move = useNextMove(reel);
  return (
    <p>
      <span>{ui('replay.step', { stop, lastStop })}</span>
      {parting && <strong role="status">{ui(`replay.${parting.how}`, { turn: parting.turn })}</strong>}
      {move && <span>{ui('replay.next', { move })}</span>}
    </p>
  );
}
