import { useSignal } from '@preact/signals';
import { SIDES, type Side } from '../../src/board/basics.ts';
import { withAlternative } from '../../src/scenario/edit/alternatives.ts';
import { type Draft, setAt } from '../../src/scenario/edit/draft.ts';
import { SeatChoice, usualSeats } from '../briefing/seat-choice.tsx';
import { inColour } from '../common/backdrop.ts';
import { CloseButton, Modal } from '../controls/modal.tsx';
import { Menu } from '../controls/settings.tsx';
import { tryOut } from '../navigation.ts';
import { ui, written } from '../texts/index.ts';
import { CheckList } from './checks.tsx';
import { useBench } from './context.ts';
import { MAIN, setUpName } from './forces/set-ups.tsx';

const BY_LOT = -2;

/** The draft with a side's lot already drawn. */
function drawn(draft: Draft, side: Side, index: number): Draft {
  return index === BY_LOT ? draft : setAt(withAlternative(draft, { side, index }), ['sides', side, 'alternatives'], []);
}

export function PlayDialog({ onClose }: { onClose(): void }) {
  const bench = useBench();
  const seats = useSignal(bench.trialSeats ?? usualSeats());
  const shown = bench.lot.value;
  const lots = useSignal(SIDES.map((side) => (shown?.side === side ? shown.index : BY_LOT)));
  const draft = bench.whole.value;
  const errors = bench.review.value.checks.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) {
    return (
      <Modal title={ui('play.unfit')} class="play" onClose={onClose}>
        <CheckList checks={errors} onGo={onClose} />
        <CloseButton onClose={onClose} />
      </Modal>
    );
  }
  const start = () => {
    onClose();
    bench.trialSeats = seats.value;
    void tryOut(
      bench,
      SIDES.reduce((so, side) => drawn(so, side, lots.value[side] ?? BY_LOT), draft),
      seats.value,
    );
  };
  return (
    <Modal title={ui('editor.play')} class="play" onClose={onClose}>
      {SIDES.map((side) => {
        const { name, alternatives } = draft.sides[side];
        return (
          <section key={side} class="side-briefing" style={inColour(bench.colours.value[side])}>
            <SeatChoice side={side} name={name} seats={seats}>
              <h3>{written(name)}</h3>
            </SeatChoice>
            {alternatives.length > 0 && (
              <Menu
                label={ui('setUp.label')}
                among={[BY_LOT, MAIN, ...alternatives.keys()]}
                chosen={lots.value[side] ?? BY_LOT}
                called={(index) => (index === BY_LOT ? ui('setUp.byLot') : setUpName(alternatives, index))}
                onChoose={(index) => (lots.value = setAt(lots.value, [side], index))}
              />
            )}
          </section>
        );
      })}
      <footer>
        <small class="faint">{ui('play.note')}</small>
        <button type="button" onClick={onClose}>
          {ui('common.back')}
        </button>
        <button type="button" class="primary" autofocus onClick={start}>
          {ui(seats.value.includes('human') ? 'briefing.start' : 'briefing.watch')}
        </button>
      </footer>
    </Modal>
  );
}
