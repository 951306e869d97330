const SPEAKER = 'M3 8h3l4-4v12l-4-4H3z';

const ICONS = {
  undo: 'M7 3 3 7l4 4M3 7h9a4.5 4.5 0 0 1 0 9H8',
  redo: 'm13 3 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4',
  flag: 'M5 18V3m0 1c4-2 6 2 11 0v7c-5 2-7-2-11 0',
  sound: `${SPEAKER}M13 7.5a4 4 0 0 1 0 5M15.5 5a7.5 7.5 0 0 1 0 10`,
  silence: `${SPEAKER}M13 7.5l5 5m0-5-5 5`,
  settings: 'M3 5h14M3 10h14M3 15h14M7 3v4M13 8v4M8 13v4',
  shortcuts: 'M2 5h16v10H2zM5.5 8.5h.01M8.5 8.5h.01M11.5 8.5h.01M14.5 8.5h.01M6.5 12h7',
  play: 'M6 4v12l10-6zM7.5 6.5v7l6-3.5zM9 9v2l2-1z',
  pause: 'M7 4v12M13 4v12',
  stepBack: 'm12.5 4-6 6 6 6',
  stepOn: 'm7.5 4 6 6-6 6',
  plus: 'M10 4v12M4 10h12',
  minus: 'M4 10h12',
  frame: 'M3 7V3h4m6 0h4v4m0 6v4h-4m-6 0H3v-4',
  up: 'M10 16V4m-5 5 5-5 5 5',
  bin: 'M4 6h12M8 6V3.5h4V6m-6.5 0 .8 11h7.4l.8-11M8.5 9v5m3-5v5',
  cross: 'm5 5 10 10M15 5 5 15',
  copy: 'M7 7h10v10H7zM3 13V3h10',
  pin: 'M10 18S4.5 12 4.5 8a5.5 5.5 0 0 1 11 0c0 4-5.5 10-5.5 10zM10 8h.01',
  languages: 'M10 2.5a7.5 7.5 0 1 0 .01 0zM2.5 10h15M10 2.5c-4 4-4 11 0 15 4-4 4-11 0-15',
  layers: 'm10 3 8 4-8 4-8-4zm-8 7.5 8 4 8-4M2 14l8 4 8-4',
  eye: 'M1.5 10q8.5-11 17 0-8.5 11-17 0zM8 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  turnLeft: 'M4 3v4.5h4.5M4.3 7.3a6.5 6.5 0 1 1-.5 4.7',
  turnRight: 'M16 3v4.5h-4.5m4.2-.2a6.5 6.5 0 1 0 .5 4.7',
};
export type IconName = keyof typeof ICONS;

/** Path data in a box of 20 by 20, drawn as strokes in the colour of the text. */
export const Glyph = ({ strokes }: { strokes: string }) => (
  <svg class="glyph" viewBox="0 0 20 20" aria-hidden="true">
    <path d={strokes} />
  </svg>
);

export const Icon = ({ name }: { name: IconName }) => <Glyph strokes={ICONS[name]} />;
