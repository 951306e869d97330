import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { leave, save } from '../navigation.ts';
import { inColour } from '../shared/backdrop.ts';
import { Modal } from '../shared/modal.tsx';
import { Primer } from '../shared/primer.tsx';
import { Prose } from '../shared/prose.tsx';
import { ui, written } from '../texts/index.ts';
import { useBattle } from './context.ts';
import { SPEEDS, speed } from './show.ts';

const SPEED_NAMES = Object.keys(SPEEDS) as (keyof typeof SPEEDS)[];

export function TopBar() {
  const { table, scene, words } = useBattle();
  const briefed = useSignal(false);
  return (
    <header class="top-bar">
      <button type="button" onClick={leave}>
        ‹ {ui('battle.leave')}
      </button>
      <h1>{written(table.playbill.title)}</h1>
      <span class="turn">
        {words.word('event.turn', { turn: scene.turn, last: table.playbill.turns })}
        {scene.phase && <b> · {words.say(scene.phase)}</b>}
      </span>
      <WhoseMove />
      <label>
        {ui('battle.speed')}
        <select
          value={speed.value}
          onChange={({ currentTarget }) => (speed.value = SPEED_NAMES[currentTarget.selectedIndex] ?? 'normal')}
        >
          {SPEED_NAMES.map((name) => (
            <option key={name} value={name}>
              {ui(`speed.${name}`)}
            </option>
          ))}
        </select>
      </label>
      <button type="button" onClick={() => (briefed.value = true)}>
        {ui('battle.briefing')}
      </button>
      <button type="button" onClick={() => save(false)}>
        {ui('battle.save')}
      </button>
      {briefed.value && <Briefing onClose={() => (briefed.value = false)} />}
    </header>
  );
}

function WhoseMove() {
  const { table, scene, words } = useBattle();
  const asked = table.question.value?.side;
  const side = asked ?? table.actor.value?.side;
  if (scene.ending || side === undefined)
    return <p class="mover">{scene.ending && <span>{ui('battle.over')}</span>}</p>;
  const yours = table.opening.seats[side] === 'human';
  return (
    <p class="mover" style={inColour(table.backdrop.colours[side])}>
      <span>{words.say({ key: yours ? 'battle.yourMove' : 'battle.theirMove', side })}</span>
    </p>
  );
}

function Briefing({ onClose }: { onClose(): void }) {
  const { table } = useBattle();
  const { title, briefing, sides } = table.playbill;
  const viewer = table.viewer.value;
  useEffect(() => table.hold(), [table]);
  return (
    <Modal title={written(title)} class="reminder" onClose={onClose}>
      <Prose text={briefing} />
      {(viewer === 'all' ? sides : [sides[viewer]]).map((side) => (
        <section key={side} class="side-briefing" style={inColour(side.colour)}>
          <h2>{written(side.name)}</h2>
          <Prose text={side.briefing} />
        </section>
      ))}
      <Primer playbill={table.playbill} />
      <footer>
        <button type="button" class="primary" onClick={onClose}>
          {ui('common.close')}
        </button>
      </footer>
    </Modal>
  );
}
