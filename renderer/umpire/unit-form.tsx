import { useSignal } from '@preact/signals';
import type { Counter } from '../../src/board/pieces.ts';
import type { RulingTo } from '../../src/engine/umpire/rulings.ts';
import type { Docket, Entrant } from '../../src/match/docket.ts';
import { isLike } from '../../src/scenario/edit/roster.ts';
import type { Field } from '../../src/scenario/forms/forms.ts';
import { useBattle } from '../battle/context.ts';
import { SmallCounter } from '../common/small-counter.tsx';
import { bearsOn } from '../common/traits.ts';
import { CommandIcon, IconButton } from '../controls/buttons.tsx';
import { Toggle } from '../controls/fields.tsx';
import { ui, written } from '../texts/index.ts';
import { Count, ErrandButton } from './controls.tsx';
import { TraitField } from './trait-field.tsx';

type Traits = RulingTo<'change'>['traits'];

/** The fields that no longer bear on a unit go back to their usual values, and so may others in turn. */
function tidied(fields: readonly Field[], before: Entrant['traits'], changes: Traits): Traits {
  const after = { ...before, ...changes };
  const idle = fields.find(
    (field) => isLike(before, field.for) && !isLike(after, field.for) && !(field.name in changes),
  );
  return idle ? tidied(fields, before, { ...changes, [idle.name]: idle.usual as Traits[string] }) : changes;
}

export function UnitForm({ unit, counter, docket }: { unit: Entrant; counter: Counter; docket: Docket }) {
  const { umpire, table, words } = useBattle();
  const { unitFields, hides } = umpire.outfit;
  const { id, left } = unit;
  const name = written(unit.name);
  /** Changes that were refused. They go with the next, since some stand only together. */
  const pending = useSignal<Traits>({});
  const traits = { ...unit.traits, ...pending.value };
  const change = async (field: string, value: unknown) => {
    const changes = tidied(unitFields, traits, { ...pending.value, [field]: value as Traits[string] });
    const fresh = Object.entries(changes).filter(
      ([one, to]) => JSON.stringify(to) !== JSON.stringify(unit.traits[one]),
    );
    const stands =
      fresh.length === 0 || (await umpire.rule({ do: 'change', unit: id, traits: Object.fromEntries(fresh) }));
    pending.value = stands ? {} : Object.fromEntries(fresh);
  };
  const rankOf = (field: Field) => [...docket.foremost, field.name].indexOf(field.name);
  const fields = unitFields.filter((field) => bearsOn(field, traits)).toSorted((a, b) => rankOf(a) - rankOf(b));
  return (
    <div class="form">
      <header class="picked">
        <SmallCounter counter={counter} colour={table.backdrop.colours[unit.side]} />
        <input
          key={name}
          aria-label={ui('unit.name')}
          maxLength={200}
          defaultValue={name}
          onChange={({ currentTarget: { value } }) => umpire.rule({ do: 'change', unit: id, traits: {}, name: value })}
        />
        {counter.facing !== undefined && (
          <>
            <CommandIcon command="turnLeft" icon="turnLeft" />
            <CommandIcon command="turnRight" icon="turnRight" />
          </>
        )}
        <IconButton label={ui('common.close')} icon="cross" onClick={() => (umpire.unit.value = null)} />
      </header>
      <div class="buttons">
        <ErrandButton
          owner={`move ${id}`}
          hint={ui('umpire.hint.place', { name })}
          at={({ space }) => ({ do: 'move', unit: id, at: space })}
        >
          {ui('umpire.move')}
        </ErrandButton>
        {(['lost', 'withdrawn'] as const).map((fate) => (
          <button key={fate} type="button" onClick={() => umpire.rule({ do: 'remove', unit: id, fate })}>
            {ui(`umpire.remove.${fate}`)}
          </button>
        ))}
      </div>
      <div class="buttons">
        {Object.entries(docket.ways).map(([way, { aimed }]) =>
          aimed ? (
            <ErrandButton
              key={way}
              owner={`${way} ${id}`}
              hint={ui('umpire.hint.target', { name })}
              at={(pick) => (pick.counter === null ? null : { do: 'act', unit: id, way, target: pick.counter })}
            >
              {words.word(`way.${way}`)}…
            </ErrandButton>
          ) : (
            <button key={way} type="button" onClick={() => umpire.rule({ do: 'act', unit: id, way })}>
              {words.word(`way.${way}`)}
            </button>
          ),
        )}
      </div>
      {left !== null && (
        <Count
          label={words.word('umpire.allowance')}
          value={left}
          least={0}
          most={docket.mostLeft}
          onChange={(to) => umpire.rule({ do: 'allow', unit: id, left: to ?? 0 })}
        />
      )}
      <div class="flags">
        {hides && (
          <Toggle
            label={ui('unit.hidden')}
            on={unit.hidden}
            onChange={(hidden) => umpire.rule({ do: 'hide', unit: id, hidden })}
          />
        )}
        {docket.marks.map((mark) => (
          <Toggle
            key={mark}
            label={words.word(`field.${mark}`)}
            on={traits[mark] === true}
            onChange={(on) => change(mark, on)}
          />
        ))}
      </div>
      {Object.keys(pending.value).length > 0 && (
        <p class="unmade" role="status">
          {ui('umpire.pending')}
          <button type="button" onClick={() => (pending.value = {})}>
            {ui('umpire.pending.drop')}
          </button>
        </p>
      )}
      {!unit.dummy &&
        fields.map((field) => (
          <TraitField
            key={field.name}
            field={field}
            unit={{ ...unit, traits }}
            value={traits[field.name]}
            onChange={(value) => change(field.name, value)}
          />
        ))}
    </div>
  );
}
