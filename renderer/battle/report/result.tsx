import { useSignal } from '@preact/signals';
import { SIDES } from '../../../src/board/basics.ts';
import { Modal } from '../../controls/modal.tsx';
import { ask } from '../../host.ts';
import { leave, onTrial, openReplay, playAgain } from '../../navigation.ts';
import { ui } from '../../texts/index.ts';
import { useBattle, useReply } from '../context.ts';
import { SideScore } from '../sidebar/score.tsx';
import { Losses } from './losses.tsx';
import { Luck } from './luck.tsx';
import { Objectives } from './objectives.tsx';

/** The report on the battle, which opens by itself, and the button that opens it again. */
export function Result() {
  const { table, reel, scene, words } = useBattle();
  const report = useReply(scene, () => ask('report'));
  const open = useSignal(!table.umpired.value);
  const close = () => (open.value = false);
  if (!scene.ending || reel) return null;
  if (!open.value) {
    return (
      <>
        <button type="button" class="offer primary" onClick={() => (open.value = true)}>
          {ui('battle.showResult')}
        </button>
        <button type="button" class="offer" onClick={openReplay}>
          {ui('replay.open')}
        </button>
      </>
    );
  }
  const { seats, seed } = table.opening;
  return (
    <Modal title={words.say(scene.ending.verdict)} class="result" size="wide" onClose={close}>
      <p class="subtitle">{words.say(scene.ending.cause)}</p>
      <div class="columns">
        {SIDES.map((side) => (
          <SideScore key={side} side={side}>
            {report && <Losses muster={report.musters[side]} />}
          </SideScore>
        ))}
      </div>
      <p class="about">{ui('standing.margins', table.playbill.margins)}</p>
      {report && report.objectives.length > 0 && <Objectives tenures={report.objectives} />}
      {report && <Luck luck={report.luck} typed={report.typed} />}
      <footer>
        <div>
          <small>{ui('result.seed', { seed: String(seed) })}</small>
        </div>
        <button type="button" onClick={close}>
          {ui('result.look')}
        </button>
        <button type="button" onClick={openReplay}>
          {ui('command.replay')}
        </button>
        <button type="button" onClick={leave}>
          {ui(onTrial.value ? `${onTrial.value.name}.back` : 'common.scenarios')}
        </button>
        {seats[0] !== seats[1] && (
          <button type="button" title={ui('report.swap.hint')} onClick={() => playAgain(true)}>
            {ui('report.swap')}
          </button>
        )}
        <button type="button" class="primary" title={ui('report.again.hint')} onClick={() => playAgain(false)}>
          {ui('result.again')}
        </button>
      </footer>
    </Modal>
  );
}
