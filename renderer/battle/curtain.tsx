import { useEffect, useRef } from 'preact/hooks';
import { isClubNight } from '../club/club-bar.tsx';
import { inColour } from '../common/backdrop.ts';
import { CommandButton } from '../controls/buttons.tsx';
import { ui } from '../texts/index.ts';
import { useBattle } from './context.ts';

/** Covers one player's secrets while the other comes to the screen. */
export function Curtain() {
  const { table, words } = useBattle();
  const side = table.curtain.value;
  const ready = table.cue.value !== null;
  // The button does not take the focus, or the last player's stray key would lift it.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [side]);
  if (side === null) return null;
  return (
    <main class="curtain" style={inColour(table.backdrop.colours[side])}>
      <h1 ref={heading} tabIndex={-1}>
        {words.say({ key: 'curtain.title', side })}
      </h1>
      <p>{ui('curtain.body')}</p>
      <button type="button" class="primary" disabled={!ready} onClick={() => table.proceed()}>
        {ui('curtain.lift')}
      </button>
      {isClubNight.value && (
        <nav class="club-bar" aria-label={ui('command.club')}>
          <CommandButton command="showAll" />
          <CommandButton command="stepByStep" pressed={table.stepping.value} />
          <CommandButton command="realDice" pressed={table.cup.dice.value === 'typed'} />
        </nav>
      )}
    </main>
  );
}
