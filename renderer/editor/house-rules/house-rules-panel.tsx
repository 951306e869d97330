import { useSignal } from '@preact/signals';
import type { Cell } from '../../../src/engine/figures.ts';
import { setAt } from '../../../src/scenario/edit/draft.ts';
import { headingsOf } from '../../../src/texts/figures.ts';
import { plain } from '../../../src/texts/search.ts';
import { tablesOf } from '../../../src/texts/tables.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { ActionMenu } from '../../controls/choices.tsx';
import { Toggle } from '../../controls/fields.tsx';
import { Confirmation } from '../../controls/modal.tsx';
import { keepRules, past } from '../../navigation.ts';
import { remark } from '../../notices.ts';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { Flaws, useValue } from '../fields/bound.tsx';
import { Table } from './tables.tsx';

/** Names the scenario's house rules, keeps them for other scenarios, and takes up a set that was kept. */
function NamedSets() {
  const bench = useBench();
  const { ruleset, houseRules: figures } = bench.draft.value;
  const [typed, setName] = useValue<string>(['houseRulesName']);
  const name = typed.trim();
  const sets = past.value.houseRules.filter((set) => set.ruleset === ruleset);
  const asking = useSignal<'replace' | 'drop' | null>(null);
  const isKept = sets.some((set) => set.name === name);
  const use = (chosen: string) =>
    bench.edit((draft) => ({
      ...draft,
      houseRulesName: chosen,
      houseRules: sets.find((set) => set.name === chosen)?.figures ?? {},
    }));
  const keep = async () => {
    await keepRules({ ruleset, name, figures });
    remark(ui('house.kept', { name }));
  };
  return (
    <div class="toolbar">
      <label class="labelled" data-path="houseRulesName">
        <span>{ui('house.name')}</span>
        <input
          value={typed}
          maxLength={200}
          placeholder={ui('house.name.example')}
          onInput={({ currentTarget }) => setName(currentTarget.value, true)}
        />
      </label>
      <button
        type="button"
        disabled={name === '' || Object.keys(figures).length === 0}
        onClick={isKept ? () => (asking.value = 'replace') : keep}
      >
        {ui('house.keep')}
      </button>
      {isKept && <IconButton label={ui('house.drop', { name })} icon="bin" onClick={() => (asking.value = 'drop')} />}
      {sets.length > 0 && (
        <ActionMenu label={ui('house.use')} among={sets.map((set) => set.name)} called={String} onChoose={use} />
      )}
      {asking.value && (
        <Confirmation
          title={ui(`house.${asking.value}`, { name })}
          verb={ui(asking.value === 'drop' ? 'command.remove' : 'house.keep')}
          onConfirm={asking.value === 'drop' ? () => keepRules({ ruleset, name, figures: {} }) : keep}
          onClose={() => (asking.value = null)}
        >
          <p>{ui('house.copies')}</p>
        </Confirmation>
      )}
    </div>
  );
}

export function HouseRulesPanel() {
  const bench = useBench();
  const { houseRules } = bench.draft.value;
  const [sought, changedOnly] = [useSignal(''), useSignal(false)];
  const { figures } = bench.outfit;
  const isWanted = ({ id }: Cell) =>
    (!changedOnly.value || id in houseRules) &&
    plain(`${headingsOf(id, bench.words.value).join(' ')} ${id}`).includes(plain(sought.value.trim()));
  const tables = [...Map.groupBy(figures, ({ id }) => id.split('.')[0])].filter(([, cells]) => cells.some(isWanted));
  const unknown = Object.keys(houseRules).filter((id) => !figures.some((cell) => cell.id === id));
  const count = Object.keys(houseRules).length;
  return (
    <>
      <NamedSets />
      <div class="toolbar">
        <input
          type="search"
          aria-label={ui('house.find')}
          placeholder={ui('house.find')}
          onInput={({ currentTarget }) => (sought.value = currentTarget.value)}
        />
        <Toggle
          label={ui('house.changedOnly', { count })}
          on={changedOnly.value}
          onChange={(on) => (changedOnly.value = on)}
        />
        <button
          type="button"
          disabled={count === 0}
          onClick={() => bench.edit((draft) => ({ ...draft, houseRules: {}, houseRulesName: '' }))}
        >
          {ui('house.restoreAll')}
        </button>
        {unknown.map((id) => (
          <button
            type="button"
            key={id}
            data-path={`houseRules.${id}`}
            onClick={() => bench.edit((draft) => setAt(draft, ['houseRules', id], undefined))}
          >
            {ui('control.remove', { name: id })}
          </button>
        ))}
      </div>
      <Flaws path={['houseRules']} />
      {tables.length === 0 && <p class="about">{ui('house.nothing')}</p>}
      <div class="tables">
        {tables.map(([name, cells]) =>
          tablesOf(cells, bench.words.value).map((table) => <Table key={name} {...table} />),
        )}
      </div>
    </>
  );
}
