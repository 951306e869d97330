import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Path } from '../../../src/board/problems.ts';
import { setAt, startsWith, valueAt } from '../../../src/scenario/edit/draft.ts';
import { Labelled, NumberInput, Toggle } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';

// Controls for the value at a path of the draft. Each shows the checks that are about it.

export interface Bound {
  path: Path;
  label: string;
}

/** While several units are selected, gives the same field of each of them. */
export const Echo = createContext((path: Path): Path[] => [path]);

/** The value at a path, and what sets it. Typing that goes on in one field is undone as one change. */
export function useValue<T>(path: Path): [T, (value: T | undefined, typing?: boolean) => void] {
  const bench = useBench();
  const paths = useContext(Echo)(path);
  const set = (value: T | undefined, typing = false) =>
    bench.edit(
      (draft) => paths.reduce((so, each) => setAt(so, each, value), draft),
      typing ? path.join('.') : undefined,
    );
  return [valueAt(bench.draft.value, path) as T, set];
}

/** The selected units differ in this field. */
function useIsMixed(path: Path): boolean {
  const draft = useBench().draft.value;
  return new Set(useContext(Echo)(path).map((each) => valueAt(draft, each))).size > 1;
}

/** The checks about a value, and about the plain items or fields in it. */
export function Flaws({ path, deep = 1 }: { path: Path; deep?: number }) {
  const { review, lot } = useBench();
  const isAbout = (other: Path) => other.length <= path.length + deep && startsWith(other, path);
  const checks = lot.value ? [] : review.value.checks.filter((check) => isAbout(check.path));
  return (
    <>
      {checks.map(({ severity, message }) => (
        <p key={message} class="flaw" data-severity={severity}>
          {message}
        </p>
      ))}
    </>
  );
}

export function Row({ path, class: kind = '', children }: { path: Path; class?: string; children: ComponentChildren }) {
  return (
    <div class={`row ${kind}`} data-path={path.join('.')}>
      {children}
      <Flaws path={path} />
    </div>
  );
}

export function LabelledRow({ path, label, children }: Bound & { children: ComponentChildren }) {
  return (
    <Row path={path}>
      <Labelled label={label}>{children}</Labelled>
    </Row>
  );
}

/** `none` is what the field holds when it is left `empty`. */
export function Whole({
  path,
  label,
  none,
  ...bounds
}: Bound & { least: number; most: number; empty?: string; none?: null }) {
  const [value, set] = useValue<number | null>(path);
  const shown = useIsMixed(path) ? { value: undefined, hint: ui('control.mixed') } : { value: value ?? undefined };
  return (
    <LabelledRow {...{ path, label }}>
      <NumberInput {...bounds} {...shown} onChange={(typed) => set(typed ?? none, true)} />
    </LabelledRow>
  );
}

export function Tick({ path, label }: Bound) {
  const [value, set] = useValue<boolean>(path);
  const isMixed = useIsMixed(path);
  return (
    <Row path={path}>
      <Toggle label={label} on={value && !isMixed} mixed={isMixed} onChange={set} />
    </Row>
  );
}

/** No id or word has a space at its end. */
const MIXED = 'mixed ';

interface ChooseProps<T> extends Bound {
  among: readonly T[];
  called(value: T): string;
  /** In place of simply setting it. */
  onChoose?(value: T): unknown;
}

/** A value that is not among the choices, as a faulty file may hold, is shown as it is. */
export function Choose<T extends string | null | undefined>({ path, label, among, called, onChoose }: ChooseProps<T>) {
  const [value, set] = useValue<T>(path);
  const isMixed = useIsMixed(path);
  const all = among.includes(value) || isMixed ? among : [value, ...among];
  return (
    <LabelledRow {...{ path, label }}>
      <select
        value={isMixed ? MIXED : (value ?? '')}
        onChange={({ currentTarget }) => (onChoose ?? set)(all[currentTarget.selectedIndex] as T)}
      >
        {all.map((choice) => (
          <option key={choice} value={choice ?? ''}>
            {among.includes(choice) ? called(choice) : choice || ui('control.choose')}
          </option>
        ))}
        {isMixed && (
          <option value={MIXED} disabled>
            {ui('control.mixed')}
          </option>
        )}
      </select>
    </LabelledRow>
  );
}
