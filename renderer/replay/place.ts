import type { Table } from '../battle/table/table.ts';

/** Notes what part of the map is in view, and how the battle is being shown. Returns what sets another table so. */
export function markPlace({ map, stepping, paused }: Table): (table: Table) => void {
  const [region, scale, wasStepping, wasPaused] = [map?.region(), map?.scale(), stepping.value, paused.value];
  return (table) => {
    table.stepping.value = wasStepping;
    table.paused.value = wasPaused;
    table.onLaid = (laid) => {
      if (!region || !scale || Math.abs(scale / laid.scale() - 1) < 0.01) return;
      laid.zoomBy(scale / laid.scale());
      laid.lookAt({ x: (region.left + region.right) / 2, y: (region.top + region.bottom) / 2 });
    };
  };
}
