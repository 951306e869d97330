import { useSignal } from '@preact/signals';
import type { Unfinished } from '../../electron/profile/autosaves.ts';
import type { Recoverable } from '../../electron/profile/recovery.ts';
import { IconButton } from '../controls/buttons.tsx';
import { Confirmation } from '../controls/modal.tsx';
import { design, discard, discardDraft, past, resume } from '../navigation.ts';
import { language } from '../settings.ts';
import { titled, ui, written } from '../texts/index.ts';

/** Something that was left, or cut short by a crash. `words` start the keys of its texts. */
interface Leftover {
  key: string;
  words: 'unfinished' | 'recoverable';
  title: string;
  particulars: string[];
  takeUp(): unknown;
  discard(): unknown;
}

const dated = (time: number) =>
  new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });

function ofBattle({ battle, about, played }: Unfinished): Leftover {
  const particulars = [dated(played)];
  if (about) {
    const { sides, seats, turn, last } = about;
    const players = sides.filter((_, side) => seats[side] === 'human').map(written);
    particulars.unshift(ui(turn === 0 ? 'setUp.title' : 'event.turn', { turn, last }), players.join(', '));
    if (about.whatIf) particulars.unshift(ui('branch.name'));
    if (about.notes) particulars.push(ui('unfinished.notes', { count: about.notes }));
  }
  const title = about ? titled(about.title) : ui('unfinished.damaged');
  return {
    key: battle,
    words: 'unfinished',
    title,
    particulars,
    takeUp: () => resume(battle),
    discard: () => discard(battle),
  };
}

const ofDraft = ({ draft, title, changed }: Recoverable): Leftover => ({
  key: draft,
  words: 'recoverable',
  title: title === null ? ui('recoverable.damaged') : titled(title),
  particulars: [ui('recoverable.about'), dated(changed)],
  takeUp: () => design({ recover: draft }),
  discard: () => discardDraft(draft),
});

/** The editor's unsaved changes, and then the unfinished battles; of each, the latest first. */
export function Leftovers() {
  const doomed = useSignal<Leftover | null>(null);
  const { drafts, unfinished } = past.value;
  const [leftovers, chosen] = [[...drafts.map(ofDraft), ...unfinished.map(ofBattle)], doomed.value];
  if (leftovers.length === 0) return null;
  return (
    <section class="unfinished" aria-label={ui('unfinished.label')}>
      <ul>
        {leftovers.map((one, index) => (
          <li key={one.key}>
            <button type="button" class={index === 0 ? 'primary' : undefined} onClick={one.takeUp}>
              <strong>{ui(`${one.words}.continue`, { title: one.title })}</strong>
              <small>{one.particulars.join(' · ')}</small>
            </button>
            <IconButton
              label={ui(`${one.words}.discard`, { title: one.title })}
              icon="cross"
              onClick={() => (doomed.value = one)}
            />
          </li>
        ))}
      </ul>
      {chosen && (
        <Confirmation
          title={ui(`${chosen.words}.title`)}
          verb={ui('unfinished.verb')}
          onConfirm={chosen.discard}
          onClose={() => (doomed.value = null)}
        >
          <p>{[chosen.title, ...chosen.particulars].join(' · ')}</p>
        </Confirmation>
      )}
    </section>
  );
}
