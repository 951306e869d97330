import { useEffect, useLayoutEffect } from 'preact/hooks';
import { KEYS } from '../../src/texts/shortcuts.ts';
import { projectedAid, switchProjector } from '../club/projector.ts';
import { run } from '../commands.ts';
import { IconButton } from '../controls/buttons.tsx';
import { Menu, Segments } from '../controls/choices.tsx';
import { Toggle } from '../controls/fields.tsx';
import { Modal } from '../controls/modal.tsx';
import { screen } from '../navigation.ts';
import { language } from '../settings.ts';
import { ui } from '../texts/index.ts';
import {
  AIDS,
  aid,
  attendScreen,
  choice,
  edition,
  editions,
  handbook,
  handbooks,
  isProjected,
  wantsProjecting,
} from './aids.ts';
import { Calculator } from './calculator/calculator.tsx';
import { Reference } from './reference/reference.tsx';

/** The reference and the calculator, as two leaves of one dialog. */
export function Aids() {
  useEffect(attendScreen, []);
  return aid.value && <AidsDialog />;
}

const close = () => (aid.value = null);

/** A dialog keeps the window's keys to itself, but these are of use in it. */
function onKey(event: KeyboardEvent): void {
  const command = [...AIDS, 'projector' as const].find((name) => KEYS[name].includes(event.key));
  if (command) run(command);
}

function AidsDialog() {
  useLayoutEffect(() => {
    const shown = screen.peek();
    const release = shown && 'table' in shown ? shown.table.hold() : null;
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      projectedAid.value = null;
      release?.();
    };
  }, []);
  const [which, book] = [aid.value, handbook.value];
  if (!which || !book) return null;
  const project = (on: boolean) => {
    wantsProjecting.value = on;
    if (on) void switchProjector(true);
  };
  return (
    <Modal title={ui(`aids.${which}`)} class="aids" onClose={close}>
      <div class="aid-bar">
        <Segments
          label={ui('aids.which')}
          among={AIDS}
          chosen={which}
          called={(name) => ui(`command.${name}`)}
          onChoose={(name) => (aid.value = name)}
        />
        <Menu
          label={ui('common.ruleset')}
          among={handbooks.value.map(({ ruleset }) => ruleset)}
          chosen={book.ruleset}
          called={(id) =>
            handbooks.value.find(({ ruleset }) => ruleset === id)?.texts[language.value]['ruleset.name'] ?? id
          }
          onChoose={(ruleset) => choice.pick(ruleset)}
        />
        <Menu
          label={ui('rules.house')}
          among={editions.value.map(({ id }) => id)}
          chosen={edition.value.id}
          called={(chosen) => editions.value.find(({ id }) => id === chosen)?.name ?? chosen}
          onChoose={(id) => choice.pick(book.ruleset, id)}
        />
        <Toggle label={ui('aids.project')} on={isProjected.value} onChange={project} />
        <IconButton label={ui('common.close')} icon="cross" onClick={close} />
      </div>
      {which === 'reference' ? <Reference /> : <Calculator key={book.ruleset} handbook={book} />}
    </Modal>
  );
}
