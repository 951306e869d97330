import { SHORTCUTS } from '../../src/texts/shortcuts.ts';
import { keyInWords } from '../commands.ts';
import { Section } from '../controls/fields.tsx';
import { CloseButton, Modal } from '../controls/modal.tsx';
import { ui } from '../texts/index.ts';

/** The keys that work on the map itself, and so are no commands. */
const POINTING = { cursor: '← ↑ → ↓', confirm: 'Enter', buttons: '1 … 9', back: 'Escape', focus: 'Tab' };

/** These come as the system's own commands. */
const CLIPBOARD = { selectAll: 'Mod+A', copy: 'Mod+C', cut: 'Mod+X', paste: 'Mod+V' };

export function ShortcutSheet({ onClose }: { onClose(): void }) {
  const groups = [
    ['pointing', Object.entries(POINTING).map(([name, key]) => [ui(`keys.${name}`), key])] as const,
    ...Object.entries(SHORTCUTS).map(([group, commands]) => {
      const lines = Object.entries(commands).map(([id, [key]]) => [ui(`command.${id}`).replace('…', ''), key]);
      const ground = Object.entries(group === 'editor' ? CLIPBOARD : {}).map(([name, key]) => [
        ui(`keys.${name}`),
        key,
      ]);
      return [group, [...lines, ...ground]] as const;
    }),
  ];
  return (
    <Modal title={ui('command.shortcuts')} class="shortcuts" size="wide" onClose={onClose}>
      <div class="sheet-columns">
        {groups.map(([group, lines]) => (
          <Section key={group} title={ui(`keys.group.${group}`)}>
            <dl>
              {lines.map(
                ([label, key]) =>
                  key && (
                    <div key={key}>
                      <dt>{label}</dt>
                      <dd>
                        <kbd>{keyInWords(key)}</kbd>
                      </dd>
                    </div>
                  ),
              )}
            </dl>
          </Section>
        ))}
      </div>
      <CloseButton onClose={onClose} />
    </Modal>
  );
}
