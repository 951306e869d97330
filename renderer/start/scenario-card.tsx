import type { Listing } from '../../electron/host/library.ts';
import { MapPicture } from '../common/map-picture.tsx';
import { past, show } from '../navigation.ts';
import { titled, ui, written } from '../texts/index.ts';
import { Tally } from './record.tsx';

export function ScenarioCard({ listing, first, fileName }: { listing: Listing; first: boolean; fileName?: string }) {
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
        <strong>{titled(title)}</strong>
        <em>{written(subtitle)}</em>
        <small>{facts.join(' · ')}</small>
        {fileName && <small>{fileName}</small>}
      </span>
    </button>
  );
}
