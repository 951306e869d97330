import type { Listing } from '../../electron/host/library.ts';
import { sheet } from '../commands.ts';
import { CommandButton } from '../controls/buttons.tsx';
import { AppButtons } from '../controls/top-bar.tsx';
import { listings, show } from '../navigation.ts';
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
        <nav>
          <CommandButton command="open" label={ui('start.open')} />
          <CommandButton command="design" />
          <button type="button" onClick={() => (sheet.value = 'freeTable')}>
            {ui('freeTable.start')}
          </button>
          <CommandButton command="lab" about={ui('lab.about')} />
          <CommandButton command="reference" about={ui('aids.reference')} />
          <CommandButton command="calculator" />
          <AppButtons />
        </nav>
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
