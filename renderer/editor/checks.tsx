import { batch, useSignal } from '@preact/signals';
import type { Side } from '../../src/board/basics.ts';
import type { Path } from '../../src/board/problems.ts';
import { startsWith, valueAt } from '../../src/scenario/edit/draft.ts';
import { rosterIn } from '../../src/scenario/edit/roster.ts';
import type { Check } from '../../src/scenario/review/review.ts';
import { ui, written } from '../texts/index.ts';
import type { Bench, Tab } from './bench.ts';
import { useBench } from './context.ts';
import { setUpName } from './forces/set-ups.tsx';
import { nameOf } from './pieces.ts';

/** The unit that a path leads into, whether in the main set-up or in an alternative. */
function unitAlong({ whole }: Bench, path: Path) {
  const changed = path[2] === 'alternatives' && valueAt(whole.peek(), [...path.slice(0, 6), 'id']);
  return rosterIn(whole.peek()).find((one) => one.unit.id === changed || startsWith(path, one.path));
}

function tabFor(bench: Bench, path: Path): Tab {
  const [top, second, third] = path;
  if (unitAlong(bench, path) || third === 'alternatives') return path.includes('plan') ? 'plans' : 'forces';
  if (top === 'map' && second === 'underlay') return 'picture';
  if (top === 'map') return second === 'zones' ? 'zones' : 'ground';
  if (top === 'sides' && third === 'briefing') return 'story';
  if (top === 'sides') return third === undefined ? 'forces' : 'sides';
  if (top === 'triggers') return 'triggers';
  if (top === 'houseRules') return 'rules';
  return top === 'victory' || top === 'turns' || top === 'first' ? 'victory' : 'story';
}

/** Opens the panel that a check is about, with its field in focus and its hex in view. */
function goTo(bench: Bench, { path, hex }: Pick<Check, 'path' | 'hex'>): void {
  const found = unitAlong(bench, path);
  const isAlternative = path[2] === 'alternatives';
  batch(() => {
    bench.open(tabFor(bench, path));
    bench.selection.value = found ? [found.unit.id] : [];
    if (found || path[0] === 'sides') bench.side.value = found?.side ?? (path[1] === 1 ? 1 : 0);
    if (path[0] === 'triggers' && typeof path[1] === 'number') bench.trigger.value = path[1];
    bench.lot.value = isAlternative ? { side: path[1] as Side, index: Number(path[3]) } : null;
  });
  if (hex) bench.hand.pointAt(bench.board.peek().grid.at(hex.column, hex.row));
  const shown = found && isAlternative ? [...found.path, ...path.slice(6).filter((part) => part !== 'set')] : path;
  requestAnimationFrame(() => focusOn(shown));
}

/** On the control for a path, or else for the nearest thing around it. */
function focusOn(path: Path): void {
  const control = path
    .map((_, end) => document.querySelector(`.panel [data-path="${CSS.escape(path.slice(0, end + 1).join('.'))}"]`))
    .findLast(Boolean);
  if (!control) return;
  control.closest('details')?.setAttribute('open', '');
  control.scrollIntoView({ block: 'nearest' });
  control.querySelector<HTMLElement>('input, select, textarea, button')?.focus();
}

const visited = new WeakMap<Bench, number>();

export function goToNextCheck(bench: Bench): void {
  const { checks } = bench.review.peek();
  const next = ((visited.get(bench) ?? -1) + 1) % Math.max(1, checks.length);
  visited.set(bench, next);
  if (checks[next]) goTo(bench, checks[next]);
}

/** What a check is about, in the designer's own names. */
function subjectOf(bench: Bench, path: Path): string {
  const draft = bench.whole.value;
  const found = unitAlong(bench, path);
  const setUp = path[2] === 'alternatives' && setUpName(draft.sides[path[1] as Side].alternatives, Number(path[3]));
  if (found || setUp) return [setUp, found && written(nameOf(found.unit))].filter(Boolean).join(' · ');
  const thing = valueAt(draft, path.slice(0, path[0] === 'victory' ? 3 : 2)) as
    | { name?: string; id?: string }
    | undefined;
  return written(thing?.name ?? '') || thing?.id || ui(`tab.${tabFor(bench, path)}`);
}

export function CheckList({ checks, onGo }: { checks: readonly Check[]; onGo?(): void }) {
  const bench = useBench();
  return (
    <ul class="check-list">
      {checks.map((check, index) => (
        <li key={index} data-severity={check.severity}>
          <button
            type="button"
            onClick={() => {
              onGo?.();
              goTo(bench, check);
            }}
          >
            <span class="unseen">{ui(`check.${check.severity}`)}</span>
            <b>{subjectOf(bench, check.path)}</b> {check.message}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** All that `sandtable validate` would say of the draft. */
export function Checks() {
  const { checks } = useBench().review.value;
  const open = useSignal(false);
  const errors = checks.filter(({ severity }) => severity === 'error');
  const counts = { errors: errors.length, warnings: checks.length - errors.length };
  return (
    <aside class="checks" aria-label={ui('check.label')}>
      {open.value && checks.length > 0 && (
        <div class="paper">
          <CheckList checks={[...errors, ...checks.filter((check) => !errors.includes(check))]} />
        </div>
      )}
      <button
        type="button"
        data-severity={errors.length > 0 ? 'error' : checks.length > 0 ? 'warning' : 'none'}
        aria-expanded={open.value}
        onClick={() => (open.value = !open.value)}
      >
        {checks.length === 0
          ? ui('check.none')
          : [counts.errors && ui('check.errors', counts), counts.warnings && ui('check.warnings', counts)]
              .filter(Boolean)
              .join(', ')}
      </button>
    </aside>
  );
}
