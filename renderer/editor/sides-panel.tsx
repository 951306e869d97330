import { SIDES } from '../../src/board/basics.ts';
import { appendAt, coloursIn } from '../../src/scenario/edit/draft.ts';
import { renamed } from '../../src/scenario/edit/references.ts';
import { Section } from '../controls/fields.tsx';
import { ui } from '../texts/index.ts';
import { useBench, useSketch } from './context.ts';
import { Flaws, LabelledRow, useValue } from './fields/bound.tsx';
import { Card } from './fields/card.tsx';
import { Places, placePicker } from './fields/places.tsx';
import { RulesetField } from './fields/ruleset-field.tsx';
import { Units } from './fields/units.tsx';
import { Key, Words } from './fields/words.tsx';
import { deploymentAreas } from './forces/forces-panel.tsx';
import { SideSwitch } from './forces/roster.tsx';

export function SidesPanel() {
  const bench = useBench();
  const [draft, side] = [bench.draft.value, bench.side.value];
  const { id, deployment } = draft.sides[side];
  const path = ['sides', side];
  const at = (name: string) => ({ path: [...path, name], label: ui(`side.${name}`) });
  const [, setColour] = useValue<string>([...path, 'colour']);
  useSketch('sketch', () => deploymentAreas(bench, false), [draft]);
  const addArea = () => {
    bench.edit((now) => appendAt(now, [...path, 'deployment'], { at: '' }));
    bench.hand.borrow(placePicker(bench, [...path, 'deployment', deployment.length, 'at']));
  };
  return (
    <>
      <SideSwitch />
      <div class="form" key={side}>
        <Flaws path={path} deep={0} />
        <Words {...at('name')} />
        <LabelledRow {...at('colour')}>
          <input
            type="color"
            value={coloursIn(draft)[side]}
            onInput={({ currentTarget }) => setColour(currentTarget.value, true)}
          />
        </LabelledRow>
        {bench.outfit.sideFields.map((field) => (
          <RulesetField key={field.name} field={field} within={path} />
        ))}
        <details>
          <summary>{ui('control.more')}</summary>
          <Key
            path={[...path, 'id']}
            label={ui('unit.id')}
            taken={SIDES.map((one) => draft.sides[one].id)}
            onRename={(fresh) => bench.edit((now) => renamed(now, 'side', id, fresh), `id ${path}`)}
          />
        </details>
      </div>
      <Section title={ui('deployment.title')} about={ui('deployment.about')}>
        {deployment.map((_, index) => {
          const [area, name] = [[...path, 'deployment', index], ui('deployment.numbered', { number: index + 1 })];
          return (
            <Card key={`${side} ${index}`} path={area} name={name} title={name}>
              <Places path={[...area, 'at']} label={ui('effect.at')} />
              <Units path={[...area, 'units']} label={ui('who.units')} side={side} all={ui('deployment.all')} />
            </Card>
          );
        })}
        <button type="button" onClick={addArea}>
          {ui('deployment.add')}
        </button>
      </Section>
    </>
  );
}
