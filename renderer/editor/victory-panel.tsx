import { appendAt, freshKey, setAt } from '../../src/scenario/edit/draft.ts';
import { forgotten, renamed } from '../../src/scenario/edit/references.ts';
import { sideCalled } from '../../src/scenario/edit/roster.ts';
import { NumberField, Section } from '../controls/fields.tsx';
import { ui, written } from '../texts/index.ts';
import { useBench } from './context.ts';
import { type Bound, Flaws, Row, useValue, Whole } from './fields/bound.tsx';
import { Card } from './fields/card.tsx';
import { Places, placePicker } from './fields/places.tsx';
import { SideChoice, Units } from './fields/units.tsx';
import { Key, Words } from './fields/words.tsx';
import { objectiveName } from './triggers/summary.ts';

const POINTS = { least: -9999, most: 9999 };

/** Points for each side, which the file has as one number if they are the same. */
function PointsBySide({ path, label }: Bound) {
  const { sides } = useBench().draft.value;
  const [points, set] = useValue<number | Record<string, number>>(path);
  const pointsOf = (id: string) => (typeof points === 'number' ? points : (points[id] ?? 0));
  const give = (to: string, amount = 0) => {
    const each = sides.map(({ id }) => [id, id === to ? amount : pointsOf(id)] as const);
    set(each.every(([, given]) => given === amount) ? amount : Object.fromEntries(each), true);
  };
  return (
    <Row path={path}>
      <fieldset class="group">
        <legend>{label}</legend>
        {sides.map(({ id, name }) => (
          <NumberField
            key={id}
            label={written(name)}
            {...POINTS}
            value={pointsOf(id)}
            onChange={(amount) => give(id, amount)}
          />
        ))}
      </fieldset>
    </Row>
  );
}

function Objective({ index, id }: { index: number; id: string }) {
  const bench = useBench();
  const path = ['victory', 'objectives', index];
  const name = objectiveName(bench, id);
  return (
    <Card
      path={path}
      name={name}
      title={name}
      onRemove={() => bench.edit((draft) => forgotten(setAt(draft, path, undefined), 'objective', id))}
    >
      <Places path={[...path, 'at']} label={ui('effect.at')} />
      <Words path={[...path, 'name']} label={ui('unit.name')} optional example={ui('victory.placeName')} />
      <PointsBySide path={[...path, 'points']} label={ui('victory.worth')} />
      <SideChoice path={[...path, 'heldBy']} label={ui('victory.heldBy')} none={ui('victory.nobody')} />
      <details>
        <summary>{ui('control.more')}</summary>
        <Key
          path={[...path, 'id']}
          label={ui('unit.id')}
          taken={bench.draft.value.victory.objectives.map((objective) => objective.id)}
          onRename={(fresh) => bench.edit((draft) => renamed(draft, 'objective', id, fresh), `id ${path}`)}
        />
      </details>
    </Card>
  );
}

export function VictoryPanel() {
  const bench = useBench();
  const draft = bench.draft.value;
  const { objectives, exits } = draft.victory;
  const add = (list: 'objectives' | 'exits', thing: object) => {
    bench.edit((now) => appendAt(now, ['victory', list], { ...thing, at: '' }));
    bench.hand.borrow(placePicker(bench, ['victory', list, draft.victory[list].length, 'at']));
  };
  const addObjective = () =>
    add('objectives', {
      id: freshKey(
        ui('condition.objective'),
        objectives.map(({ id }) => id),
      ),
      points: 2,
    });
  const addExit = () => add('exits', { name: ui('victory.exit'), side: draft.sides[0].id, points: 1 });
  return (
    <>
      <Section title={ui('victory.course')}>
        <Whole path={['turns']} label={ui('victory.turns')} least={1} most={999} />
        <SideChoice path={['first']} label={ui('victory.first')} none={ui('victory.firstListed')} />
      </Section>
      <Section title={ui('victory.objectives')} about={ui('victory.objectives.about')}>
        {objectives.map(({ id }, index) => (
          <Objective key={index} {...{ index, id }} />
        ))}
        <button type="button" onClick={addObjective}>
          {ui('victory.addObjective')}
        </button>
      </Section>
      <Section title={ui('victory.exits')} about={ui('victory.exits.about')}>
        {exits.map(({ name, side }, index) => {
          const at = (field: string, label: string) => ({ path: ['victory', 'exits', index, field], label: ui(label) });
          return (
            <Card
              key={index}
              path={['victory', 'exits', index]}
              name={written(name)}
              title={written(name) || ui('victory.exit')}
            >
              <Places {...at('at', 'effect.at')} />
              <Words {...at('name', 'unit.name')} />
              <SideChoice {...at('side', 'effect.side')} />
              <Units {...at('units', 'who.units')} side={sideCalled(draft, side)} all={ui('victory.anyUnit')} />
              <Whole {...at('points', 'victory.perUnit')} {...POINTS} />
            </Card>
          );
        })}
        <button type="button" onClick={addExit}>
          {ui('victory.addExit')}
        </button>
      </Section>
      <Section title={ui('victory.points')}>
        <PointsBySide path={['victory', 'losses']} label={ui('victory.losses')} />
        <PointsBySide path={['victory', 'headStart']} label={ui('score.headStart')} />
        <fieldset class="form" data-path="victory.margins">
          <legend>{ui('victory.margins')}</legend>
          {['marginal', 'clear', 'decisive'].map((grade) => (
            <Whole
              key={grade}
              path={['victory', 'margins', grade]}
              label={ui(`victory.${grade}`)}
              least={1}
              most={9999}
            />
          ))}
          <Flaws path={['victory', 'margins']} deep={0} />
        </fieldset>
      </Section>
    </>
  );
}
