import type { Reason } from '../../../src/engine/contracts/surveyor.ts';
import { OriginTag } from '../../dice/dice.tsx';
import { useBattle } from '../context.ts';

/** A working, a line a reason. One that comes to nothing in particular is a remark, and takes the whole width. */
export function Reasons({ reasons }: { reasons: readonly Reason[] }) {
  const { words } = useBattle();
  if (reasons.length === 0) return null;
  return (
    <ul class="reckoning">
      {reasons.map(({ lead, says, effect, origin, apart }, line) => (
        <li key={line} class={effect ? undefined : 'remark'} data-apart={apart}>
          {effect && <span class="faint">{lead && words.say(lead)} </span>}
          <span>{words.say(says)} </span>
          {effect && <b>{words.say(effect)} </b>}
          {origin && <OriginTag origin={origin} />}
        </li>
      ))}
    </ul>
  );
}
