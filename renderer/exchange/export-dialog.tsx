import { useSignal } from '@preact/signals';
import type { Input } from '../../electron/host/api.ts';
import { item, type Pair, type Text } from '../../src/board/basics.ts';
import { type ExportOptions, FORMATS, type Format, USUAL_OPTIONS } from '../../src/board/exports.ts';
import { Menu } from '../controls/choices.tsx';
import { Footer, Modal } from '../controls/modal.tsx';
import { ask } from '../host.ts';
import { listings, type Screen, screen } from '../navigation.ts';
import { notice, remark, reporting } from '../notices.ts';
import { language } from '../settings.ts';
import { ui, written } from '../texts/index.ts';
import { ExportFields } from './export-fields.tsx';

interface Subject {
  from: Input<'exportAs'>['from'];
  sides: Pair<{ name: Text }>;
}

/** What the screen shows. The start screen shows no one scenario, so there it is the one `chosen`. */
function subjectOn(shown: Screen | null, chosen: number): Subject {
  if (shown?.name === 'battle') return { from: 'battle', sides: shown.table.playbill.sides };
  if (shown && 'bench' in shown) return { from: 'draft', sides: shown.bench.whole.value.sides };
  const { scenario, playbill } = shown?.name === 'briefing' ? shown.listing : item(listings.value, chosen);
  return { from: scenario, sides: playbill.sides };
}

/** The last that were used, which the next export starts from. */
let last: Omit<ExportOptions, 'language'> = {
  ...USUAL_OPTIONS,
  paper: /-(US|CA)$/.test(navigator.language) ? 'letter' : 'a4',
};

export function ExportDialog({ onClose }: { onClose(): void }) {
  const shown = screen.value;
  const [chosen, isBusy] = [useSignal(0), useSignal(false)];
  const { from, sides } = subjectOn(shown, chosen.value);
  const format = useSignal<Format>(from === 'battle' ? 'html' : 'pdf');
  const options = useSignal<ExportOptions>({ ...last, side: undefined, language: language.value });
  const stop = () => isBusy.value && ask('stopExport');
  const begin = async (event: Event) => {
    event.preventDefault();
    [isBusy.value, last] = [true, options.value];
    if (shown && 'bench' in shown) await shown.bench.submit();
    await reporting('export.failed', async () => {
      const done = await ask('exportAs', { from, format: format.value, options: options.value });
      if (!done) return;
      onClose();
      const title = ui('export.done', { name: done.name });
      if (done.warnings.length > 0) notice.value = { title, lines: done.warnings };
      else remark(title);
    });
    isBusy.value = false;
  };
  const dismiss = () => {
    void stop();
    onClose();
  };
  const choose = (one: Format) => {
    format.value = one;
    options.value = { ...options.value, side: undefined };
  };
  return (
    <Modal title={ui('export.title')} onClose={dismiss}>
      <form onSubmit={begin} noValidate>
        <div class="export-options">
          <fieldset class="form formats" disabled={isBusy.value} aria-label={ui('export.format')}>
            {FORMATS.filter((one) => one !== 'html' || from === 'battle').map((one) => (
              <label key={one} class="switch">
                <input
                  type="radio"
                  name="format"
                  checked={one === format.value}
                  autofocus={one === format.value}
                  onChange={() => choose(one)}
                />
                {ui(`export.${one}`)} <small>.{one}</small>
              </label>
            ))}
          </fieldset>
          <fieldset class="form" disabled={isBusy.value}>
            <p class="about">{ui('export.about', { format: format.value })}</p>
            {shown?.name === 'start' && (
              <Menu
                label={ui('export.scenario')}
                among={[...listings.value.keys()]}
                chosen={chosen.value}
                called={(index) => written(item(listings.value, index).playbill.title)}
                onChoose={(index) => (chosen.value = index)}
              />
            )}
            <ExportFields
              format={format.value}
              options={options}
              sides={sides.map(({ name }) => written(name))}
              isBattle={from === 'battle'}
            />
          </fieldset>
        </div>
        <Footer verb={ui('export.begin')} disabled={isBusy.value} onClose={dismiss}>
          <span role="status">{isBusy.value && ui('export.working')}</span>
          {isBusy.value && (
            <button type="button" onClick={stop}>
              {ui('export.stop')}
            </button>
          )}
        </Footer>
      </form>
    </Modal>
  );
}
