import { item, type Pair, type Side } from '../../board/basics.ts';
import type { Board, Space } from '../../board/board.ts';
import { readPlaces } from '../../board/places.ts';
import { type Problems, quoted, remark } from '../../board/problems.ts';
import type { Selection } from '../../engine/script/script.ts';
import { repeatedKey } from '../files/lenience.ts';
import type { ScenarioFile, UnitFile } from '../schema.ts';

/** Every unit of a scenario, reinforcements included, with the place in the file where it is described. */
export function rosterOf({ sides, triggers }: ScenarioFile, problems: Problems) {
  const entries = (units: UnitFile[], side: string, here: Problems) =>
    units.map((unit, index) => ({ unit, side, problems: here.at('units', index) }));
  return [
    ...sides.flatMap(({ units, id }, index) => entries(units, id, problems.at('sides', index))),
    ...triggers.flatMap(({ effects }, trigger) =>
      effects.flatMap((effect, index) =>
        effect.do === 'reinforce'
          ? entries(effect.units, effect.side, problems.at('triggers', trigger, 'effects', index))
          : [],
      ),
    ),
  ];
}

/** Looks up what one part of a scenario calls another, and reports a name that is unknown or used twice. */
export class Names {
  private readonly sides: string[];
  private readonly objectives: string[];
  private readonly triggers: string[];
  /** Each unit's id, and its side's. */
  private readonly units = new Map<string, string>();
  /** Lists of places that have been read with no complaint. */
  private readonly places = new Map<string, Space[]>();

  constructor(
    file: ScenarioFile,
    private readonly board: Board,
    problems: Problems,
  ) {
    this.sides = idsOf(file.sides, problems.at('sides'));
    this.objectives = idsOf(file.victory.objectives, problems.at('victory', 'objectives'));
    this.triggers = idsOf(file.triggers, problems.at('triggers'));
    for (const { unit, side, problems: here } of rosterOf(file, problems)) {
      if (this.units.has(unit.id)) here.at('id').error(remark('flaw.idTwice', { word: quoted(unit.id) }));
      this.units.set(unit.id, side);
    }
  }

  side(id: string, problems: Problems): Side {
    return indexOf('side', id.trim().toLowerCase(), this.sides, problems) === 1 ? 1 : 0;
  }

  optionalSide(id: string | undefined, problems: Problems): Side | null {
    return id === undefined ? null : this.side(id, problems);
  }

  objective(id: string, problems: Problems): number {
    return indexOf('objective', id, this.objectives, problems);
  }

  trigger(id: string, problems: Problems): string {
    indexOf('trigger', id, this.triggers, problems);
    return id;
  }

  /** Ids of units, which must all be of one side if that is given. */
  unitKeys(ids: string[], side: Side | null, problems: Problems): string[] {
    for (const [index, id] of ids.entries()) this.isUnitOf(id, side, problems.at(index));
    return ids;
  }

  isUnitOf(id: string, side: Side | null, problems: Problems): boolean {
    const owner = this.units.get(id);
    const isFriend = side === null || owner === this.sides[side];
    if (owner === undefined) problems.unknown('unit', id, this.units.keys());
    else if (!isFriend) problems.error(remark('flaw.otherSide', { word: quoted(id) }));
    return owner !== undefined && isFriend;
  }

  /** The side of units that must share one. */
  sideOfUnits(ids: readonly string[], problems: Problems): Side {
    const owners = new Set(ids.flatMap((id) => this.units.get(id) ?? []));
    if (owners.size > 1) problems.error(remark('flaw.mixedSides'));
    return owners.has(item(this.sides, 0)) ? 0 : 1;
  }

  /** Null when neither a side nor units are named. */
  selection(who: { side?: string; units?: string[] }, problems: Problems): Selection | null {
    const side = this.optionalSide(who.side, problems.at('side'));
    const keys = who.units ? this.unitKeys(who.units, side, problems.at('units')) : null;
    return side === null && keys === null ? null : { side, keys };
  }

  spaces(places: string, problems: Problems): Space[] {
    const complaints = problems.found.length;
    const spaces = this.places.get(places) ?? this.board.spacesOf(readPlaces(this.board.ground, places, problems));
    if (problems.found.length === complaints) this.places.set(places, spaces);
    return spaces;
  }

  perSide(amount: number | Record<string, number>, problems: Problems): Pair<number> {
    if (typeof amount === 'number') return [amount, amount];
    const amounts: Pair<number> = [0, 0];
    checkKeys(amount, problems);
    for (const [id, value] of Object.entries(amount)) amounts[this.side(id, problems.at(id))] = value;
    return amounts;
  }
}

/** For an object whose keys are the designer's own names, in which case does not count. */
export function checkKeys(data: unknown, problems: Problems): void {
  const key = repeatedKey(data);
  if (key !== undefined) problems.at(key).error(remark('json.keyTwice', { word: quoted(key) }));
}

function idsOf(things: readonly { id: string }[], problems: Problems): string[] {
  const met = new Set<string>();
  for (const [index, { id }] of things.entries()) {
    if (met.has(id)) problems.at(index, 'id').error(remark('flaw.idTwice', { word: quoted(id) }));
    met.add(id);
  }
  return things.map(({ id }) => id);
}

function indexOf(kind: string, id: string, ids: string[], problems: Problems): number {
  if (!ids.includes(id)) problems.unknown(kind, id, ids);
  return ids.indexOf(id);
}
