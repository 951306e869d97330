import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Throw } from '../../src/match/shown/throws.ts';
import type { Page } from '../../src/texts/reference.ts';
import type { RollEvent } from '../../src/texts/story.ts';
import { DiceRow, TermsList } from '../dice/dice.tsx';
import { DiceSlots } from '../dice/dice-entry.tsx';
import { RulebookContext } from '../dice/rulebook.ts';
import { Fitted } from '../projector/fitted.tsx';
import { wordingWith } from '../texts/index.ts';
import { BarChart } from './calculator/bars.tsx';
import type { Bars } from './calculator/telling.ts';
import { PageBody } from './reference/page.tsx';

interface ProjectedArticle {
  aid: 'reference';
  page: Page;
  lit: readonly string[];
  pointed: number | null;
  /** From 0 to 1, for when no part is pointed at. */
  scrolled: number;
}

interface ProjectedCalculation {
  aid: 'calculator';
  title: string;
  boxes: { title: string; text: string }[];
  bars: Bars[];
  /** The throw that is awaited, with its faces so far, and the one before. */
  due: Throw | null;
  typed: readonly number[];
  last: RollEvent | null;
  /** The messages that the terms of the roll on show need. */
  reasons: Record<string, string>;
  /** That roll's name, and how the last one went. */
  heading: string;
  lead: string;
  /** Or the reason for a refusal. It is empty until there is one. */
  result: string;
}

/** All that the projector needs to draw an aid, already in the presenter's language. */
export type Projected = ProjectedArticle | ProjectedCalculation;

export function ProjectedAid({ aid }: { aid: object }) {
  const shown = aid as Projected;
  return shown.aid === 'reference' ? <LargeArticle {...shown} /> : <LargeCalculation {...shown} />;
}

function LargeArticle({ page, lit, pointed, scrolled }: ProjectedArticle) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current;
    const part = box?.querySelector<HTMLElement>('[data-pointed]');
    if (!box || !part) return box?.scrollTo(0, scrolled * (box.scrollHeight - box.clientHeight));
    const isTooTall = part.offsetHeight > box.clientHeight;
    ((isTooTall && part.querySelector('[aria-current]')) || part).scrollIntoView({ block: 'center' });
  });
  return (
    <div class="large-article paper">
      <h1>
        {page.title} <small class="subtitle">{page.chapter}</small>
      </h1>
      <div ref={frame}>
        <PageBody {...{ page, lit, pointed }} />
      </div>
    </div>
  );
}

function LargeCalculation({
  title,
  boxes,
  bars,
  due,
  typed,
  last,
  reasons,
  heading,
  lead,
  result,
}: ProjectedCalculation) {
  const roll = due ?? last;
  const rulebook = { words: wordingWith({ en: reasons, fr: reasons, it: reasons }), charts: [] };
  return (
    <RulebookContext.Provider value={rulebook}>
      <div class="large-calculation paper">
        <Fitted>
          <h1>{title}</h1>
          <dl>
            {boxes.map((box, index) => (
              <div key={index}>
                <dt>{box.title}</dt> <dd>{box.text}</dd>
              </div>
            ))}
          </dl>
          {roll && (
            <div class="working">
              <strong>{heading}</strong>
              <TermsList terms={roll} />
            </div>
          )}
        </Fitted>
        <Fitted>
          <div
            class="large-odds"
            data-many={bars.reduce((rows, { chances }) => rows + chances.length + 1, 0) > 15 || undefined}
          >
            {bars.map((chart, index) => (
              <BarChart key={index} {...chart} />
            ))}
          </div>
        </Fitted>
        <footer>
          {due ? <DiceSlots due={due} typed={typed} /> : last && <DiceRow roll={last} />}
          <div>
            <p class="lead">{lead}</p>
            <p class="sentence" role="status">
              {result || heading}
            </p>
          </div>
        </footer>
      </div>
    </RulebookContext.Provider>
  );
}
