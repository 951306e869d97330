import { NOWHERE } from '../../src/board/grid.ts';
import { hexNumber } from '../../src/board/numbering.ts';
import { rosterIn } from '../../src/scenario/edit/roster.ts';
import { ui, written } from '../texts/index.ts';
import { useBench } from './context.ts';
import { nameOf } from './pieces.ts';
import { numberingOn } from './sheet.tsx';

/** How to use the tool in hand, and what the pointer is on. */
export function StatusLine() {
  const bench = useBench();
  const { hand, board, draft, words } = bench;
  const [spot, { grid, ground }] = [hand.spot.value, board.value];
  const facts = [];
  if (spot && spot.hex !== NOWHERE && spot.hex < grid.size) {
    const { hex, counter } = spot;
    const [cell, name, height] = [ground.cells[hex], board.value.name(board.value.spaceOf(hex)), ground.elevation[hex]];
    const unit = rosterIn(draft.value)[counter ?? -1]?.unit;
    const numbering = numberingOn(bench);
    facts.push(
      unit && written(nameOf(unit)),
      name && written(name),
      cell ? words.value.word(`terrain.${cell.terrain}`) : ui('editor.noHex'),
      height && ui('editor.height', { height }),
      `${hexNumber(ground, hex, numbering)} (${grid.label(hex)})`,
    );
  }
  return (
    <footer class="status-line">
      <p class="hint" role="status">
        {hand.tool.value?.hint ?? ui('editor.panHint')}
      </p>
      <p class="under" aria-live={hand.byKeys.value ? 'polite' : 'off'}>
        {facts.filter(Boolean).join(' · ')}
      </p>
    </footer>
  );
}
