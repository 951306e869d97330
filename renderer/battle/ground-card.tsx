import type { Offer } from '../../src/match/sitting.ts';
import { ask } from '../host.ts';
import { ui } from '../texts/index.ts';
import { useBattle, useReply } from './context.ts';
import { moveUnderPointer } from './hints.ts';
import { percent, useOdds } from './odds.tsx';

/** The ground under the pointer, and the risks of moving there, along the foot of the map. */
export function GroundCard() {
  const { table, pointer, scene, words } = useBattle();
  const space = pointer.hovered.value?.space;
  const facts = useReply(`${space} ${scene.obstacles.length}`, () =>
    space === undefined ? null : ask('ground', space),
  );
  if (space === undefined || !facts) return null;
  const { board } = table.backdrop;
  const name = board.name(space);
  const counter = scene.counters.find(({ id }) => id === pointer.hovered.value?.counter);
  const move = moveUnderPointer(pointer);
  const flags = scene.flags.filter(({ spaces }) => spaces.includes(space));
  return (
    <p class="ground-card">
      {counter && <strong>{words.unit(counter.faceDown ? -1 : counter.id)}</strong>}
      {name !== undefined && <strong>{words.text(name)}</strong>}
      <span>
        <b>{ui('ground.terrain')}</b> {words.word(`terrain.${board.terrain(space)}`)}
      </span>
      {facts.map(({ label, value }) => (
        <span key={label.key}>
          <b>{words.say(label)}</b> {words.say(value)}
        </span>
      ))}
      {flags.map((flag) => (
        <b key={flag}>
          {words.say({ key: `ground.${flag.kind}`, side: flag.side ?? undefined, values: { points: flag.points } })}
        </b>
      ))}
      {move?.landings && <b>{words.word('cost', { cost: move.cost })}</b>}
      {move?.note && <b>{words.say(move.note)}</b>}
      {move && <Risk offer={move} />}
    </p>
  );
}

function Risk({ offer }: { offer: Offer }) {
  const { words } = useBattle();
  const chances = useOdds(offer)?.units[0]?.chances;
  if (!chances) return null;
  return (
    <span>
      <b>{ui('ground.risk')}</b> {chances.map(({ outcome, p }) => `${words.word(outcome)} ${percent(p)}`).join(', ')}
    </span>
  );
}
