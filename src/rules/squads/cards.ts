import type { Space } from '../../board/board.ts';
import { type Fact, fact, when } from '../../engine/contracts/presenter.ts';
import { carrierOf, isPassenger, passengersOf } from '../../engine/toolbox/passengers.ts';
import { chargeBar } from './charge.ts';
import { figuresOn } from './counters.ts';
import { spotOf } from './ground.ts';
import { isDesperate, rallyBar } from './rally.ts';
import { type Field, foesIn, stackIn } from './state.ts';
import { allowanceOf, armsOf, isLeader, isSquad, isVehicle, isWagon, type Piece, picketOf } from './unit.ts';

function moraleFact(view: Field, unit: Piece): Fact {
  const { morale } = view.tables;
  const state = !unit.broken ? 'good' : isDesperate(unit) ? 'desperate' : 'broken';
  const values = {
    state,
    needs: unit.morale + morale.desperate.value,
    bar: (unit.broken && rallyBar(view, unit)) || 'none',
  };
  return fact('morale', { values: { ...values, morale: isWagon(unit) ? morale.wagon.value : unit.morale } });
}

export function unitCard(view: Field, unit: Piece): Fact[] {
  const { tables } = view;
  const { type, leadership, horses, pointsLost } = unit;
  const { firepower, range } = armsOf(tables, unit);
  const [picket, carrier] = [picketOf(unit), carrierOf(view, unit)];
  const points = { points: allowanceOf(tables, unit), lost: isWagon(unit) ? pointsLost : 0 };
  const led = isSquad(unit) && horses !== 'ridden' ? allowanceOf(tables, unit, true) : 0;
  const deed = unit.charged ? 'charged' : unit.fired ? 'fired' : unit.moved ? (firepower > 0 ? 'moved' : 'went') : null;
  const mates = stackIn(view, unit.at, unit.side).filter((one) => one !== unit && !isPassenger(one) && one !== carrier);
  return [
    fact('kind', { values: { type, us: String(unit.us && isSquad(unit)) } }),
    ...when(firepower > 0, () => fact('fire', { values: { firepower, range } })),
    ...unit.weapons.map((kind) => {
      const { firepower, range, weight } = tables.weapon[kind];
      return fact('weapon', { values: { firepower: firepower.value, range: range.value, weight: weight.value } });
    }),
    ...when(isLeader(unit), () => fact('leader', { values: { leadership } })),
    ...when(type !== 'armour', () => moraleFact(view, unit)),
    type === 'gun' ? fact('towed') : fact('move', { values: { ...points, led } }),
    ...when(horses === 'ridden', () =>
      fact('riding', { values: { bar: unit.charged ? 'charged' : (chargeBar(unit) ?? 'none') } }),
    ),
    ...(picket !== null && view.board.isSpace(picket) ? [fact('horses', { at: picket })] : []),
    ...(carrier ? [fact('aboard', { unit: carrier.id })] : []),
    ...(isVehicle(unit) ? passengersOf(view, unit).map(({ id }) => fact('load', { unit: id })) : []),
    ...mates.map((one) => fact('with', { unit: one.id, values: { figures: figuresOn(view, one) } })),
    ...when(foesIn(view, unit.at, unit.side).length > 0, () => fact('melee')),
    ...(deed ? [fact('turn', { values: { deed } })] : []),
  ];
}

export function groundCard(view: Field, space: Space): Fact[] {
  const spot = spotOf(view, space);
  if (!spot) return [fact('water')];
  const { foot, mounted, fire, moving, height, terrain } = spot;
  const screens = view.tables.terrain[terrain].sight.value === 'blocks';
  const run = spot.isWood || terrain === 'gully' ? 'bars' : spot.mayBeCharged ? 'into' : 'through';
  return [
    fact('going', {
      values: { foot: foot.value, mounted: mounted?.value ?? 0, road: String(view.board.hasRoad(space)) },
    }),
    fact('cover', { values: { cover: fire.value, moving: moving?.value ?? 0, screens: String(screens) } }),
    fact('charge', { values: { run: terrain === 'field' && run === 'into' ? 'wheat' : run } }),
    ...when(height !== 0, () => fact('height', { values: { height } })),
  ];
}
