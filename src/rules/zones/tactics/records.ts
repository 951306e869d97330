import { cached, oncePer } from '../../../board/basics.ts';
import type { Chance } from '../../../engine/dice/branches.ts';
import type { Group } from '../group.ts';
import type { ZoneTables } from '../tables.ts';
import type { ChargeProspect } from './assault.ts';

/** With its skills, all that a group itself brings to a fight. */
type Sort = Pick<Group, 'state' | 'type' | 'experience' | 'morale' | 'weapon' | 'armoured'>;

/** The odds that have been worked out for groups of one sort, each by a number that stands for the circumstances. */
export interface Records {
  readonly sort: Sort;
  /** The damage that each number of hits is likely to leave it with. */
  readonly wounds: Map<number, number[]>;
  readonly against: Map<Records, Duel>;
}

interface Duel {
  readonly hits: Map<number, Chance<number>[]>;
  readonly charges: Map<number, ChargeProspect>;
}

const isLike = (a: Sort, b: Group) =>
  a.state === b.state &&
  a.type === b.type &&
  a.experience === b.experience &&
  a.morale === b.morale &&
  a.weapon === b.weapon &&
  a.armoured === b.armoured;

/** Copies of a group share its list of skills, which finds their records with no reading of the list. */
const filesOf = oncePer((_: ZoneTables) => ({
  bySkills: new Map<string, Records[]>(),
  byList: new WeakMap<object, Records[]>(),
}));

export function recordsOf(tables: ZoneTables, group: Group): Records {
  const { bySkills, byList } = filesOf(tables);
  let file = byList.get(group.skills);
  if (!file) {
    file = cached(bySkills, group.skills.join(), () => []);
    byList.set(group.skills, file);
  }
  for (const records of file) if (isLike(records.sort, group)) return records;
  const { state, type, experience, morale, weapon, armoured } = group;
  const records = {
    sort: { state, type, experience, morale, weapon, armoured },
    wounds: new Map(),
    against: new Map(),
  };
  file.push(records);
  return records;
}

export function duelOf(tables: ZoneTables, group: Group, enemy: Group): Duel {
  const { against } = recordsOf(tables, group);
  const other = recordsOf(tables, enemy);
  return against.get(other) ?? cached(against, other, () => ({ hits: new Map(), charges: new Map() }));
}
