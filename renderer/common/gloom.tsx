import type { ComponentChildren } from 'preact';
import type { Scale } from '../../src/board/board.ts';
import { useRulebook } from '../dice/rulebook.ts';

interface Props {
  /** How far anyone can see, if there is a limit. */
  range: number | null;
  scale: Scale;
  children?: ComponentChildren;
}

/** Dims the map by night or in fog, and says so in its corner, under the children. */
export function Gloom({ range, scale, children }: Props) {
  const { words } = useRulebook();
  return (
    <div class="provisos" data-gloom={range !== null}>
      {children}
      {range !== null && <p>{words.word('sight.limit', { range, scale })}</p>}
    </div>
  );
}
