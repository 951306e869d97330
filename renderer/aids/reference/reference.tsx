import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Page } from '../../../src/texts/reference.ts';
import { searched } from '../../../src/texts/reference-search.ts';
import { termsIn } from '../../../src/texts/search.ts';
import { OriginTag } from '../../dice/dice.tsx';
import { ui } from '../../texts/index.ts';
import { bookmark, pages, query, turnTo } from '../aids.ts';
import { Article } from './article.tsx';
import { Found, PageBody } from './page.tsx';

const isChanged = ({ tables }: Page) =>
  tables.some(({ rows }) => rows.some(({ cells }) => cells.some((cell) => cell?.usual !== undefined)));

export function Reference() {
  const search = useRef<HTMLInputElement>(null);
  const contents = useRef<HTMLElement>(null);
  const [all, { article, lit }] = [pages.value, bookmark.value];
  const index = Math.max(
    0,
    all.findIndex(({ id }) => id === article),
  );
  const page = all[index];
  const terms = termsIn(query.value);
  const found = terms.length > 0 ? searched(all, terms) : null;
  // The link that led here from the calculator has gone, and the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) search.current?.focus();
  }, []);
  useLayoutEffect(() => {
    queueMicrotask(() => contents.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }));
  }, [page?.id]);
  const openFirst = ({ key }: KeyboardEvent) => key === 'Enter' && found?.[0] && turnTo(found[0].id);
  return (
    <div class="reference">
      <input
        ref={search}
        type="search"
        autofocus
        aria-label={ui('reference.search')}
        placeholder={ui('reference.search')}
        maxLength={200}
        value={query.value}
        onInput={({ currentTarget }) => (query.value = currentTarget.value)}
        onKeyDown={openFirst}
      />
      <nav ref={contents} aria-label={ui('reference.contents')}>
        {[...Map.groupBy(all, ({ chapter }) => chapter)].map(([chapter, articles]) => (
          <div key={chapter}>
            <h3>{chapter}</h3>
            {articles.map((one) => (
              <button
                type="button"
                key={one.id}
                aria-current={(!found && one === page) || undefined}
                onClick={() => turnTo(one.id)}
              >
                {one.title} {isChanged(one) && <OriginTag origin="changed" />}
              </button>
            ))}
          </div>
        ))}
      </nav>
      {found && <Results found={found} terms={terms} />}
      <div class="under" hidden={found !== null}>
        {page && (
          <Article key={`${page.id} ${lit}`} page={page} lit={lit} before={all[index - 1]} after={all[index + 1]} />
        )}
      </div>
      <dl class="origin-key" aria-label={ui('reference.key')}>
        {(['printed', 'inferred', 'house', 'changed'] as const).map((origin) => (
          <div key={origin}>
            <dt>
              <OriginTag origin={origin} />
            </dt>
            <dd>{ui(`reference.key.${origin}`)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Results({ found, terms }: { found: Page[]; terms: string[] }) {
  return (
    <div class="results" key={terms.join()}>
      <p role="status" class="subtitle">
        {ui('reference.found', { count: found.length })}
      </p>
      {found.map((page) => (
        <div key={page.id}>
          <h3>
            <button type="button" onClick={() => turnTo(page.id)}>
              <Found text={page.title} terms={terms} />
            </button>
          </h3>
          <PageBody page={page} terms={terms} />
        </div>
      ))}
    </div>
  );
}
