import type { Space } from '../../board/board.ts';
import { type Fact, fact } from '../../engine/contracts/presenter.ts';
import { commandValueOf } from './activation.ts';
import { demandOn, isInDefault, stanceOf } from './demands.ts';
import { fireRangeOf } from './fire.ts';
import { chiefOf, isWithinRange, leaderOf, membersOf, moraleOf, rangeOf } from './formation.ts';
import { coverIn, heightOf, rowsFor, terrainRow } from './ground.ts';
import { type Field, stackIn } from './state.ts';
import { allowanceOf, cohesionOf, isStaff, type Piece } from './unit.ts';

/** What its formation's next try would need, with the chief's bonus and the markers counted. */
function tryFacts(view: Field, leader: Piece): Fact[] {
  const { activation } = view.tables;
  const { value: command } = commandValueOf(view, leader);
  const bonus = chiefOf(view, leader.side, leader.at)?.bonus ?? 0;
  const most = Math.min(activation.personal.value - 1, command + bonus - activation.marker.value * leader.markers);
  const { markers, tried, acted } = leader;
  const turn = view.state.active === leader.id ? 'acting' : acted ? 'acted' : tried ? 'failed' : 'waiting';
  return [
    fact('activation', { values: { most, command, bonus, markers } }),
    ...(view.state.phase === 'activations' ? [fact('turn', { values: { turn, stance: stanceOf(view, leader) } })] : []),
    fact('morale', { values: { morale: moraleOf(view, leader)?.value ?? 0 } }),
  ];
}

function staffCard(view: Field, unit: Piece): Fact[] {
  const range = rangeOf(view, unit);
  const move = fact('move', { values: { points: allowanceOf(view.tables, unit), column: 'false' } });
  if (unit.type === 'chief') return [fact('chief', { values: { bonus: unit.bonus, range } }), move];
  const members = membersOf(view, unit);
  const within = members.filter(({ at }) => isWithinRange(view, unit, at)).length;
  return [fact('commander', { values: { units: members.length, within, range } }), ...tryFacts(view, unit), move];
}

export function unitCard(view: Field, unit: Piece): Fact[] {
  if (isStaff(unit)) return staffCard(view, unit);
  const { tables } = view;
  const { type, strength, status, cohesion, mark } = unit;
  const leader = leaderOf(view, unit);
  const standing = unit.astray ? 'astray' : isWithinRange(view, leader, unit.at) ? 'within' : 'beyond';
  const target = mark && stackIn(view, mark.at)[0];
  const demand = isInDefault(view, unit) && demandOn(view, unit);
  return [
    fact('troops', { values: { type, strength } }),
    fact('cohesion', { values: { status, cohesion, now: cohesionOf(tables, unit) } }),
    ...(unit.exhausted ? [fact('exhausted', { values: { by: tables.check.exhausted.value } })] : []),
    fact('move', { values: { points: allowanceOf(tables, unit), column: String(unit.column) } }),
    ...(type === 'cavalry' ? [] : [fact('fire', { values: { range: fireRangeOf(view, unit) } })]),
    ...(leader === unit
      ? [fact('alone'), ...tryFacts(view, unit)]
      : [fact('formation', { unit: leader.id, values: { standing } })]),
    ...(target ? [fact('mark', { target: target.id, values: { charge: String(mark.charge) } })] : []),
    ...(demand ? [fact('demand', { values: { task: demand.kind, gap: unit.owed ?? 0 } })] : []),
  ];
}

export function groundCard(view: Field, space: Space): Fact[] {
  const terrain = terrainRow(view, space);
  if (!terrain) return [fact('water')];
  const cost = rowsFor(view, space).reduce((sum, row) => sum + row.cost.value, 0);
  const [cover, height, screens] = [coverIn(view, space), heightOf(view, space), terrain.sight.value === 'blocks'];
  return [
    fact('going', { values: { cost, road: String(view.board.hasRoad(space)) } }),
    ...(cover > 0 || screens ? [fact('cover', { values: { cover, screens: String(screens) } })] : []),
    ...(height === 0 ? [] : [fact('height', { values: { height } })]),
  ];
}
