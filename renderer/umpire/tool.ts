import { batch, signal } from '@preact/signals';
import { NOWHERE } from '../../src/board/grid.ts';
import type { Landing } from '../../src/board/pieces.ts';
import type { StandingTool } from '../battle/input/pointer.ts';
import type { Pick } from '../map/types.ts';
import type { Umpire } from './umpire.ts';

/** What the map does while the umpire is on. */
export function toolOf(umpire: Umpire): StandingTool {
  const { table, tab, unit, target, place, errand } = umpire;
  /** Where the counter that is being dragged would land. */
  const landing = signal<Landing | null>(null);
  const spaceOf = (id: number | null) => table.scene.value.counters.find((one) => one.id === id)?.at;

  /** The first click picks who looks or fires, and the second at whom. */
  function pair(counter: number | null): void {
    const isSecond = counter !== null && unit.value !== null && unit.value !== counter && target.value === null;
    if (!isSecond) unit.value = counter;
    target.value = isSecond ? counter : null;
  }

  function click(pick: Pick | null): void {
    const counter = pick?.counter ?? null;
    if (errand.value) return void (pick && umpire.carryOut(errand.value, pick));
    batch(() => {
      if (tab.value === 'overrule') return pair(counter);
      [unit.value, target.value, place.value] = [counter, null, pick?.space ?? null];
      if (counter !== null || table.scene.value.obstacles.some(({ hex }) => isIn(hex))) tab.value = 'units';
    });
  }

  const isIn = (hex: number) => table.backdrop.board.spaceOf(hex) === place.value;

  return {
    click,
    press({ counter, space, point }) {
      if (counter === null) return undefined;
      return {
        move(spot) {
          const at = table.backdrop.board.spaceOf(spot.hex);
          if (at !== landing.value?.at) landing.value = at === NOWHERE || at === space ? null : { unit: counter, at };
        },
        release(_, moved) {
          const at = landing.value?.at;
          landing.value = null;
          if (!moved) click({ counter, space, point: table.map?.inWindow(point) ?? point });
          else if (at !== undefined) void umpire.rule({ do: 'move', unit: counter, at });
        },
        cancel: () => (landing.value = null),
      };
    },
    escape() {
      if (errand.value) errand.value = null;
      else if (unit.value !== null || place.value !== null) click(null);
      else umpire.leave();
    },
    hints() {
      const [dragged, aimed] = [landing.value, tab.value === 'overrule' ? target.value : null];
      const from = spaceOf(dragged?.unit ?? null);
      const facing = table.scene.value.counters.find(({ id }) => id === dragged?.unit)?.facing;
      return {
        selected: dragged?.unit ?? unit.value,
        targets: aimed === null ? [] : [{ counter: aimed, tone: 'attack', label: '' }],
        path: dragged && from !== undefined ? [from, dragged.at] : [],
        landings: dragged ? [{ ...dragged, facing }] : [],
      };
    },
  };
}
