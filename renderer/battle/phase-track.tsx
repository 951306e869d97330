import { inColour } from '../common/backdrop.ts';
import { ui } from '../texts/index.ts';
import { useBattle } from './context.ts';

/** The phases of the turn of one side, with the present one lit. It keeps its room while there is none. */
export function PhaseTrack() {
  const { table, scene, words } = useBattle();
  const { phases, phase } = scene;
  if (phases.length === 0) return null;
  const [now, side] = [phases.indexOf(phase?.key ?? ''), phase?.side];
  return (
    <ol class="phase-track" aria-label={ui('battle.phases')} style={inColour(table.backdrop.colours[side ?? 0])}>
      <li class="whose">{side === undefined ? ui('battle.phases') : words.side(side)}</li>
      {phases.map((key, index) => (
        <li key={key} aria-current={index === now ? 'step' : undefined} data-past={index < now || undefined}>
          {words.word(key)}
        </li>
      ))}
    </ol>
  );
}
