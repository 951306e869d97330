import { hasSpecialRules } from '../../briefing/special-rules.tsx';
import { run } from '../../commands.ts';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

/** In a corner of the map, what sets this battle apart. By night or in fog the map is dimmed, too. */
export function Provisos() {
  const { table, scene, words } = useBattle();
  const range = scene.sightLimit;
  return (
    <div class="provisos" data-gloom={range !== null}>
      {hasSpecialRules(table.playbill) && (
        <button type="button" onClick={() => run('briefing')}>
          {ui('rules.special')}
        </button>
      )}
      {range !== null && <p>{words.word('sight.limit', { range, scale: table.playbill.scale })}</p>}
    </div>
  );
}
