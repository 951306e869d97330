import FlatQueue from 'flatqueue';
import { cached, item } from '../../board/basics.ts';
import type { Link, Space } from '../../board/board.ts';
import { codeOf } from '../../board/map.ts';
import type { Position, Unit } from '../../engine/position.ts';

/**
 * So many spaces may be looked at by all the searches of one scenario that find a way, and so many by all together.
 * After that every way is taken to be open, so that the checks stay quick on the largest maps.
 */
const MOST_ON_OPEN_WAYS = 12_000;
const MOST_SPACES = 50_000;
/** A goal is first searched from, so far, in case it is an island. */
const LARGEST_ISLAND = 40;

/** A stretch of ground that some gait cannot leave. */
interface Pocket {
  readonly spaces: ReadonlySet<Space>;
  readonly rim: readonly Link[];
  /** By gait. */
  readonly holds: Map<string, boolean>;
}

/** Where units can get to over the ground, given time. When in doubt it says that they can. */
export class Ways {
  private looked = 0;
  private lookedOnOpenWays = 0;
  /** For each gait and goal, spaces that lead there. */
  private readonly leading = new Map<string, Set<Space>>();
  private readonly pockets: Pocket[] = [];
  /** A trigger may open a way through these. One that floods opens none. */
  private readonly unsettled: Set<Space>;

  constructor(private readonly field: Position) {
    const effects = field.script.triggers.flatMap((trigger) => trigger.effects);
    this.unsettled = new Set(
      effects.flatMap((effect) => (effect.do === 'terrain' && effect.to !== codeOf('water') ? effect.spaces : [])),
    );
  }

  join(unit: Unit, starts: readonly Space[], goal: readonly Space[]): boolean {
    const gait = this.field.ruleset.tactics.gait(unit);
    const isOpen = (link: Link) => this.isOpen(unit, link);
    const known = cached(this.leading, `${gait}|${goal}`, () => new Set(goal));
    return starts.some((start) => {
      const traps = ({ spaces, rim, holds }: Pocket) =>
        spaces.has(start) && !goal.some((space) => spaces.has(space)) && cached(holds, gait, () => !rim.some(isOpen));
      if (known.has(start)) return true;
      if (this.pockets.some(traps)) return false;
      if (this.lookedOnOpenWays > MOST_ON_OPEN_WAYS) return true;
      const leadsBack = (link: Link) => isOpen({ ...link, from: link.to, to: link.from });
      if (known.size === goal.length && this.search(goal, start, new Set([start]), leadsBack, LARGEST_ISLAND).rim)
        return false;
      const { spaces, rim } = this.search([start], item(goal, 0), known, isOpen);
      if (rim) this.pockets.push({ spaces, rim, holds: new Map() });
      else for (const space of spaces) known.add(space);
      return !rim;
    });
  }

  private isOpen(unit: Unit, link: Link): boolean {
    const { field, unsettled } = this;
    return (
      unsettled.has(link.from) ||
      unsettled.has(link.to) ||
      field.ruleset.tactics.travelCost(field, unit, link) < Infinity
    );
  }

  /**
   * It heads straight for its aim, so that on open ground it looks at little more than the line there.
   * It gives the `rim` of the spaces that it came to only if they have no way out.
   */
  private search(
    from: readonly Space[],
    aim: Space,
    ends: Set<Space>,
    isOpen: (link: Link) => boolean,
    most = Infinity,
  ) {
    const { board } = this.field;
    const [spaces, before] = [new Set(from), this.looked];
    const barred: Link[] = [];
    const queue = new FlatQueue<Space>();
    for (const space of from) queue.push(space, 0);
    for (let space = queue.pop(); space !== undefined; space = queue.pop()) {
      if (ends.has(space) || spaces.size > most || ++this.looked > MOST_SPACES) {
        this.lookedOnOpenWays += this.looked - before;
        return { spaces, rim: null };
      }
      for (const link of board.links(space)) {
        if (spaces.has(link.to)) continue;
        if (!isOpen(link)) barred.push(link);
        else {
          spaces.add(link.to);
          queue.push(link.to, board.grid.distance(link.to, aim));
        }
      }
    }
    return { spaces, rim: barred.filter(({ to }) => !spaces.has(to)) };
  }
}
