import { signal, useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { freshKey } from '../../../src/scenario/edit/draft.ts';
import type { DraftUnit } from '../../../src/scenario/edit/roster.ts';
import type { Pattern } from '../../../src/scenario/forms/outfit.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { Section } from '../../controls/fields.tsx';
import { Confirmation } from '../../controls/modal.tsx';
import { ask } from '../../host.ts';
import { remark, reporting } from '../../notices.ts';
import { ui, written } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import { useBench } from '../context.ts';
import { useBorrowing } from '../fields/places.tsx';
import { nameOf } from '../pieces.ts';
import { CounterPicture } from './counter-picture.tsx';
import { priceInWords, priceOf } from './prices.tsx';
import { place, placer } from './tools.ts';

/** Those of the ruleset in the editor. */
const myUnits = signal<Pattern[]>([]);

const fetched = (asked: Promise<Pattern[]>) =>
  reporting('notice.failed', async () => {
    myUnits.value = await asked;
  });

/** Keeps what a unit is, without its part in this scenario, in place of one of the same name. */
export async function keepUnit({ outfit, draft }: Bench, unit: DraftUnit): Promise<void> {
  const name = written(nameOf(unit));
  const links = outfit.unitFields.filter(({ names, facing }) => names || facing).map((field) => [field.name, null]);
  const namesake = myUnits.value.find((mine) => mine.unit.name === name)?.unit.id;
  const id =
    namesake ??
    freshKey(
      name,
      myUnits.value.map((mine) => mine.unit.id),
    );
  const kept = { ...unit, ...Object.fromEntries(links), id, name, at: '', plan: [] };
  await fetched(
    ask('keepUnit', { ruleset: outfit.ruleset, unit: kept, picture: draft.value.pictures[unit.picture ?? ''] }),
  );
  remark(ui('mine.kept', { name }));
}

/** A click takes it in hand, to be put down again and again. A drag puts one down. */
function PatternButton({ pattern, owner, price = pattern.price }: { pattern: Pattern; owner: string; price?: number }) {
  const bench = useBench();
  const { hand } = bench;
  const held = useBorrowing(owner);
  const take = () => hand.borrow(placer(bench, pattern, owner));
  const drag = ({ currentTarget }: PointerEvent) => {
    const over = new AbortController();
    currentTarget?.addEventListener('pointerleave', take, { signal: over.signal });
    const letGo = ({ target }: PointerEvent) => {
      over.abort();
      if (target instanceof Node && (currentTarget as Node).contains(target)) return;
      if (hand.spot.value) place(bench, pattern, hand.spot.value);
      hand.drop();
    };
    addEventListener('pointerup', letGo, { signal: over.signal });
  };
  return (
    <button type="button" aria-pressed={held} onPointerDown={drag} onClick={() => (held ? hand.drop() : take())}>
      <CounterPicture {...pattern} side={bench.side.value} />
      {written(nameOf(pattern.unit))}
      {price !== undefined && <b>{priceInWords(price)}</b>}
    </button>
  );
}

export function Palette() {
  const bench = useBench();
  const { ruleset, palette } = bench.outfit;
  const doomed = useSignal<DraftUnit | null>(null);
  const unit = doomed.value;
  useEffect(() => {
    myUnits.value = [];
    void fetched(ask('myUnits', ruleset));
  }, [ruleset]);
  return (
    <>
      <Section title={ui('palette.title')}>
        <ul class="palette">
          {palette.map((pattern) => (
            <li key={pattern.unit.id}>
              <PatternButton
                pattern={pattern}
                owner={`ready ${pattern.unit.id}`}
                price={priceOf(bench, 'ready', pattern.unit.id)}
              />
            </li>
          ))}
        </ul>
      </Section>
      {myUnits.value.length > 0 && (
        <Section title={ui('mine.title')}>
          <ul class="palette">
            {myUnits.value.map((pattern) => (
              <li key={pattern.unit.id}>
                <PatternButton pattern={pattern} owner={`mine ${pattern.unit.id}`} />
                <IconButton
                  label={ui('mine.drop', { name: written(nameOf(pattern.unit)) })}
                  icon="cross"
                  onClick={() => (doomed.value = pattern.unit)}
                />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {unit && (
        <Confirmation
          title={ui('mine.drop', { name: written(nameOf(unit)) })}
          verb={ui('command.remove')}
          onConfirm={() => fetched(ask('dropUnit', { ruleset, id: unit.id }))}
          onClose={() => (doomed.value = null)}
        >
          <p>{ui('mine.dropping')}</p>
        </Confirmation>
      )}
    </>
  );
}
