import type { ExportOptions } from '../../../board/exports.ts';
import { remark } from '../../../board/problems.ts';
import { fontRules } from '../font-rules.ts';
import { audienceOf, type Product, Refusal, type Subject, titleOf } from '../subject.ts';
import { chaptersOf } from './chapters.ts';
import { Chronicler } from './chronicler.ts';
import { Html, prose, STYLE, tag } from './html.ts';

/** One page that needs no other file, and has no script. */
export function afterActionReport(subject: Subject, options: ExportOptions): Product {
  const { scenario, match } = subject;
  if (!match) throw new Refusal(remark('export.needsBattle'));
  const teller = new Chronicler(match, audienceOf(subject, options), options);
  const { words, atlas } = teller;
  const [title, chapters] = [titleOf(scenario, words), chaptersOf(match)];
  const { subtitle, briefing, author } = scenario.file;
  const credits = [
    words.word('ruleset.name'),
    ...(author ? [words.word('export.by', { author })] : []),
    words.word('aar.seed', { seed: String(match.terms.seed) }),
  ];
  const main = tag(
    'main',
    {},
    tag('p', { class: 'kicker' }, words.word('aar.title')),
    tag('h1', {}, title),
    tag('p', { class: 'subtitle' }, words.text(subtitle)),
    prose(words.text(briefing)),
    teller.outcome(),
    tag(
      'nav',
      {},
      chapters.map((chapter, index) =>
        tag(
          'a',
          { href: `#turn-${index}` },
          index > 0
            ? words.word('aar.turn', { turn: chapter.events[0]?.values?.turn ?? index })
            : teller.headingOf(chapter),
        ),
      ),
    ),
    chapters.map((chapter, index) => teller.chapter(chapter, index, chapters[index - 1]?.position)),
  );
  const letters = [...new Set(main.markup)].join('');
  const fonts = fontRules([
    ...atlas.lettering,
    ...(['title', 'place', 'body', 'label'] as const).map((face) => [face, letters] as const),
  ]);
  const metas = new Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">');
  const head = tag(
    'head',
    {},
    metas,
    tag('title', {}, `${title} · ${words.word('aar.title')}`),
    tag('style', {}, new Html(STYLE + fonts)),
  );
  const body = tag('body', {}, new Html(atlas.definitions()), main, tag('footer', {}, credits.join(' · ')));
  return {
    content: `<!doctype html>\n${tag('html', { lang: words.language }, head, body).markup}\n`,
    warnings: chapters.some(({ position }) => !position) ? [remark('export.noReplay')] : [],
  };
}
