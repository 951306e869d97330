import { useSignal } from '@preact/signals';
import { SIDES } from '../../src/board/basics.ts';
import { leave, playAgain } from '../navigation.ts';
import { Modal } from '../shared/modal.tsx';
import { ui } from '../texts/index.ts';
import { useBattle } from './context.ts';
import { SideScore } from './score.tsx';

/** The result screen, which opens by itself, and the button that opens it again. */
export function Result() {
  const { table, scene, words } = useBattle();
  const open = useSignal(true);
  const close = () => (open.value = false);
  if (!scene.ending) return null;
  if (!open.value) {
    return (
      <button type="button" class="offer primary" onClick={() => (open.value = true)}>
        {ui('battle.showResult')}
      </button>
    );
  }
  return (
    <Modal title={words.say(scene.ending.verdict)} class="result" onClose={close}>
      <p class="subtitle">{words.say(scene.ending.cause)}</p>
      <div class="score">
        {SIDES.map((side) => {
          const lost = scene.gone
            .filter((unit) => unit.side === side && unit.fate === 'lost')
            .map(({ id }) => words.unit(id));
          return (
            <SideScore key={side} side={side}>
              <p class="faint">
                {lost.length > 0 ? ui('result.losses', { names: lost.join(', ') }) : ui('result.noLosses')}
              </p>
            </SideScore>
          );
        })}
      </div>
      <p class="faint">{ui('standing.margins', table.playbill.margins)}</p>
      <footer>
        <small class="faint">{ui('result.seed', { seed: String(table.opening.seed) })}</small>
        <button type="button" onClick={close}>
          {ui('result.look')}
        </button>
        <button type="button" onClick={leave}>
          {ui('battle.leave')}
        </button>
        <button type="button" class="primary" onClick={() => playAgain(false)}>
          {ui('result.again')}
        </button>
      </footer>
    </Modal>
  );
}
