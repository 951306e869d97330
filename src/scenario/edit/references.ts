import type { Path } from '../../board/problems.ts';
import type { Field } from '../forms/forms.ts';
import { type Draft, rewrite } from './draft.ts';

export type Named = 'unit' | 'side' | 'objective' | 'trigger';

/** These hold the designer's own keys, which could be taken for the name of a field. */
const isFreeForm = ([top, part]: Path) =>
  top === 'pictures' || top === 'houseRules' || (top === 'map' && part !== 'obstacles');

/** Whether the text at a path is the id of such a thing: its own, or one that names it. */
function holdsId(kind: Named, path: Path, fields: readonly Field[]): boolean {
  const [last, list] = [path.at(-1), path.at(-3)];
  if (isFreeForm(path)) return false;
  if (last === 'id') return list === `${kind}s`;
  if (kind === 'unit') return path.at(-2) === 'units' || fields.some(({ name, names }) => names && name === last);
  return kind === 'side' ? ['side', 'heldBy', 'winner', 'first'].includes(String(last)) : last === kind;
}

const isBySide = (path: Path) =>
  path[0] === 'victory' && ['points', 'losses', 'headStart'].includes(String(path.at(-1)));

/** Gives something a new id, and all that named it. `fields` are those of the ruleset's units. */
export const renamed = (draft: Draft, kind: Named, old: string, fresh: string, fields: readonly Field[] = []): Draft =>
  rewrite(draft, (value, path) => {
    if (value === old && holdsId(kind, path, fields)) return fresh;
    if (kind !== 'side' || !isBySide(path) || typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([id, points]) => [id === old ? fresh : id, points]));
  });

/** Takes units out, and every mention of them. A condition that is left naming nobody is for the checks to find. */
export const withoutUnits = (draft: Draft, ids: readonly string[], fields: readonly Field[]): Draft =>
  rewrite(draft, (value, path) => {
    const isListed = path.at(-2) === 'units' && !isFreeForm(path);
    const id = isListed && typeof value === 'object' ? (value as { id: string }).id : value;
    if (typeof id !== 'string' || !ids.includes(id) || path.at(-1) === 'id') return value;
    return isListed ? undefined : holdsId('unit', path, fields) ? null : value;
  });

/** Empties the conditions that named something which is gone. */
export const forgotten = (draft: Draft, kind: 'objective' | 'trigger', id: string): Draft =>
  rewrite(draft, (value, path) => (value === id && path.at(-1) === kind && !isFreeForm(path) ? '' : value));
