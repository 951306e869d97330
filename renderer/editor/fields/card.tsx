import type { ComponentChildren } from 'preact';
import type { Path } from '../../../src/board/problems.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { ui } from '../../texts/index.ts';
import { Flaws, useValue } from './bound.tsx';

interface CardProps {
  path: Path;
  title: ComponentChildren;
  /** For the labels of its buttons. */
  name: string;
  /** Its place in its list matters. */
  ordered?: boolean;
  onRemove?(): void;
  children?: ComponentChildren;
}

/** An item of a list. */
export function Card({ path, title, name, ordered, onRemove, children }: CardProps) {
  const [list, setList] = useValue<unknown[]>(path.slice(0, -1));
  const index = Number(path.at(-1));
  const raise = () => setList(list.toSpliced(index - 1, 2, list[index], list[index - 1]));
  return (
    <section class="card" data-path={path.join('.')} aria-label={name}>
      <header>
        <h3>{title}</h3>
        {ordered && index > 0 && <IconButton label={ui('control.raise', { name })} icon="up" onClick={raise} />}
        <IconButton
          label={ui('control.remove', { name })}
          icon="bin"
          onClick={onRemove ?? (() => setList(list.toSpliced(index, 1)))}
        />
      </header>
      <Flaws path={path} deep={0} />
      {children}
    </section>
  );
}
