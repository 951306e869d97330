import { element, escaped, framed, markupOf } from '../../art/drawing/svg.ts';
import { inLanguage } from '../../board/basics.ts';
import type { ExportOptions } from '../../board/exports.ts';
import { pictureOf } from './drawing.ts';
import { fontRules, letteringIn } from './font-rules.ts';
import type { Product, Subject } from './subject.ts';

export function mapSvg(subject: Subject, options: ExportOptions): Product {
  const { draw, bounds, width } = pictureOf(subject, options, 1);
  const shapes = draw();
  const title = element('title', {}, escaped(inLanguage(subject.scenario.file.title, options.language)));
  const style = element('style', {}, fontRules(letteringIn(shapes)));
  return { content: framed([title, style, markupOf(shapes)].join('\n'), bounds, width) };
}
