import type { Listing } from '../../electron/api.ts';
import { listings, openFile, past, show } from '../navigation.ts';
import { IconButton } from '../shared/icon-button.tsx';
import { ui, wordingWith, written } from '../texts/index.ts';
import { MapPicture } from './map-picture.tsx';
import { Tally } from './record.tsx';
import { UnfinishedBattles } from './unfinished.tsx';

export function StartScreen() {
  return (
    <main class="start">
      <header>
        <div>
          <h1>Sandtable</h1>
          <p>{ui('start.tagline')}</p>
        </div>
        <span class="icons">
          <button type="button" onClick={openFile}>
            {ui('start.open')}
          </button>
          <IconButton command="shortcuts" icon="shortcuts" />
          <IconButton command="settings" icon="settings" />
        </span>
      </header>
      <UnfinishedBattles />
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

function ScenarioCard({ listing, first }: { listing: Listing; first: boolean }) {
  const { playbill } = listing;
  const { title, subtitle, sides, turns } = playbill;
  const facts = [
    ui('start.versus', { first: written(sides[0].name), second: written(sides[1].name) }),
    ui('start.size', { turns }),
  ];
  return (
    <button type="button" class="scenario" onClick={() => show({ name: 'briefing', listing })}>
      <MapPicture playbill={playbill} fit="cover" />
      {first && past.value.results.length === 0 && <span class="ribbon">{ui('start.first')}</span>}
      <Tally listing={listing} />
      <span class="caption">
        <strong>{written(title)}</strong>
        <em>{written(subtitle)}</em>
        <small>{facts.join(' · ')}</small>
      </span>
    </button>
  );
}
