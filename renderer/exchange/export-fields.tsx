import type { Signal } from '@preact/signals';
import { item, LANGUAGES } from '../../src/board/basics.ts';
import { type ExportOptions, type Format, HEX_SIZES, PAPERS, PARTS, WIDTHS } from '../../src/board/exports.ts';
import { Menu } from '../controls/choices.tsx';
import { NumberField, Toggle } from '../controls/fields.tsx';
import { LANGUAGE_NAMES } from '../sheets/settings-sheet.tsx';
import { ui } from '../texts/index.ts';

interface Props {
  format: Format;
  options: Signal<ExportOptions>;
  sides: readonly string[];
  /** A battle decides for itself whose secrets it shows. */
  isBattle: boolean;
}

/** The options that bear on a format. */
export function ExportFields({ format, options, sides, isBattle }: Props) {
  const { language, side, width, units, numbers, paper, hexSize, parts } = options.value;
  const set = (change: Partial<ExportOptions>) => (options.value = { ...options.value, ...change });
  const sideMenu = (label: string, among: readonly (NonNullable<typeof side> | 'usual')[], usual: string) => (
    <Menu
      label={label}
      among={among}
      chosen={side ?? 'usual'}
      called={(one) => (one === 'usual' ? usual : one === 'all' ? ui('export.bothSides') : item(sides, one))}
      onChoose={(one) => set({ side: one === 'usual' ? undefined : one })}
    />
  );
  if (format === 'tmx' || format === 'tmj') return null;
  return (
    <>
      <Menu
        label={ui('setting.language')}
        among={LANGUAGES}
        chosen={language}
        called={(code) => LANGUAGE_NAMES[code]}
        onChoose={(one) => set({ language: one })}
      />
      {(format === 'svg' || format === 'png') && (
        <>
          <NumberField
            label={ui('export.width')}
            value={width}
            {...WIDTHS}
            empty={ui('export.usualWidth')}
            onChange={(one) => set({ width: one })}
          />
          {!isBattle && sideMenu(ui('export.secrets'), ['usual', 0, 1, 'all'], ui('export.noSecrets'))}
          <Toggle label={ui('export.units')} on={units} onChange={(on) => set({ units: on })} />
          <Toggle label={ui('command.numbering')} on={numbers} onChange={(on) => set({ numbers: on })} />
        </>
      )}
      {format === 'pdf' && (
        <>
          <Menu
            label={ui('export.paper')}
            among={PAPERS}
            chosen={paper}
            called={(one) => ui(`export.paper.${one}`)}
            onChoose={(one) => set({ paper: one })}
          />
          <NumberField
            label={ui('export.hexSize')}
            value={hexSize}
            {...HEX_SIZES}
            onChange={(one = hexSize) => set({ hexSize: one })}
          />
          {sideMenu(ui('export.pagesFor'), ['usual', 0, 1], ui('export.bothSides'))}
          {PARTS.map((part) => (
            <Toggle
              key={part}
              label={ui(`export.part.${part}`)}
              on={parts.includes(part)}
              onChange={(on) => set({ parts: PARTS.filter((one) => (one === part ? on : parts.includes(one))) })}
            />
          ))}
        </>
      )}
    </>
  );
}
