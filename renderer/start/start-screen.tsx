import type { Listing } from '../../electron/host/library.ts';
import { run, sheet } from '../commands.ts';
import { IconButton, withKey } from '../controls/buttons.tsx';
import { listings, openFile, show } from '../navigation.ts';
import { ui, wordingWith, written } from '../texts/index.ts';
import { Lessons, Welcome } from './lessons.tsx';
import { OwnShelf } from './own-shelf.tsx';
import { ScenarioCard } from './scenario-card.tsx';
import { Leftovers } from './unfinished.tsx';

export function StartScreen() {
  return (
    <main class="start">
      <header>
        <div>
          <h1>Sandtable</h1>
          <p>{ui('start.tagline')}</p>
        </div>
        <span class="icons">
          <button type="button" onClick={() => (sheet.value = 'freeTable')}>
            {ui('freeTable.start')}
          </button>
          {(['reference', 'calculator'] as const).map((aid) => (
            <button type="button" key={aid} title={withKey(ui(`aids.${aid}`), aid)} onClick={() => run(aid)}>
              {ui(`command.${aid}`)}
            </button>
          ))}
          <button type="button" onClick={() => run('design')}>
            {ui('start.design')}
          </button>
          <button type="button" title={withKey(ui('lab.about'), 'lab')} onClick={() => run('lab')}>
            {ui('command.lab')}
          </button>
          <button type="button" onClick={openFile}>
            {ui('start.open')}
          </button>
          <IconButton command="shortcuts" icon="shortcuts" />
          <IconButton command="settings" icon="settings" />
        </span>
      </header>
      <Leftovers />
      <Welcome />
      <OwnShelf />
      {[...Map.groupBy(listings.value, (listing) => aboutRuleset(listing, 'name'))].map(([name, shelf]) => (
        <Shelf key={name} name={name} shelf={shelf} />
      ))}
    </main>
  );
}

const aboutRuleset = ({ playbill }: Listing, what: 'name' | 'about') =>
  wordingWith(playbill.texts).word(`ruleset.${what}`);

/** One ruleset's scenarios, and its examples if it has any. */
function Shelf({ name, shelf }: { name: string; shelf: Listing[] }) {
  const examples = shelf.filter(({ example }) => example);
  return (
    <section class="shelf">
      <h2>
        {name} <small>{shelf[0] && aboutRuleset(shelf[0], 'about')}</small>
      </h2>
      {shelf[0] && <Lessons ruleset={shelf[0].playbill.ruleset} />}
      <ul class="scenarios">
        {shelf
          .filter(({ example }) => !example)
          .map((listing) => (
            <li key={listing.scenario}>
              <ScenarioCard listing={listing} first={listing.scenario === 0} />
            </li>
          ))}
        {examples.length > 0 && (
          <li class="examples">
            <h3>{ui('start.examples')}</h3>
            {examples.map((listing) => (
              <button type="button" key={listing.scenario} onClick={() => show({ name: 'briefing', listing })}>
                <strong>{written(listing.playbill.title)}</strong>
                <em>{written(listing.playbill.subtitle)}</em>
              </button>
            ))}
          </li>
        )}
      </ul>
    </section>
  );
}
