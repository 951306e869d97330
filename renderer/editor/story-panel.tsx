import { SIDES } from '../../src/board/basics.ts';
import { Section } from '../controls/fields.tsx';
import { ui, written } from '../texts/index.ts';
import { useBench } from './context.ts';
import { LabelledRow, useValue } from './fields/bound.tsx';
import { Words } from './fields/words.tsx';

export function StoryPanel() {
  const { sides } = useBench().draft.value;
  const [author, setAuthor] = useValue<string>(['author']);
  const at = (name: string) => ({ path: [name], label: ui(`story.${name}`) });
  return (
    <>
      <Section title={ui('story.both')}>
        <Words {...at('title')} example={ui('editor.untitled')} />
        <Words {...at('subtitle')} example={ui('story.subtitle.example')} />
        <LabelledRow {...at('author')}>
          <input value={author} maxLength={200} onInput={({ currentTarget }) => setAuthor(currentTarget.value, true)} />
        </LabelledRow>
        <Words {...at('briefing')} lines={5} />
        <Words {...at('specialRules')} lines={3} example={ui('story.specialRules.example')} />
      </Section>
      <Section title={ui('story.each')} about={ui('story.each.about')}>
        {SIDES.map((side) => (
          <Words
            key={side}
            path={['sides', side, 'briefing']}
            label={ui('story.briefingOf', { side: written(sides[side].name) })}
            lines={4}
          />
        ))}
      </Section>
    </>
  );
}
