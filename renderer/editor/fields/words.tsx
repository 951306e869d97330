import { useSignal } from '@preact/signals';
import { inLanguage, LANGUAGES, type Text } from '../../../src/board/basics.ts';
import { setAt } from '../../../src/scenario/edit/draft.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { language } from '../../settings.ts';
import { ui } from '../../texts/index.ts';
import { type Bound, LabelledRow, Row, useValue } from './bound.tsx';

const LONGEST_TEXT = 20_000;

/** A designer's own words: one wording for everyone, or one for each language. An `optional` one is left out when empty. */
export function Words({
  path,
  label,
  lines = 1,
  optional,
  example,
}: Bound & { lines?: number; optional?: boolean; example?: string }) {
  const [value = '', set] = useValue<Text | undefined>(path);
  const Input = lines > 1 ? 'textarea' : 'input';
  const field = (text: string, name: string, put: (text: string) => void, lang?: string) => (
    <Input
      {...(lines > 1 && { rows: lines })}
      aria-label={name}
      lang={lang}
      maxLength={LONGEST_TEXT}
      placeholder={example}
      value={text}
      onInput={(event: Event) => put((event.currentTarget as HTMLInputElement).value)}
    />
  );
  const isShared = typeof value === 'string';
  return (
    <Row path={path} class="words">
      <span>{label}</span>
      <IconButton
        label={ui(isShared ? 'control.translate' : 'control.oneWording', { name: label })}
        icon="languages"
        pressed={!isShared}
        onClick={() => set(isShared ? { [language.value]: value } : inLanguage(value, language.value))}
      />
      {isShared
        ? field(value, label, (text) => set(optional && text === '' ? undefined : text, true))
        : LANGUAGES.map((tongue) => (
            <div key={tongue} class="wording">
              <small aria-hidden="true">{tongue}</small>
              {field(
                value[tongue] ?? '',
                `${label} (${tongue})`,
                (text) => set(setAt(value, [tongue], text || undefined), true),
                tongue,
              )}
            </div>
          ))}
    </Row>
  );
}

/** An id. `onRename` is given each one typed that is free, and makes all that named it follow. */
export function Key({
  path,
  label,
  taken,
  onRename,
}: Bound & { taken: readonly string[]; onRename(id: string): void }) {
  const [id] = useValue<string>(path);
  const typed = useSignal<string | null>(null);
  const tidy = (text: string) => text.trim().toLowerCase().slice(0, 80);
  const clashes = typed.value !== null && tidy(typed.value) !== id && taken.includes(tidy(typed.value));
  const type = (text: string) => {
    typed.value = text;
    if (tidy(text) !== '' && !taken.includes(tidy(text))) onRename(tidy(text));
  };
  return (
    <>
      <LabelledRow {...{ path, label }}>
        <input
          class="key"
          value={typed.value ?? id}
          maxLength={80}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={() => (typed.value = null)}
        />
      </LabelledRow>
      {clashes && (
        <p class="flaw" data-severity="error">
          {ui('control.taken')}
        </p>
      )}
    </>
  );
}
