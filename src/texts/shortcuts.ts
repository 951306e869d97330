/**
 * What a user can ask for by menu or by key, in the groups of the shortcut sheet. A command's words are `command.NAME`.
 * Keys are written as Electron writes them, with `Mod` for Control, or Command on a Mac. The first is the one shown.
 */
export const SHORTCUTS = {
  map: {
    nextUnit: ['N'],
    previousUnit: ['Shift+N'],
    nextTarget: ['T'],
    nextPlace: ['G'],
    nextCounter: ['C'],
    finish: ['E'],
    undo: ['Mod+Z'],
    redo: ['Mod+Shift+Z', 'Mod+Y'],
    hint: ['I'],
    playHint: ['Shift+I'],
    moveNow: ['W'],
    skip: ['Space'],
    pause: ['P'],
    concede: [],
  },
  view: {
    overlay: ['O'],
    previousOverlay: ['Shift+O'],
    sight: ['S'],
    numbering: ['H'],
    log: ['L'],
    briefing: ['B'],
    zoomIn: ['Mod+=', 'Mod++', '+', '='],
    zoomOut: ['Mod+-', '-'],
    fit: ['Mod+0', 'F'],
  },
  club: {
    club: ['K'],
    projector: ['F6'],
    stepByStep: ['F7'],
    realDice: ['D'],
    forward: ['PageDown'],
    back: ['PageUp'],
    pointer: ['A'],
    showAll: [],
    umpire: ['U'],
    replay: ['Mod+R'],
    calculator: ['F3'],
    reference: ['F2'],
  },
  editor: {
    play: ['F5'],
    checks: ['F8'],
    duplicate: ['Mod+D'],
    turnRight: ['R'],
    turnLeft: ['Shift+R'],
    remove: ['Delete', 'Backspace'],
  },
  app: {
    leave: ['Mod+N'],
    design: ['Mod+Shift+N'],
    lab: ['F9'],
    open: ['Mod+O'],
    save: ['Mod+S'],
    saveAs: ['Mod+Shift+S'],
    import: ['Mod+I'],
    export: ['Mod+E'],
    mute: ['M'],
    settings: ['Mod+,'],
    shortcuts: ['F1', '?'],
    coach: [],
  },
} as const satisfies Record<string, Record<string, readonly string[]>>;

export type Command = { [Group in keyof typeof SHORTCUTS]: keyof (typeof SHORTCUTS)[Group] }[keyof typeof SHORTCUTS];

export const KEYS: Readonly<Record<Command, readonly string[]>> = {
  ...SHORTCUTS.map,
  ...SHORTCUTS.view,
  ...SHORTCUTS.club,
  ...SHORTCUTS.editor,
  ...SHORTCUTS.app,
};

export type Place = 'start' | 'battle' | 'editor' | 'lab';

const ANYWHERE: readonly Command[] = [
  'leave',
  'design',
  'lab',
  'open',
  'import',
  'export',
  'mute',
  'settings',
  'shortcuts',
  'projector',
  'calculator',
  'reference',
];
const AT_ANY_MAP: readonly Command[] = ['undo', 'redo', 'save', 'saveAs', 'zoomIn', 'zoomOut', 'fit', 'numbering'];

export function isOfUse(command: Command, place: Place): boolean {
  if (ANYWHERE.includes(command)) return true;
  if (AT_ANY_MAP.includes(command)) return place !== 'start';
  return place === (command in SHORTCUTS.editor ? 'editor' : 'battle');
}
