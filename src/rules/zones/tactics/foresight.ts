import type { Condition, Foresight } from '../../../engine/contracts/tactics.ts';
import { isPresent, unitOf } from '../../../engine/position.ts';
import { isPassenger } from '../../../engine/toolbox/passengers.ts';
import { isFaceDown } from '../../../engine/view.ts';
import { commandPenalty } from '../command.ts';
import { coverIn } from '../ground.ts';
import { type Group, has, isCrewServed, weaponOf } from '../group.ts';
import { isHardened } from '../melee.ts';
import type { ZonePosition, Zones } from '../state.ts';
import { COVERS } from '../tables.ts';
import { NEVER } from './gains.ts';
import { DAMAGE, valueOfGroup } from './harm.ts';
import networks from './networks.json' with { type: 'json' };
import { scores } from './scores.ts';
import { Threats } from './threat.ts';

/** An action that scores this many groups less than the best is out of the question. In the last turn a gamble may pay. */
const HOPELESS = { early: 0.6, last: 1.5 };
/** One marker in so many that have never been face up is taken for a dummy. */
const DUMMIES = 4;

const SKILL = { green: 0.75, regular: 1, veteran: 1.3 };
const FIRE = { none: 0.2, small: 1, light: 1.1, medium: 1.2, heavy: 1.3 };
const VIGOUR = { unharmed: 1, stressed: 0.7, shocked: 0.35 };
/** The moves of an activation, with a leader near and without. */
const PACE = { led: 1.6, astray: 1 };

function conditionOf(position: ZonePosition, group: Group): Condition {
  const { script, turn, state } = position;
  const ready = !group.activated && !state.passed[group.side];
  const astray = commandPenalty(position, group.side, group.at) !== null;
  const hardened = isHardened(position, group);
  const arms =
    FIRE[weaponOf(group)] * (group.type === 'character' && !has(group, 'leader') ? 0.6 : 1) * (hardened ? 1.4 : 1);
  return {
    might: SKILL[group.experience] * arms * VIGOUR[group.state] * (astray ? 0.8 : 1),
    damage: DAMAGE[group.state],
    ready,
    moves:
      (script.lastTurn - turn + Number(ready)) *
      (astray ? PACE.astray : PACE.led) *
      (group.state === 'shocked' ? 0.5 : 1),
    shelter: hardened ? 1 : COVERS.indexOf(coverIn(position, group.at)) / COVERS.length,
    danger:
      group.hidden || isPassenger(group)
        ? 0
        : Math.max(0, new Threats(position, group).in(group.at).lasting) / valueOfGroup(group),
  };
}

export const foresight: Foresight<Zones> = {
  doubts(view, decision, intentOf) {
    // A pause for thought would give away that a marker is no dummy, or that it could have reacted.
    const onlyMarkers = decision.actions.every(({ unit }) => unit === undefined || unitOf(view, unit).hidden);
    if (onlyMarkers && decision.step.kind !== 'pick') return decision.actions.map(() => 1);
    const all = scores(view, decision, intentOf);
    const best = Math.max(...all);
    const hopeless = view.turn < view.script.lastTurn ? HOPELESS.early : HOPELESS.last;
    return decision.actions.map(({ verb }, index) => {
      const score = all[index] ?? NEVER;
      return verb === 'pass' || score <= NEVER ? 1 : (best - score) / hopeless;
    });
  },
  horizon: { kind: 'settle', budget: 30 },
  /** A marker is taken for a plain squad, or for a dummy. */
  imagine(guess, draw) {
    for (const group of guess.units) {
      if (!isFaceDown(group)) continue;
      const dummy = isPresent(group) && !group.seen && draw(group.id, DUMMIES) === 0;
      Object.assign(group, { key: ` ${group.id}`, dummy, worth: dummy ? 0 : 1 });
    }
  },
  /** Characters follow their men, and in half the playouts so do the crew-served weapons. */
  supporters(enemies, draw) {
    const weaponsToo = enemies.some(isCrewServed) && draw(-1, 2) === 0;
    return enemies.filter((group) => group.type === 'character' || (weaponsToo && isCrewServed(group)));
  },
  conditionsIn: (position) => (unit) => conditionOf(position, unit),
  range: 3,
  networks,
};
