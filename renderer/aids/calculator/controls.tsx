import type { Traits } from '../../../src/engine/calculator/layout.ts';
import type { Entry } from '../../../src/scenario/forms/handbook.ts';
import { capital } from '../../common/phrases.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { Menu, SegmentsField, Ticks, toggled } from '../../controls/choices.tsx';
import { NumberField, Toggle } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import { words } from '../aids.ts';
import { type Filled, isMisfit } from './filling.ts';
import { valueInWords } from './telling.ts';

/** So few numbers are all shown at once. */
const FEW = 3;

export function Control({ entry, value, onChange }: Filled & { onChange(value: Traits[string]): void }) {
  const label = words.value.word(entry.label, { index: 0 });
  const called = (choice: Traits[string]) => valueInWords(entry, choice, words.value);
  switch (entry.kind) {
    case 'flag':
      return <Toggle label={label} on={value === true} onChange={onChange} />;
    case 'word': {
      const among = isMisfit({ entry, value }) ? [String(value), ...entry.choices] : entry.choices;
      return <Menu {...{ label, among, called }} chosen={String(value)} onChoose={onChange} />;
    }
    case 'words': {
      const ticked = [value].flat().map(String);
      return (
        <Ticks
          {...{ ticked, called }}
          among={entry.choices}
          onToggle={(choice, on) => onChange(toggled(ticked, choice, on))}
        />
      );
    }
    case 'whole': {
      const { least, most, usual } = entry;
      if (most - least < FEW) {
        const among = Array.from({ length: most - least + 1 }, (_, index) => least + index);
        return <SegmentsField {...{ label, among }} chosen={Number(value)} called={String} onChoose={onChange} />;
      }
      return (
        <NumberField
          {...{ label, least, most }}
          {...(usual === null && { empty: called(null) })}
          value={value === null ? undefined : Number(value)}
          onChange={(to) => onChange(to ?? null)}
        />
      );
    }
    case 'compound':
      return entry.row ? (
        <Row {...{ entry, onChange }} written={String(value)} />
      ) : (
        <Ground {...{ entry, label, onChange }} written={String(value)} />
      );
  }
}

interface CompoundProps {
  entry: Extract<Entry, { kind: 'compound' }>;
  written: string;
  onChange(written: string): void;
}

/** One word of one list, and any of another. What neither offers is kept, since another form may want it. */
function Ground({
  entry: { one, some },
  label,
  written,
  onChange,
  isFolded,
}: CompoundProps & { label: string; isFolded?: boolean }) {
  const [first = '', ...rest] = written.split('+');
  const called = (key = '') => capital(words.value.word(key));
  const extras = Object.keys(some).length > 0 && (
    <Ticks
      among={Object.keys(some)}
      ticked={rest}
      called={(name) => called(some[name])}
      onToggle={(name, on) => onChange([first, ...toggled(rest, name, on)].join('+'))}
    />
  );
  return (
    <>
      <Menu
        label={label}
        among={Object.keys(one)}
        chosen={first}
        called={(name) => called(one[name])}
        onChoose={(name) => onChange([name, ...rest].join('+'))}
      />
      {isFolded ? (
        <details>
          <summary>{rest.map((name) => called(some[name])).join(', ') || ui('calculator.extras')}</summary>
          {extras}
        </details>
      ) : (
        extras
      )}
    </>
  );
}

function Row({ entry, written, onChange }: CompoundProps) {
  const row = written.split(',');
  const { least = 1, most = 1 } = entry.row ?? {};
  return (
    <>
      {row.map((one, index) => {
        const label = words.value.word(entry.label, { index });
        return (
          <fieldset key={index} class="stretch" aria-label={label}>
            <Ground
              {...{ entry, label }}
              written={one}
              isFolded
              onChange={(to) => onChange(row.with(index, to).join())}
            />
            {row.length > least && (
              <IconButton
                label={ui('control.remove', { name: label })}
                icon="cross"
                onClick={() => onChange(row.toSpliced(index, 1).join())}
              />
            )}
          </fieldset>
        );
      })}
      <button type="button" disabled={row.length >= most} onClick={() => onChange([...row, row.at(-1)].join())}>
        {words.value.word(`${entry.label}.add`)}
      </button>
    </>
  );
}
