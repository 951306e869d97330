import type { Kit } from '../../engine/contracts/kit.ts';
import { OF_FIGURES } from './placing.ts';
import { priceOf } from './prices.ts';
import type { Skirmish } from './state.ts';
import { VEHICLES } from './unit.ts';

const FIGURE = { type: ['figure'] };
const VEHICLE = { type: VEHICLES };
const rare = true;
const armed = (weapon: string, more = {}) => ({ weapon, ...more });
const withPistol = (weapon: string) => armed(weapon, { second: 'pistol' });

export const kit: Kit<Skirmish> = {
  palette: {
    rifleman: { grenades: 1 },
    carbineer: armed('repeater', { grenades: 1 }),
    sergeant: armed('submachine-gun', { grenades: 2, morale: 6 }),
    officer: armed('pistol', { morale: 7 }),
    marksman: { shooting: 7 },
    commando: armed('submachine-gun', { blade: 'knife', grenades: 2, agility: 6, combat: 6, shooting: 6, morale: 6 }),
    partisan: armed('shotgun', { blade: 'pitchfork' }),
    sapper: armed('carbine', { mines: 2, blade: 'spade' }),
    rider: armed('carbine', { posture: 'mounted', blade: 'sword' }),
    automatic: armed('automatic-rifle'),
    grenadier: armed('grenade-launcher'),
    'machine-gunner': withPistol('machine-gun'),
    'tank-hunter': { second: 'panzerfaust' },
    bazooka: withPistol('bazooka'),
    flamer: withPistol('flame-thrower'),
    mortarman: withPistol('mortar'),
    'heavy-gunner': withPistol('heavy-machine-gun'),
    gunner: withPistol('gun'),
    ...Object.fromEntries(VEHICLES.map((type) => [type, { type }])),
    dummy: { dummy: true },
  },
  notes: {
    ...Object.fromEntries(OF_FIGURES.map((name) => [name, { for: FIGURE }])),
    type: { called: 'cell', priced: 'vehicle' },
    weapon: { called: 'cell', priced: 'weapon' },
    second: { called: 'cell', priced: 'weapon' },
    blade: { for: FIGURE, called: 'cell', priced: 'blade' },
    shooting: { for: FIGURE, ladder: true },
    morale: { for: FIGURE, ladder: true },
    posture: { for: FIGURE },
    heading: { for: VEHICLE, facing: 'compass' },
    carrier: {
      for: FIGURE,
      names: {
        role: 'carrier',
        pairs: [[{ ...FIGURE, posture: ['standing', 'prone'] }, { type: VEHICLES.slice(0, 4) }]],
      },
    },
    horse: { for: { ...FIGURE, posture: ['standing', 'prone'] }, rare },
    wounded: { for: FIGURE, rare },
    stunned: { for: FIGURE, rare },
    shaken: { for: FIGURE, rare },
    weaponState: { called: 'field.state', rare },
    secondState: { called: 'field.state', rare },
    bladeState: { for: FIGURE, rare },
    damage: { for: VEHICLE, called: 'damage', rare },
    dents: { for: VEHICLE, rare },
  },
  priceOf,
};
