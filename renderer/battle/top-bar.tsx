import { isClubNight } from '../club/club-bar.tsx';
import { run } from '../commands.ts';
import { inColour } from '../common/backdrop.ts';
import { IconButton, withKey } from '../controls/buttons.tsx';
import { Choice } from '../controls/settings.tsx';
import { onTrial } from '../navigation.ts';
import { settings } from '../settings.ts';
import { ui, written } from '../texts/index.ts';
import { useBattle } from './context.ts';
import { SPEED_NAMES } from './table/show.ts';

export function TopBar() {
  const { table, scene, words } = useBattle();
  const regret = table.regret.value;
  const mayUndo = regret === 'innocent' || (regret === 'informed' && settings.undo.value === 'free');
  return (
    <header class="top-bar">
      <button type="button" onClick={() => run('leave')}>
        ‹ {ui(onTrial.value ? `${onTrial.value.name}.back` : 'battle.leave')}
      </button>
      <h1>{written(table.playbill.title) || ui('editor.untitled')}</h1>
      <span class="turn">
        {words.word(scene.turn === 0 ? 'setUp.title' : 'event.turn', { turn: scene.turn, last: table.playbill.turns })}
        {scene.phase && scene.phases.length === 0 && <b> · {words.say(scene.phase)}</b>}
      </span>
      <WhoseMove />
      {!table.isWatched && !table.bearing.value && (
        <span class="icons">
          <IconButton command="undo" icon="undo" unavailable={!mayUndo} />
          <IconButton command="redo" icon="redo" unavailable={!table.canRedo.value} />
          {!scene.ending && <IconButton command="concede" icon="flag" />}
        </span>
      )}
      <Choice name="speed" among={SPEED_NAMES} called={(speed) => ui(`speed.${speed}`)} />
      <button type="button" title={withKey(ui('battle.briefing'), 'briefing')} onClick={() => run('briefing')}>
        {ui('battle.briefing')}
      </button>
      <button
        type="button"
        aria-pressed={isClubNight.value}
        title={withKey(ui('command.club'), 'club')}
        onClick={() => run('club')}
      >
        {ui('club.short')}
      </button>
      <button type="button" class="save" onClick={() => run('save')}>
        {ui('battle.save')}
      </button>
      <span class="icons">
        <IconButton command="mute" icon={settings.sound.value ? 'sound' : 'silence'} pressed={!settings.sound.value} />
        <IconButton command="shortcuts" icon="shortcuts" />
        <IconButton command="settings" icon="settings" />
      </span>
    </header>
  );
}

function WhoseMove() {
  const { table, scene, words } = useBattle();
  const asked = table.question.value?.side;
  const side = asked ?? table.actor.value?.side;
  const bearing = table.bearing.value;
  const record = bearing && asked === undefined && (bearing.isLesson ? 'lesson.name' : 'replay.name');
  const halt = record || (scene.ending ? 'battle.over' : table.paused.value && 'battle.paused');
  if (halt || side === undefined) return <p class="mover">{halt && <span>{ui(halt)}</span>}</p>;
  const yours = table.opening.seats[side] === 'human';
  return (
    <p class="mover" style={inColour(table.backdrop.colours[side])}>
      <span>{words.say({ key: yours ? 'battle.yourMove' : 'battle.theirMove', side })}</span>
    </p>
  );
}
