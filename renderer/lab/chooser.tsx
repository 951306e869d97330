import type { Listing } from '../../electron/host/library.ts';
import { Footer, Modal } from '../controls/modal.tsx';
import { listings, openFile, openInLab, past, screen } from '../navigation.ts';
import { titled, ui, wordingWith } from '../texts/index.ts';

/** Any file opens as it would from the start screen; a scenario then goes on to the lab. */
async function openFileInLab(): Promise<void> {
  const before = screen.value;
  await openFile();
  if (screen.value !== before && screen.value?.name === 'briefing') await openInLab(screen.value.listing.scenario);
}

/** Which scenario to take to the lab. */
export function LabChooser({ onClose }: { onClose(): void }) {
  const own = past.value.own.flatMap((one) => (one.state === 'ready' ? { listing: one.listing, note: one.name } : []));
  const shipped = listings.value.filter(({ example }) => !example);
  const rulesetOf = ({ playbill }: Listing) => wordingWith(playbill.texts).word('ruleset.name');
  const offered = [...own, ...shipped.map((listing) => ({ listing, note: rulesetOf(listing) }))];
  const closing = (then: () => unknown) => () => {
    onClose();
    then();
  };
  return (
    <Modal title={ui('command.lab')} class="lab-chooser" onClose={onClose}>
      <p class="subtitle">{ui('lab.about')}</p>
      <ul>
        {offered.map(({ listing: { scenario, playbill }, note }) => (
          <li key={scenario}>
            <button type="button" onClick={closing(() => openInLab(scenario))}>
              <strong>{titled(playbill.title)}</strong>
              <small>{note}</small>
            </button>
          </li>
        ))}
      </ul>
      <Footer verb={ui('compare.file')} onConfirm={closing(openFileInLab)} onClose={onClose}>
        <small>{ui('lab.secrets')}</small>
      </Footer>
    </Modal>
  );
}
