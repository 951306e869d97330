// What kind of thing each weapon is. Its figures are in the tables.

/** What a hit does to a defence test. Small arms do nothing to it. */
export const PUNCHES = ['small', 'explosive', 'flame', 'piercing', 'crushing'] as const;
export type Punch = (typeof PUNCHES)[number];
export type Blast = 'grenade' | 'mortar' | 'shell';

export interface Nature {
  readonly load: 'carried' | 'cumbersome' | 'towed';
  readonly punch: Punch;
  readonly blast?: Blast;
  /** It is aimed at a hex, and never out of turn. */
  readonly lobs?: true;
}

const SMALL_ARM: Nature = { load: 'carried', punch: 'small' };
const ROCKET: Nature = { load: 'cumbersome', punch: 'piercing' };

export const NATURES = {
  rifle: SMALL_ARM,
  carbine: SMALL_ARM,
  repeater: SMALL_ARM,
  shotgun: SMALL_ARM,
  pistol: SMALL_ARM,
  'submachine-gun': SMALL_ARM,
  'assault-rifle': SMALL_ARM,
  'automatic-rifle': SMALL_ARM,
  'grenade-launcher': { load: 'carried', punch: 'explosive', blast: 'grenade' },
  'machine-gun': { load: 'cumbersome', punch: 'small' },
  panzerschreck: ROCKET,
  piat: ROCKET,
  bazooka: ROCKET,
  panzerfaust: ROCKET,
  'flame-thrower': { load: 'cumbersome', punch: 'flame' },
  mortar: { load: 'cumbersome', punch: 'explosive', blast: 'mortar', lobs: true },
  'heavy-mortar': { load: 'cumbersome', punch: 'explosive', blast: 'shell', lobs: true },
  'heavy-machine-gun': { load: 'towed', punch: 'small' },
  'heavy-flame-thrower': { load: 'towed', punch: 'flame' },
  gun: { load: 'towed', punch: 'piercing', blast: 'shell' },
  'heavy-gun': { load: 'towed', punch: 'crushing', blast: 'shell' },
  grenade: { load: 'carried', punch: 'explosive', blast: 'grenade', lobs: true },
} as const satisfies Record<string, Nature>;

/** Anything that is fired or thrown. */
export type Weapon = keyof typeof NATURES;
export type Firearm = Exclude<Weapon, 'grenade'>;
export const FIREARMS = Object.keys(NATURES).filter((name) => name !== 'grenade') as [Firearm, ...Firearm[]];

export const BLADES = ['bayonet', 'knife', 'spade', 'club', 'pitchfork', 'sword'] as const;
export type Blade = (typeof BLADES)[number];
/** Anything that is fought with, hand to hand. */
export type HandWeapon = Blade | 'rifle-butt' | 'pistol-butt' | 'hands';

export const natureOf = (weapon: Weapon): Nature => NATURES[weapon];
export const isBlade = (name: Firearm | Blade): name is Blade => !(name in NATURES);
