import { cached, oncePer } from '../../../board/basics.ts';
import type { Chance } from '../../../engine/branches.ts';
import type { Group } from '../group.ts';
import type { ZoneTables } from '../tables.ts';
import type { ChargeProspect } from './assault.ts';

/** With its skills, all that a group itself brings to a fight. */
type Sort = Pick<Group, 'state' | 'type' | 'experience' | 'morale' | 'weapon' | 'armoured'>;

/** The odds that have been worked out for groups of one sort, each by a number that stands for the circumstances. */
export interface Dossier {
  readonly sort: Sort;
  /** The damage that each number of hits is likely to leave it with. */
  readonly wounds: Map<number, number[]>;
  readonly against: Map<Dossier, Duel>;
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

/** Copies of a group share its list of skills, which finds their dossiers with no reading of the list. */
const filesOf = oncePer((_: ZoneTables) => ({
  bySkills: new Map<string, Dossier[]>(),
  byList: new WeakMap<object, Dossier[]>(),
}));

export function dossierOf(tables: ZoneTables, group: Group): Dossier {
  const { bySkills, byList } = filesOf(tables);
  let file = byList.get(group.skills);
  if (!file) {
    file = cached(bySkills, group.skills.join(), () => []);
    byList.set(group.skills, file);
  }
  for (const dossier of file) if (isLike(dossier.sort, group)) return dossier;
  const { state, type, experience, morale, weapon, armoured } = group;
  const dossier = {
    sort: { state, type, experience, morale, weapon, armoured },
    wounds: new Map(),
    against: new Map(),
  };
  file.push(dossier);
  return dossier;
}

export function duelOf(tables: ZoneTables, group: Group, enemy: Group): Duel {
  const { against } = dossierOf(tables, group);
  const other = dossierOf(tables, enemy);
  return against.get(other) ?? cached(against, other, () => ({ hits: new Map(), charges: new Map() }));
}
