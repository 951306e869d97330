import { useBattle } from '../battle/context.ts';
import { IconButton, withKey } from '../controls/buttons.tsx';
import { singleClick } from '../controls/clicks.ts';
import { ask } from '../host.ts';
import { closeReplay, leave, lessons, startLesson } from '../navigation.ts';
import { ui, written } from '../texts/index.ts';
import type { Reel } from './reel.ts';

/** The caption or the question, what was wrong with the last try, and the way on. */
export function LessonBar({ reel }: { reel: Reel }) {
  const { table, scene } = useBattle();
  const { pages, correction, parting } = reel.bearing;
  const isRead = reel.page.value === null;
  const page = reel.page.value ?? reel.lastPage.value;
  const isOver = table.cue.value?.do === 'rest';
  const state = isOver ? 'done' : table.question.value ? 'task' : 'told';
  const quiet = (label: string, press: () => unknown) => (
    <button type="button" class="quiet" onClick={press}>
      {label}
    </button>
  );
  return (
    <section class="lesson tutor" data-state={state} aria-label={ui('lesson.name')}>
      <header>
        <b>{ui(`lesson.${state}`)}</b>
        <progress max={pages} value={page?.number ?? 0} aria-label={ui('lesson.progress')} />
        <small>{ui('lesson.page', { number: page?.number ?? 0, pages })}</small>
      </header>
      <div class="teaching" aria-live="polite" tabIndex={0}>
        <p class="prose" data-read={isRead || undefined}>
          {page && written(page.text)}
        </p>
        {!isRead && correction !== null && (
          <p class="correction prose">
            <b>{ui('lesson.wrong')}</b> {written(correction)}
          </p>
        )}
        {isOver && parting && <p class="correction">{ui(`replay.${parting.how}`, { turn: parting.turn })}</p>}
      </div>
      <div class="ways">
        <IconButton
          label={ui('command.back')}
          icon="stepBack"
          command="back"
          unavailable={!isRead && page?.number === 1}
          onClick={() => table.back()}
        />
        <WayOn reel={reel} state={state} />
        <span>
          {quiet(ui('lesson.timeline'), () => reel.request(() => ask('teach', false)))}
          {table.opening.lesson
            ? isOver && !scene.ending && quiet(ui('lesson.playOn'), () => (reel.dialog.value = 'branch'))
            : quiet(ui('lesson.toBattle'), closeReplay)}
        </span>
      </div>
    </section>
  );
}

/** One button throughout, so that it keeps the focus. */
function WayOn({ reel, state }: { reel: Reel; state: 'told' | 'task' | 'done' }) {
  const { table } = useBattle();
  const index = lessons.value.findIndex(({ id }) => id === table.opening.lesson?.id);
  const next = index < 0 ? undefined : lessons.value[index + 1];
  const ending = next
    ? { label: ui('lesson.nextLesson'), title: written(next.title), press: () => startLesson(next.id) }
    : { label: ui('lesson.leave'), title: undefined, press: leave };
  const onward = ui(table.due.value ? 'step.roll' : 'lesson.next');
  const { label, title, press } = {
    told: { label: onward, title: withKey(onward, 'forward'), press: () => table.forward() },
    task: { label: ui('lesson.showMe'), title: undefined, press: () => reel.request(() => ask('showMe')) },
    done: ending,
  }[state];
  return (
    <button
      type="button"
      class={state === 'task' ? undefined : 'way-on'}
      title={title}
      onClick={state === 'told' ? press : singleClick(press)}
    >
      {label}
    </button>
  );
}
