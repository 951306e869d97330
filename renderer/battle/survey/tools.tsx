import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

export function SurveyTools() {
  const { table } = useBattle();
  return (
    <div class="zoom">
      <button type="button" aria-label={ui('map.zoomIn')} onClick={() => table.map?.zoomBy(1.3)}>
        +
      </button>
      <button type="button" aria-label={ui('map.zoomOut')} onClick={() => table.map?.zoomBy(1 / 1.3)}>
        −
      </button>
      <button type="button" aria-label={ui('map.fit')} onClick={() => table.map?.fit()}>
        <span class="frame-icon" />
      </button>
    </div>
  );
}
