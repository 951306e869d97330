import { lessons, past, startLesson } from '../navigation.ts';
import { ui, written } from '../texts/index.ts';

/** The first lesson, for someone who has finished neither a lesson nor a battle. */
export function Welcome() {
  const [first] = lessons.value;
  if (!first || past.value.results.length > 0 || lessons.value.some(({ finished }) => finished)) return null;
  return (
    <section class="welcome paper">
      <h2>{ui('welcome.title')}</h2>
      <p>{ui('welcome.body')}</p>
      <button type="button" class="primary" onClick={() => startLesson(first.id)}>
        {ui('welcome.start')}
      </button>
    </section>
  );
}

/** One ruleset's lessons, with a tick on those that were finished. */
export function Lessons({ ruleset }: { ruleset: string }) {
  const course = lessons.value.filter((lesson) => lesson.ruleset === ruleset);
  if (course.length === 0) return null;
  return (
    <div class="course">
      <h3>{ui('start.lessons')}</h3>
      <ol>
        {course.map(({ id, title, about, finished }, index) => (
          <li key={id}>
            <button
              type="button"
              aria-label={ui('start.lesson', { number: index + 1, title: written(title), finished: String(finished) })}
              title={written(about)}
              data-finished={finished || undefined}
              onClick={() => startLesson(id)}
            >
              <b>{finished ? '✓' : index + 1}</b>
              {written(title)}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
