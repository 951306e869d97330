import type { Space } from '../../board/board.ts';
import { type Fact, fact, when } from '../../engine/contracts/presenter.ts';
import { carrierOf, passengersOf } from '../../engine/toolbox/passengers.ts';
import { conditionOf, firearmIn, HOLDS, type Hold, handWeaponOf } from './arms.ts';
import { buildingAt } from './buildings.ts';
import { defencesOf } from './counters.ts';
import { isBurning, isMine, spotOf } from './ground.ts';
import { degreesOf, headingOf } from './headings.ts';
import { specialOf } from './melee.ts';
import { priceOf } from './prices.ts';
import type { Field } from './state.ts';
import { CM } from './tables.ts';
import { abilityOf, isVehicle, type Model, picketOf, VALUES } from './unit.ts';
import { stridesOf } from './walker.ts';
import { natureOf } from './weapons.ts';

function firearmFact({ tables }: Field, unit: Model, hold: Hold): Fact[] {
  const name = firearmIn(unit, hold);
  if (!name) return [];
  const { range, least, rate, reload } = tables.weapon[name];
  const values = {
    ...{ range: range?.value ?? 0, least: least?.value ?? 0, rate: rate.value, state: conditionOf(unit, hold) },
    ...{ reload: isVehicle(unit) ? -1 : (reload?.value ?? 0), load: isVehicle(unit) ? 'carried' : natureOf(name).load },
  };
  const label = { key: hold === 'second' && firearmIn(unit, 'weapon') === name ? 'card.another' : `cell.${name}` };
  return [{ label, value: { key: 'card.firearm', values } }];
}

function figureFacts(view: Field, unit: Model): Fact[] {
  const { tables, board } = view;
  const { clear, rough } = stridesOf(tables, unit);
  const [picket, carrier, blade] = [picketOf(unit), carrierOf(view, unit), handWeaponOf(unit)];
  const { grenades, mines, posture } = unit;
  const agility = abilityOf(tables, unit, 'agility');
  return [
    fact('values', { values: Object.fromEntries(VALUES.map((name) => [name, abilityOf(tables, unit, name)])) }),
    ...HOLDS.flatMap((hold) => firearmFact(view, unit, hold)),
    ...when(grenades > 0, () => fact('grenades', { values: { grenades, agility, primed: String(unit.primed) } })),
    ...when(mines > 0, () => fact('mines', { values: { mines } })),
    {
      label: { key: `cell.${blade}` },
      value: { key: 'card.blade', values: { special: blade === 'hands' ? blade : specialOf(tables, unit) } },
    },
    ...when(unit.bladeState === 'jammed' && unit.blade !== 'none', () => fact('bent')),
    carrier
      ? fact('aboard', { unit: carrier.id })
      : fact('move', { values: { posture, clear: clear * CM, rough: rough * CM } }),
    ...(picket !== null && board.isSpace(picket) ? [fact('horse', { at: picket })] : []),
    ...(['wounded', 'stunned', 'shaken', 'watching'] as const).flatMap((state) => when(unit[state], () => fact(state))),
  ];
}

const vehicleFacts = (view: Field, unit: Model): Fact[] => [
  {
    label: { key: `cell.${unit.type}` },
    value: { key: 'card.armour', values: { defence: defencesOf(view, unit), dents: unit.dents } },
  },
  fact('heading', { values: { degrees: degreesOf(headingOf(unit)) } }),
  ...HOLDS.flatMap((hold) => firearmFact(view, unit, hold)),
  ...when(unit.turret !== null, () => fact('turret', { values: { degrees: degreesOf(unit.turret ?? 0) } })),
  ...unit.damage.map((harm) => ({ label: { key: 'card.damage' }, value: { key: `damage.${harm}` } })),
  ...unit.dazed.map((seat) => fact('dazed', { values: { seat } })),
  ...passengersOf(view, unit).map(({ id }) => fact('load', { unit: id })),
];

export function unitCard(view: Field, unit: Model): Fact[] {
  if (unit.dummy) return [fact('dummy')];
  return [
    ...(isVehicle(unit) ? vehicleFacts(view, unit) : figureFacts(view, unit)),
    ...when(unit.hidden, () => fact('hidden')),
    fact('price', { values: { price: priceOf(view.tables, unit) } }),
  ];
}

export function groundCard(view: Field, space: Space): Fact[] {
  const { tables, board, state, obstacles } = view;
  const [spot, terrain] = [spotOf(view, space), board.terrain(space)];
  if (!spot || terrain === 'water') return [fact('water')];
  const { isClear, admits, cover, conceals } = spot;
  const traffic = admits.wheels ? 'all' : admits.tracks ? 'tracked' : 'none';
  const building = buildingAt(view, space);
  const fate = state.rubble.includes(space) ? 'collapsed' : state.ruins.includes(space) && 'destroyed';
  const values = building && { material: building.material, defence: tables.structure[building.material].value };
  return [
    fact('going', { values: { clear: String(isClear), traffic, road: String(board.hasRoad(space)) } }),
    fact('cover', { values: { cover, conceals: String(conceals), sight: tables.terrain[terrain].sight.value } }),
    ...when(values, () => fact('building', { values: { ...values, burning: String(isBurning(view, space)) } })),
    ...when(fate, () => fact('ruin', { values: { fate: String(fate) } })),
    ...when(
      obstacles.some((one) => one.hex === space && isMine(one)),
      () => fact('mine'),
    ),
    ...state.litter.flatMap(({ at, weapon }) =>
      at === space ? { label: { key: 'card.litter' }, value: { key: `cell.${weapon}` } } : [],
    ),
  ];
}
