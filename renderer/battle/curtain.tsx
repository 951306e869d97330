import { inColour } from '../shared/backdrop.ts';
import { ui } from '../texts/index.ts';
import { useBattle } from './context.ts';

/** Covers one player's secrets while the other comes to the screen. */
export function Curtain() {
  const { table, words } = useBattle();
  const side = table.curtain.value;
  if (side === null) return null;
  return (
    <div class="curtain" style={inColour(table.backdrop.colours[side])}>
      <h2>{words.say({ key: 'curtain.title', side })}</h2>
      <p>{ui('curtain.body')}</p>
      <button type="button" class="primary" disabled={table.cue.value === null} onClick={() => table.proceed()}>
        {ui('curtain.lift')}
      </button>
    </div>
  );
}
