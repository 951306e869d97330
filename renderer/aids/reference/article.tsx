import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../src/art/drawing/geometry.ts';
import type { Page } from '../../../src/texts/reference.ts';
import { isTyping } from '../../commands.ts';
import { ui } from '../../texts/index.ts';
import { aid, handbook, isProjected, turnTo, words } from '../aids.ts';
import { reckonerFor } from '../calculator/reckoner.ts';
import { useProjector } from '../projecting.ts';
import { PageBody, partShowing } from './page.tsx';

const STEPS: Record<string, number> = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

interface Props {
  page: Page;
  lit: readonly string[];
  before: Page | undefined;
  after: Page | undefined;
}

/** One article. On the projector it follows the part that is pointed at, or else how far this one is scrolled. */
export function Article({ page, lit, before, after }: Props) {
  const box = useRef<HTMLElement>(null);
  const pointed = useSignal(partShowing(page, lit));
  const scrolled = useSignal(0);
  const parts = page.rules.length + page.tables.length;
  const pointedElement = () => box.current?.querySelector(`[data-part="${pointed.value}"]`);
  useProjector({ aid: 'reference', page, lit, pointed: pointed.value, scrolled: scrolled.value });
  useLayoutEffect(() => {
    const element = pointedElement();
    (element?.querySelector('[aria-current]') ?? element)?.scrollIntoView({ block: 'nearest' });
  }, [pointed.value]);

  /** To the next part, or past the last one to the next article. */
  const step = (by: number) => {
    const next = (pointed.value ?? -1) + by;
    const neighbour = next >= parts ? after : next < 0 ? before : undefined;
    if (neighbour) turnTo(neighbour.id);
    else pointed.value = clamp(next, 0, parts - 1);
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { key, target } = event;
      const isSpokenFor =
        key.startsWith('Arrow') && (isTyping(target) || (target instanceof Element && target.matches('input, select')));
      const by = STEPS[key];
      if (!by || !isProjected.value || isSpokenFor) return;
      event.preventDefault();
      step(by);
    };
    const point = ({ target }: MouseEvent) => {
      const part = target instanceof Element && target.closest<HTMLElement>('[data-part]')?.dataset.part;
      if (part && isProjected.value) pointed.value = Number(part);
    };
    addEventListener('keydown', onKey);
    addEventListener('click', point);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('click', point);
    };
  });
  const onScroll = ({ currentTarget: frame }: { currentTarget: HTMLElement }) => {
    scrolled.value = frame.scrollTop / Math.max(1, frame.scrollHeight - frame.clientHeight);
    const [part, view] = [pointedElement()?.getBoundingClientRect(), frame.getBoundingClientRect()];
    if (part && (part.bottom < view.top || part.top > view.bottom)) pointed.value = null;
  };
  const calculate = (procedure: string) => {
    if (handbook.value) reckonerFor(handbook.value).choose(procedure);
    aid.value = 'calculator';
  };
  return (
    <div class="leaf">
      <article ref={box} tabIndex={0} aria-label={page.title} onScroll={onScroll}>
        <p class="subtitle">{page.chapter}</p>
        <h3>{page.title}</h3>
        <PageBody page={page} lit={lit} pointed={isProjected.value ? pointed.value : null} />
      </article>
      <div class="leaf-foot">
        {before && (
          <button type="button" onClick={() => turnTo(before.id)}>
            ‹ {before.title}
          </button>
        )}
        <span>
          {isProjected.value ? (
            <>
              <button type="button" onClick={() => step(-1)}>
                {ui('reference.pointBack')}
              </button>
              <button type="button" onClick={() => step(1)}>
                {ui('reference.pointOn')}
              </button>
            </>
          ) : (
            page.procedures.map((procedure) => (
              <button type="button" key={procedure} onClick={() => calculate(procedure)}>
                {ui('reference.calculate', { procedure: words.value.word(`procedure.${procedure}`) })}
              </button>
            ))
          )}
        </span>
        {after && (
          <button type="button" onClick={() => turnTo(after.id)}>
            {after.title} ›
          </button>
        )}
      </div>
    </div>
  );
}
