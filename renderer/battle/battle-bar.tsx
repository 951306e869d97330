import { isClubNight } from '../club/club-bar.tsx';
import { inColour } from '../common/backdrop.ts';
import { CommandButton, CommandIcon } from '../controls/buttons.tsx';
import { SettingMenu } from '../controls/settings.tsx';
import { TopBar } from '../controls/top-bar.tsx';
import { onTrial } from '../navigation.ts';
import { settings } from '../settings.ts';
import { titled, ui } from '../texts/index.ts';
import { useBattle } from './context.ts';
import { SPEED_NAMES } from './table/show.ts';

export function BattleBar() {
  const { table, scene, words } = useBattle();
  const regret = table.regret.value;
  const mayUndo = regret === 'innocent' || (regret === 'informed' && settings.undo.value === 'free');
  return (
    <TopBar back={onTrial.value ? ui(`${onTrial.value.name}.back`) : undefined}>
      <h1>{titled(table.playbill.title)}</h1>
      <span class="turn">
        {words.word(scene.turn === 0 ? 'setUp.title' : 'event.turn', { turn: scene.turn, last: table.playbill.turns })}
        {scene.phase && scene.phases.length === 0 && <b> · {words.say(scene.phase)}</b>}
      </span>
      <WhoseMove />

      <SettingMenu name="speed" among={SPEED_NAMES} called={(speed) => ui(`speed.${speed}`)} />
      <CommandIcon command="mute" icon={settings.sound.value ? 'sound' : 'silence'} pressed={!settings.sound.value} />
      {!table.isWatched && !table.bearing.value && (
        <span class="icons">
          <CommandIcon command="undo" icon="undo" unavailable={!mayUndo} />
          <CommandIcon command="redo" icon="redo" unavailable={!table.canRedo.value} />
          {!scene.ending && <CommandIcon command="concede" icon="flag" />}
        </span>
      )}
      <CommandButton command="save" class="save" />
      <CommandButton command="briefing" />
      <CommandButton command="club" label={ui('club.short')} about={ui('command.club')} pressed={isClubNight.value} />
    </TopBar>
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
