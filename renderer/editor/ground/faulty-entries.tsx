import { useSignal } from '@preact/signals';
import type { Path } from '../../../src/board/problems.ts';
import { setAt, valueAt } from '../../../src/scenario/edit/draft.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { Section } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { Flaws } from '../fields/bound.tsx';

/** For each of a map's lists, its tool, and where an entry keeps its places. A name's are its key. */
const LISTS = new Map<unknown, { tool: string; field?: Path }>([
  ['roads', { tool: 'roads', field: ['path'] }],
  ['edges', { tool: 'hexsides', field: ['between'] }],
  ['obstacles', { tool: 'obstacles', field: ['at'] }],
  ['areas', { tool: 'areas', field: [] }],
  ['names', { tool: 'names' }],
]);

/** What a file gets wrong is not drawn, so no tool can reach it. It is mended here as text, or removed. */
export function FaultyEntries() {
  const bench = useBench();
  const typed = useSignal<{ id: string; text: string } | null>(null);
  const draft = bench.whole.value;
  const paths = bench.review.value.checks
    .filter(({ severity, path }) => severity === 'error' && path[0] === 'map' && path.length > 2)
    .map(({ path }) => path.slice(0, 3))
    .filter((path) => LISTS.has(path[1]) && valueAt(draft, path) !== undefined);
  if (paths.length === 0) return null;
  const set = (path: Path, value: unknown) => bench.edit((edited) => setAt(edited, path, value));
  const finish = (path: Path) => {
    if (typed.value) set(path, typed.value.text);
    typed.value = null;
  };
  return (
    <Section title={ui('ground.faults')}>
      {[...new Map(paths.map((path) => [path.join('.'), path]))].map(([id, path]) => {
        const { tool, field } = LISTS.get(path[1]) ?? {};
        const name = `${ui(`ground.tool.${tool}`)} · ${typeof path[2] === 'number' ? path[2] + 1 : path[2]}`;
        const places = field && [...path, ...field];
        return (
          <div key={id} class="card" data-path={id}>
            <header>
              <h3>{name}</h3>
              <IconButton label={ui('control.remove', { name })} icon="bin" onClick={() => set(path, undefined)} />
            </header>
            {places && (
              <input
                aria-label={name}
                value={typed.value?.id === id ? typed.value.text : String(valueAt(draft, places))}
                onInput={({ currentTarget }) => (typed.value = { id, text: currentTarget.value })}
                onBlur={() => finish(places)}
                onKeyDown={({ key }) => key === 'Enter' && finish(places)}
              />
            )}
            <Flaws path={path} />
          </div>
        );
      })}
    </Section>
  );
}
