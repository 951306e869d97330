import { useSignal } from '@preact/signals';
import { SIDES, type Side } from '../../src/board/basics.ts';
import { withAlternative } from '../../src/scenario/edit/alternatives.ts';
import { type Draft, setAt } from '../../src/scenario/edit/draft.ts';
import { SeatChoice, usualSeats } from '../briefing/seat-choice.tsx';
import { Menu } from '../controls/choices.tsx';
import { CloseButton, Footer, Modal } from '../controls/modal.tsx';
import { tryOut } from '../navigation.ts';
import { ui } from '../texts/index.ts';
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
      <Modal title={ui('play.unfit')} size="narrow" onClose={onClose}>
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
    <Modal title={ui('editor.play')} size="narrow" onClose={onClose}>
      {SIDES.map((side) => {
        const { name, alternatives } = draft.sides[side];
        return (
          <SeatChoice key={side} side={side} name={name} colour={bench.colours.value[side]} seats={seats}>
            {alternatives.length > 0 && (
              <Menu
                label={ui('setUp.label')}
                among={[BY_LOT, MAIN, ...alternatives.keys()]}
                chosen={lots.value[side] ?? BY_LOT}
                called={(index) => (index === BY_LOT ? ui('setUp.byLot') : setUpName(alternatives, index))}
                onChoose={(index) => (lots.value = setAt(lots.value, [side], index))}
              />
            )}
          </SeatChoice>
        );
      })}
      <Footer
        verb={ui(seats.value.includes('human') ? 'briefing.start' : 'briefing.watch')}
        focus="verb"
        onConfirm={start}
        onClose={onClose}
      >
        <small>{ui('play.note')}</small>
      </Footer>
    </Modal>
  );
}
