import { batch } from '@preact/signals';
import { item, otherSide } from '../../../src/board/basics.ts';
import { SYMBOLS } from '../../../src/board/pieces.ts';
import type { Path } from '../../../src/board/problems.ts';
import { startsWith } from '../../../src/scenario/edit/draft.ts';
import { reassigned, seated, withoutEmptyBatches } from '../../../src/scenario/edit/forces.ts';
import { renamed } from '../../../src/scenario/edit/references.ts';
import { type Enrolled, rosterIn } from '../../../src/scenario/edit/roster.ts';
import { withTrigger } from '../../../src/scenario/edit/script.ts';
import type { Field } from '../../../src/scenario/forms/forms.ts';
import { bearsOn, isSet } from '../../common/traits.ts';
import { CommandIcon } from '../../controls/buttons.tsx';
import { Menu } from '../../controls/choices.tsx';
import { ui, written } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { Choose, Echo, Flaws, Tick, Whole } from '../fields/bound.tsx';
import { Places } from '../fields/places.tsx';
import { RulesetField } from '../fields/ruleset-field.tsx';
import { Key, Words } from '../fields/words.tsx';
import { UnitPicture } from '../picture/unit-picture.tsx';
import { triggerName } from '../triggers/summary.ts';
import { keepUnit } from './palette.tsx';
import { RunningTotal } from './prices.tsx';
import { SelectionHeader } from './roster.tsx';
import { SetUps } from './set-ups.tsx';

const [AT_THE_START, LATER] = [-1, -2];

/** When the units come onto the map. */
function Arrival({ units }: { units: [Enrolled, ...Enrolled[]] }) {
  const bench = useBench();
  const { triggers } = bench.draft.value;
  const [{ trigger }] = units;
  const arrive = (choice: number) =>
    bench.editWhole((draft) => {
      const [ready, index] =
        choice === LATER ? [withTrigger(draft, ui('arrival.trigger')), triggers.length] : [draft, choice];
      const moved = reassigned(
        ready,
        units.map(({ unit }) => unit.id),
        { trigger: index === AT_THE_START ? null : index },
      );
      return withoutEmptyBatches(seated(moved, bench.outfit.unitFields));
    });
  const called = (choice: number) =>
    triggers[choice] ? triggerName(bench, triggers[choice]) : ui(choice === LATER ? 'arrival.later' : 'arrival.start');
  return (
    <>
      <Menu
        label={ui('arrival.label')}
        among={[AT_THE_START, ...triggers.keys(), LATER]}
        chosen={trigger ?? AT_THE_START}
        called={called}
        onChoose={arrive}
      />
      {trigger !== null && triggers[trigger]?.when.is === 'turn' && (
        <Whole path={['triggers', trigger, 'when', 'from']} label={ui('arrival.turn')} least={1} most={999} />
      )}
    </>
  );
}

/** A path into the first of some units stands for the same in each. */
const echoAmong = (units: readonly Enrolled[]) => (given: Path) => {
  const { path } = item(units, 0);
  return startsWith(given, path) ? units.map((one) => [...one.path, ...given.slice(path.length)]) : [given];
};

/** Every field of a unit. With several selected, a change goes to all that the field bears on. */
export function UnitForm({ units }: { units: [Enrolled, ...Enrolled[]] }) {
  const bench = useBench();
  const { unitFields, hides } = bench.outfit;
  const [first] = units;
  const { unit, side, path } = first;
  const deploys =
    first.trigger === null &&
    bench.draft.value.sides[side].deployment.some((area) => area.units?.includes(unit.id) ?? true);
  const alone = units.length === 1;
  const at = (name: string) => ({ path: [...path, name], label: ui(`unit.${name}`) });

  const ownersOf = (field: Field) => units.filter((one) => bearsOn(field, one.unit));
  const fields = unitFields.filter((field) => ownersOf(field).length > 0);
  const fieldsThat = (wanted: (field: Field) => unknown) =>
    fields.filter(wanted).map((field) => (
      <Echo.Provider key={field.name} value={echoAmong(ownersOf(field))}>
        <RulesetField field={field} within={item(ownersOf(field), 0).path} owners={ownersOf(field)} />
      </Echo.Provider>
    ));
  const rename = (id: string) =>
    batch(() => {
      bench.editWhole((draft) => renamed(draft, 'unit', unit.id, id, unitFields), `id ${path}`);
      bench.selection.value = [id];
    });
  const defect = () =>
    batch(() => {
      bench.editWhole((draft) => reassigned(draft, bench.selection.value, { side: otherSide(side) }));
      bench.side.value = otherSide(side);
    });
  return (
    <Echo.Provider value={echoAmong(units)}>
      <SelectionHeader units={units}>
        {fields.some(({ facing }) => facing) && (
          <>
            <CommandIcon command="turnLeft" icon="turnLeft" />
            <CommandIcon command="turnRight" icon="turnRight" />
          </>
        )}
        <CommandIcon command="duplicate" icon="copy" />
        <CommandIcon command="remove" icon="bin" />
      </SelectionHeader>
      <RunningTotal selected={units.map((one) => one.unit.id)} />
      <SetUps brief />
      <div class="form" data-path={path.join('.')} key={path.join()}>
        <Flaws path={path} deep={0} />
        {alone && <Words {...at('name')} optional example={unit.id} />}
        {alone && <Places {...at('at')} single />}
        {alone && deploys && <p class="about">{ui('unit.deploys')}</p>}
        {fieldsThat(({ rare }) => !rare)}
        {(hides || unit.hidden) && <Tick {...at('hidden')} />}
        {(hides || unit.dummy) && <Tick {...at('dummy')} />}
        <Arrival units={units} />
        <Choose
          {...at('symbol')}
          among={[undefined, ...SYMBOLS]}
          called={(symbol) => ui(`symbol.${symbol ?? 'usual'}`)}
        />
        <UnitPicture path={[...path, 'picture']} units={units} />
        <details open={fields.some((field) => field.rare && units.some((one) => isSet(field, one.unit)))}>
          <summary>{ui('control.more')}</summary>
          {fieldsThat(({ rare }) => rare)}
          <Whole {...at('worth')} least={0} most={999} />
          {alone && (
            <Key {...at('id')} taken={rosterIn(bench.draft.value).map((one) => one.unit.id)} onRename={rename} />
          )}
          <button type="button" onClick={defect}>
            {ui('unit.defect', { side: written(bench.draft.value.sides[otherSide(side)].name) })}
          </button>
        </details>
        <div class="buttons">
          <button type="button" onClick={() => bench.open('plans')}>
            {ui('unit.plan')}
          </button>
          {alone && (
            <button type="button" onClick={() => keepUnit(bench, unit)}>
              {ui('mine.keep')}
            </button>
          )}
        </div>
      </div>
    </Echo.Provider>
  );
}
