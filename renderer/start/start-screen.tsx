import type { Listing } from '../../electron/api.ts';
import { Wording } from '../../src/texts/wording.ts';
import { listings, openFile, show } from '../navigation.ts';
import { LANGUAGE, ui, written } from '../texts.ts';
import { MapPicture } from './map-picture.tsx';

export function StartScreen() {
  return (
    <main class="start">
      <header>
        <div>
          <h1>Sandtable</h1>
          <p>{ui('start.tagline')}</p>
        </div>
        <button type="button" onClick={openFile}>
          {ui('start.open')}
        </button>
      </header>
      <ul class="scenarios">
        {listings.value.map((listing, index) => (
          <li key={listing.scenario}>
            <ScenarioCard listing={listing} first={index === 0} />
          </li>
        ))}
      </ul>
    </main>
  );
}

function ScenarioCard({ listing, first }: { listing: Listing; first: boolean }) {
  const { playbill } = listing;
  const { title, subtitle, sides, turns, texts } = playbill;
  const facts = [
    ui('start.versus', { first: written(sides[0].name), second: written(sides[1].name) }),
    ui('start.size', { turns }),
    new Wording(LANGUAGE, [texts]).word('ruleset.name'),
  ];
  return (
    <button type="button" class="scenario" onClick={() => show({ name: 'briefing', listing })}>
      <MapPicture playbill={playbill} fit="cover" />
      {first && <span class="ribbon">{ui('start.first')}</span>}
      <span class="caption">
        <strong>{written(title)}</strong>
        <em>{written(subtitle)}</em>
        <small>{facts.join(' · ')}</small>
      </span>
    </button>
  );
}
