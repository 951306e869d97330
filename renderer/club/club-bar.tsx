import { signal } from '@preact/signals';
import { SIDES } from '../../src/board/basics.ts';
import type { Audience } from '../../src/engine/events.ts';
import { useBattle } from '../battle/context.ts';
import { CommandButton, IconButton } from '../controls/buttons.tsx';
import { Menu } from '../controls/choices.tsx';
import { ui, written } from '../texts/index.ts';
import { audience, isProjecting, quarterTurns } from './projector.ts';

/** It stays open from one battle to the next. */
export const isClubNight = signal(false);
/** While it is open, so does step by step. */
export const wantsSteps = signal(false);

const AUDIENCES: Audience[] = ['both', ...SIDES, 'all'];

function ProjectorControls() {
  const { sides } = useBattle().table.playbill;
  const called = (one: Audience) =>
    typeof one === 'string' ? ui(`projector.${one}`) : ui('projector.side', { side: written(sides[one].name) });
  const turn = () => (quarterTurns.value = (quarterTurns.value + 1) % 4);
  const label = ui('projector.turn', { degrees: quarterTurns.value * 90 });
  return (
    <>
      <Menu
        label={ui('projector.shows')}
        among={AUDIENCES}
        chosen={audience.value}
        called={called}
        onChoose={(one) => (audience.value = one)}
      />
      <IconButton label={label} icon="turnRight" onClick={turn} />
    </>
  );
}

/** The presenter's tools. */
export function ClubBar() {
  const { table, ink, reel } = useBattle();
  if (!isClubNight.value) return null;
  return (
    <nav class="club-bar" aria-label={ui('command.club')}>
      <span>
        <CommandButton command="projector" pressed={isProjecting.value} />
        {isProjecting.value && <ProjectorControls />}
        <CommandButton command="pointer" pressed={ink.isOn.value} />
        {ink.arrows.value.length > 0 && (
          <IconButton label={ui('projector.rubOut')} icon="bin" onClick={() => (ink.arrows.value = [])} />
        )}
      </span>
      <span>
        <CommandButton command="stepByStep" pressed={table.stepping.value} />
        {!reel && <CommandButton command="realDice" pressed={table.cup.dice.value === 'typed'} />}
      </span>
      <span>
        {!table.isWatched && <CommandButton command="showAll" pressed={table.viewer.value === 'all'} />}
        {!reel && <CommandButton command="umpire" pressed={table.umpired.value} />}
        <CommandButton command="replay" />
      </span>
      <span>
        <CommandButton command="calculator" />
        <CommandButton command="reference" />
      </span>
    </nav>
  );
}
