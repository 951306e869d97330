import type { Slide } from '../../src/match/shown/slides.ts';
import { newsIn, type Progress } from '../../src/texts/procedure.ts';
import type { RollDue } from '../../src/texts/story.ts';
import { DiceRow } from '../dice/dice.tsx';
import { DiceSlots } from '../dice/dice-entry.tsx';
import { useRulebook } from '../dice/rulebook.ts';
import { ui } from '../texts/index.ts';
import { projection } from './projection.ts';

/** A caption longer than this is set a little smaller. */
const LONG = 140;

/** Large dice and one large sentence. Smaller lines say what led to it, and which roll is next. */
export function Sentence({ slide: { due, typed, scene, told }, progress }: { slide: Slide; progress: Progress }) {
  const { words } = useRulebook();
  const { head, roll, follows } = progress;
  const [news, ...more] = scene.ending ? [scene.ending.verdict, scene.ending.cause] : newsIn(progress);
  const caption = projection.caption.value;
  const titleOf = ({ key }: RollDue) => words.word(`${key}.title`);
  const lead = [
    head && head !== news && !scene.ending && words.say(head),
    roll && !due && ui('projector.roll', { title: titleOf(roll) }),
    news && (caption ? head?.type !== 'turn' && words.say(news) : roll && !due && roll !== news && words.say(roll)),
  ];
  return (
    <footer class="paper" data-long={(caption?.length ?? 0) > LONG || undefined}>
      {due ? <DiceSlots due={due} typed={typed} /> : roll && <DiceRow key={told - follows.length} roll={roll} />}
      <div>
        <p class="lead">{lead.filter(Boolean).join(' ')}</p>
        <p class="sentence" role="status">
          {caption ?? (news ? words.say(news) : ui('projector.begins'))}
        </p>
        {due ? (
          <p class="next">{ui('projector.next', { title: titleOf(due), thrower: words.thrower(due) })}</p>
        ) : (
          !caption && <p class="more">{more.map((event) => words.say(event)).join(' ')}</p>
        )}
      </div>
    </footer>
  );
}
