import { computed } from '@preact/signals';
import { inLanguage, type Text } from '../../src/board/basics.ts';
import { type Dictionary, joined } from '../../src/board/dictionary.ts';
import type { Phrase } from '../../src/engine/events.ts';
import { commands } from '../../src/texts/commands.ts';
import { hints } from '../../src/texts/hints.ts';
import { seats } from '../../src/texts/levels.ts';
import { tweakWords } from '../../src/texts/tweaks.ts';
import { type Cast, Wording } from '../../src/texts/wording.ts';
import { language } from '../settings.ts';
import { aids } from './aids.ts';
import { battle } from './battle.ts';
import { briefing } from './briefing.ts';
import { club } from './club.ts';
import { common } from './common.ts';
import { editor } from './editor/index.ts';
import { exchange } from './exchange.ts';
import { help } from './help.ts';
import { lab } from './lab/index.ts';
import { lessons } from './lessons.ts';
import { offers } from './offers.ts';
import { replays } from './replays.ts';
import { report } from './report.ts';
import { settings } from './settings.ts';
import { start } from './start.ts';
import { survey } from './survey.ts';
import { umpire } from './umpire.ts';

const SCREEN_TEXTS = joined(
  commands,
  seats,
  hints,
  tweakWords,
  common,
  start,
  briefing,
  battle,
  offers,
  help,
  settings,
  report,
  survey,
  replays,
  lessons,
  aids,
  club,
  umpire,
  exchange,
  editor,
  lab,
);

// A component that calls any of these is redrawn when the language changes.

/** The screens' words together with a ruleset's. */
export const wordingWith = (texts: Dictionary, cast?: Cast): Wording =>
  new Wording(language.value, [SCREEN_TEXTS, texts], cast);

const wording = computed(() => new Wording(language.value, [SCREEN_TEXTS]));

/** The screens' own words. */
export const ui = (key: string, values?: Phrase['values']): string => wording.value.word(key, values);
export const written = (text: Text): string => inLanguage(text, language.value);
/** A scenario's title, which may be empty. */
export const titled = (title: Text): string => written(title) || ui('editor.untitled');
