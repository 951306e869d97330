import type { Seat } from '../../../src/engine/calculator/layout.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { ActionMenu } from '../../controls/choices.tsx';
import { ui } from '../../texts/index.ts';
import { words } from '../aids.ts';
import { Control } from './controls.tsx';
import { isCompany, type Slot, seatsOf, unitIn } from './filling.ts';
import type { Reckoner } from './reckoner.ts';
import { amended, type Miniature, seated, withNewUnit, without, withTraits } from './situation.ts';
import { nameOf, usualName } from './telling.ts';

/** The actor and the circumstances on one side; the target, its ground and its company on the other. */
export function Form({ reckoner }: { reckoner: Reckoner }) {
  const [situation, sheet, slots] = [reckoner.situation.value, reckoner.sheet.value, reckoner.slots.value];
  const { company } = sheet;
  const isFight = seatsOf(sheet).includes('target');
  const isFirst = (slot: Slot) => (isFight ? slot.seat === 'actor' || !slot.unit || slot.ground : slot.unit);
  const boxes = (some: Slot[]) =>
    some.map((slot) => (
      <Box key={`${sheet.procedure} ${slot.role} ${isCompany(slot) && slot.unit?.id}`} {...{ reckoner, slot }} />
    ));
  return (
    <section class="situation" aria-label={words.value.word('role.situation')}>
      <div>{boxes(slots.filter(isFirst))}</div>
      <div>
        {boxes(slots.filter((slot) => !isFirst(slot)))}
        {company && (
          <button
            type="button"
            disabled={slots.filter(isCompany).length >= company.most}
            onClick={() => reckoner.change(withNewUnit(situation, unitIn(situation, 'target').place))}
          >
            {words.value.word('role.company.add')}
          </button>
        )}
      </div>
    </section>
  );
}

function Box({ reckoner, slot }: { reckoner: Reckoner; slot: Slot }) {
  const { role, seat, unit, ground, fields } = slot;
  const title = words.value.word(`role.${role}`);
  const now = () => reckoner.situation.value;
  return (
    <fieldset class="form" aria-label={unit && isCompany(slot) ? nameOf(unit, words.value) : undefined}>
      <legend>{title}</legend>
      {unit && !ground && (
        <div class="who">
          <input
            aria-label={ui('calculator.name')}
            placeholder={usualName(unit, words.value)}
            maxLength={40}
            value={unit.name}
            onInput={({ currentTarget }) =>
              (reckoner.situation.value = amended(now(), unit.id, { name: currentTarget.value }))
            }
          />
          {seat ? (
            <Seating {...{ reckoner, seat, unit }} />
          ) : (
            <IconButton
              label={ui('control.remove', { name: nameOf(unit, words.value) })}
              icon="bin"
              onClick={() => reckoner.change(without(now(), unit), true)}
            />
          )}
        </div>
      )}
      {fields.map(({ entry, value }) => (
        <Control
          key={entry.key}
          {...{ entry, value }}
          onChange={(to) => reckoner.change(withTraits(now(), slot, { [entry.trait]: to }))}
        />
      ))}
    </fieldset>
  );
}

/** Puts another of the units that the calculator knows in a seat, or a new one. */
function Seating({ reckoner, seat, unit }: { reckoner: Reckoner; seat: Seat; unit: Miniature }) {
  const situation = reckoner.situation.value;
  const others = situation.units.filter(({ id }) => id !== unit.id);
  const choose = (id: number) =>
    reckoner.change(seated(id === situation.made ? withNewUnit(situation) : situation, seat, id));
  const called = (id: string) => {
    const other = others.find((one) => one.id === Number(id));
    return other ? nameOf(other, words.value) : ui('calculator.newUnit');
  };
  const among = [...others.map(({ id }) => id), situation.made].map(String);
  return <ActionMenu label={ui('calculator.another')} {...{ among, called }} onChoose={(id) => choose(Number(id))} />;
}
