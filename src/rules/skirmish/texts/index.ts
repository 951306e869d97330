import { joined } from '../../../board/dictionary.ts';
import { calculator } from './calculator.ts';
import { cards } from './cards.ts';
import { choices } from './choices.ts';
import { figures } from './figures.ts';
import { flaws } from './flaws.ts';
import { forms } from './forms.ts';
import { guide } from './guide.ts';
import { headings } from './headings.ts';
import { hints } from './hints.ts';
import { names } from './names.ts';
import { primer } from './primer.ts';
import { story } from './story.ts';
import { survey } from './survey.ts';
import { throws } from './throws.ts';
import { umpire } from './umpire.ts';

export const texts = joined(
  calculator,
  cards,
  choices,
  figures,
  flaws,
  forms,
  guide,
  headings,
  hints,
  names,
  primer,
  story,
  survey,
  throws,
  umpire,
);
