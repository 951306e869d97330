import { useSignal } from '@preact/signals';
import type { Unfinished } from '../../electron/autosaves.ts';
import { discard, past, resume } from '../navigation.ts';
import { language } from '../settings.ts';
import { Confirmation } from '../shared/modal.tsx';
import { ui, written } from '../texts/index.ts';

const titleOf = ({ about }: Unfinished) => (about ? written(about.title) : ui('unfinished.damaged'));

function particularsOf({ about, played }: Unfinished): string {
  const when = new Date(played).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  if (!about) return when;
  const { sides, seats, turn, last } = about;
  const players = sides.filter((_, side) => seats[side] === 'human').map(written);
  return [ui('event.turn', { turn, last }), players.join(', '), when].join(' · ');
}

/** The battles that were left, or cut short by a crash. The last played comes first. */
export function UnfinishedBattles() {
  const doomed = useSignal<Unfinished | null>(null);
  const [{ unfinished }, chosen] = [past.value, doomed.value];
  if (unfinished.length === 0) return null;
  return (
    <section class="unfinished" aria-label={ui('unfinished.label')}>
      <ul>
        {unfinished.map((one, index) => (
          <li key={one.battle}>
            <button type="button" class={index === 0 ? 'primary' : undefined} onClick={() => resume(one.battle)}>
              <strong>{ui('unfinished.continue', { title: titleOf(one) })}</strong>
              <small>{particularsOf(one)}</small>
            </button>
            <button
              type="button"
              aria-label={ui('unfinished.discard', { title: titleOf(one) })}
              title={ui('unfinished.verb')}
              onClick={() => (doomed.value = one)}
            >
              ✕
            </button>
          </li>
        ))}
      </ul>
      {chosen && (
        <Confirmation
          title={ui('unfinished.title')}
          verb={ui('unfinished.verb')}
          onConfirm={() => discard(chosen.battle)}
          onClose={() => (doomed.value = null)}
        >
          <p>
            {titleOf(chosen)} · {particularsOf(chosen)}
          </p>
        </Confirmation>
      )}
    </section>
  );
}
