import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

/** It keeps its room while the coach is on, so that the map does not jump. */
export function CoachLine() {
  const { table, coach, scene, words } = useBattle();
  if (!coach.isOn.value || scene.ending) return null;
  const [topic, more] = coach.topics.value;
  const viewer = table.viewer.value;
  const values = { turns: table.playbill.turns };
  return (
    <section class="coach tutor" aria-label={ui('coach.label')}>
      <b aria-hidden="true">{ui('coach.label')}</b>
      <p aria-live="polite" data-topic={topic}>
        {topic
          ? words.say({ key: `coach.${topic}`, side: viewer === 'all' ? undefined : viewer, values })
          : table.question.value && <i>{ui('coach.quiet')}</i>}
      </p>
      {topic && more && (
        <button type="button" onClick={() => coach.tell(topic)}>
          {ui('coach.next')} ›
        </button>
      )}
      <button type="button" class="quiet" onClick={() => (coach.isOn.value = false)}>
        {ui('coach.stop')}
      </button>
    </section>
  );
}
