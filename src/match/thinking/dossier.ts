import { isDeepStrictEqual } from 'node:util';
import type { Pair } from '../../board/basics.ts';
import { Board } from '../../board/board.ts';
import type { GameMap } from '../../board/map.ts';
import { groundOf } from '../../board/read-map.ts';
import { boardAfter } from '../../board/upheaval.ts';
import type { Decision } from '../../engine/actions.ts';
import type { Tables } from '../../engine/figures.ts';
import { clone, type Position, type Progress, progressOf } from '../../engine/position.ts';
import type { Script } from '../../engine/script/script.ts';
import { rulesetOf } from '../../rules/registry.ts';
import type { Scenario } from '../../scenario/scenario.ts';

// A decision as plain data, for another thread. It holds nothing that its side could not know.

/** What all of a scenario's decisions share. The tables have the house rules written in. */
export interface Groundwork {
  ruleset: string;
  /** The ground alone. */
  map: GameMap;
  tables: Tables;
}

export interface Dossier extends Omit<Decision, 'view'> {
  progress: Progress;
  script: Script;
}

export function groundworkOf({ file, setup }: Scenario): Groundwork {
  const { obstacles, underlay, ...map } = file.map;
  return { ruleset: setup.ruleset.id, map, tables: setup.tables };
}

export const dossierOf = ({ view, ...rest }: Decision): Dossier => ({
  ...rest,
  progress: progressOf(view),
  script: view.script,
});

/** The parts of a view that are replaced and never changed, and by whose identity all that is worked out is kept. */
type Lasting = Pick<Position, 'script' | 'obstacles' | 'veils' | 'upheavals'>;

/** Gives what makes decisions of dossiers again. Whatever is as it was in a side's last view is the same object. */
export function readerOf({ ruleset: id, map, tables }: Groundwork): (dossier: Dossier) => Decision {
  const ruleset = rulesetOf(id);
  const board = new Board(groundOf(map), ruleset.scale);
  const last: Pair<Lasting | null> = [null, null];
  return ({ progress, script, ...rest }) => {
    const { obstacles, veils, upheavals } = progress;
    const lasting = reusing(last[rest.side], { script, obstacles, veils, upheavals });
    last[rest.side] = lasting;
    return { ...rest, view: clone({ ruleset, tables, board: boardAfter(board, upheavals), ...progress, ...lasting }) };
  };
}

/** Some fresh data, with each part that equals the old one's replaced by that. */
function reusing<T>(old: T | null | undefined, fresh: T): T {
  if (isDeepStrictEqual(old, fresh)) return old as T;
  if (old && typeof old === 'object' && fresh && typeof fresh === 'object')
    for (const name in fresh) fresh[name] = reusing(old[name], fresh[name]);
  return fresh;
}
