import { batch } from '@preact/signals';
import { appendAt, setAt } from '../../../src/scenario/edit/draft.ts';
import type { AlternativeFile } from '../../../src/scenario/schema.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { Menu } from '../../controls/choices.tsx';
import { ui, written } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { Whole } from '../fields/bound.tsx';
import { Words } from '../fields/words.tsx';

export const MAIN = -1;
const MOST_ALTERNATIVES = 99;

export const setUpName = (alternatives: readonly AlternativeFile[], index: number): string =>
  index === MAIN
    ? ui('setUp.main')
    : written(alternatives[index]?.name ?? '') || ui('setUp.numbered', { number: index + 1 });

/** Chooses which of a side's set-ups is shown and edited: the main one, or an alternative. */
export function SetUps({ brief = false }: { brief?: boolean }) {
  const bench = useBench();
  const side = bench.side.value;
  const { alternatives } = bench.draft.value.sides[side];
  const index = bench.lot.value?.side === side ? bench.lot.value.index : MAIN;
  const list = ['sides', side, 'alternatives'];
  const show = (shown: number) => (bench.lot.value = shown === MAIN ? null : { side, index: shown });
  const add = () =>
    batch(() => {
      bench.editWhole((draft) => appendAt(draft, list, { name: '', weight: 1, units: [] }));
      show(alternatives.length);
    });
  const remove = () =>
    batch(() => {
      show(MAIN);
      bench.editWhole((draft) => setAt(draft, [...list, index], undefined));
    });
  const changes = alternatives[index]?.units ?? [];
  const kept = changes.filter(({ id }) => !bench.selection.value.includes(id));
  const restore = () => bench.editWhole((draft) => setAt(draft, [...list, index, 'units'], kept));
  const total = alternatives.reduce((sum, { weight }) => sum + weight, 1);
  const chance = (one: number) => Math.round((100 * (alternatives[one]?.weight ?? 1)) / total);
  if (brief && alternatives.length === 0) return null;
  return (
    <section class="set-ups" data-alternative={index !== MAIN || undefined} data-path={list.join('.')}>
      <header>
        <Menu
          label={ui('setUp.label')}
          among={[MAIN, ...alternatives.keys()]}
          chosen={index}
          called={(one) =>
            total > 1
              ? ui('setUp.chance', { name: setUpName(alternatives, one), chance: chance(one) })
              : ui('setUp.only')
          }
          onChoose={show}
        />
        {!brief && alternatives.length < MOST_ALTERNATIVES && (
          <IconButton label={ui('setUp.add')} icon="plus" onClick={add} />
        )}
        {!brief && index !== MAIN && <IconButton label={ui('setUp.remove')} icon="bin" onClick={remove} />}
      </header>
      {brief && kept.length < changes.length && (
        <button type="button" onClick={restore}>
          {ui('setUp.restore')}
        </button>
      )}
      {!brief && index !== MAIN && (
        <>
          <p class="about">{ui('setUp.about', { count: changes.length })}</p>
          <Words path={[...list, index, 'name']} label={ui('setUp.name')} />
          <Whole path={[...list, index, 'weight']} label={ui('setUp.weight')} least={1} most={99} />
        </>
      )}
    </section>
  );
}
