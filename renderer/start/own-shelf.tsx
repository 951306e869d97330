import type { OwnScenario } from '../../electron/host/library.ts';
import { IconButton } from '../controls/buttons.tsx';
import { design, forget, past } from '../navigation.ts';
import { titled, ui } from '../texts/index.ts';
import { ScenarioCard } from './scenario-card.tsx';

function Card({ own }: { own: OwnScenario }) {
  if (own.state === 'ready') return <ScenarioCard listing={own.listing} first={false} fileName={own.name} />;
  const title = own.state === 'unfinished' ? titled(own.title) : own.name;
  return (
    <button type="button" class="scenario" onClick={() => design({ scenario: own.scenario })}>
      <span class="blank">{ui(`own.${own.state}`)}</span>
      <span class="caption">
        <strong>{title}</strong>
        <small>{own.name}</small>
      </span>
    </button>
  );
}

/** The scenarios that the user has made or been sent. */
export function OwnShelf() {
  const { own } = past.value;
  if (own.length === 0) return null;
  return (
    <section class="shelf">
      <h2>{ui('own.title')}</h2>
      <ul class="scenarios">
        {own.map((one) => (
          <li key={one.scenario} class="own">
            <Card own={one} />
            <IconButton
              label={ui('own.forget', { name: one.name })}
              icon="cross"
              onClick={() => forget(one.scenario)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
