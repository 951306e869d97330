import { batch } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { SIDES } from '../../../src/board/basics.ts';
import { type Enrolled, rosterIn } from '../../../src/scenario/edit/roster.ts';
import { BackButton } from '../../controls/buttons.tsx';
import { Segments } from '../../controls/choices.tsx';
import { ui, written } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { nameOfSide } from '../fields/units.tsx';
import { nameOf } from '../pieces.ts';
import { CounterPicture } from './counter-picture.tsx';
import { select } from './selecting.ts';

/** Chooses the side that is being worked on. */
export function SideSwitch() {
  const bench = useBench();
  const { side, selection, lot, colours } = bench;
  return (
    <Segments
      colour={colours.value[side.value]}
      label={ui('forces.side')}
      among={SIDES}
      chosen={side.value}
      called={(one) => nameOfSide(bench, one)}
      onChoose={(one) =>
        batch(() => {
          side.value = one;
          selection.value = [];
          lot.value = null;
        })
      }
    />
  );
}

/** The units of the side in hand, each under its leader. `note` says something of each. */
export function Roster({ note }: { note(one: Enrolled): ComponentChildren }) {
  const bench = useBench();
  const units = rosterIn(bench.draft.value).filter(({ side }) => side === bench.side.value);
  const field = bench.outfit.unitFields.find(({ names }) => names?.role === 'leader')?.name ?? '';
  const lot = bench.lot.value;
  const differs = ({ unit }: Enrolled) =>
    lot && bench.draft.value.sides[lot.side].alternatives[lot.index]?.units.some(({ id }) => id === unit.id);
  const listed = new Map<Enrolled, number>();
  const list = (one: Enrolled, depth: number) => {
    if (listed.has(one)) return;
    listed.set(one, depth);
    for (const other of units) if (other.unit[field] === one.unit.id) list(other, depth + 1);
  };
  // Those with no leader come first; whoever is then left over is in a circle of leaders.
  for (const one of [...units.filter(({ unit }) => !units.some((other) => other.unit.id === unit[field])), ...units])
    list(one, 0);
  if (units.length === 0) return <p class="about">{ui('forces.none')}</p>;
  return (
    <ul class="unit-roll">
      {[...listed].map(([one, depth]) => (
        <li key={one.path.join()} style={{ '--depth': depth }}>
          <button type="button" onClick={({ shiftKey }) => select(bench, one, shiftKey)}>
            <CounterPicture unit={one.unit} side={one.side} />
            <b>{written(nameOf(one.unit))}</b>
            <small>
              {differs(one) && <mark>{ui('setUp.differs')}</mark>} {note(one)}
            </small>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The head of a form for the selected units. */
export function SelectionHeader({
  units: [first, ...others],
  children,
}: {
  units: [Enrolled, ...Enrolled[]];
  children?: ComponentChildren;
}) {
  const { selection } = useBench();
  return (
    <>
      <div class="selection-bar">
        <BackButton to={ui('forces.all')} onClick={() => (selection.value = [])} />
        <span class="icons">{children}</span>
      </div>
      <header class="selection">
        <CounterPicture unit={first.unit} side={first.side} />
        <h2>{others.length > 0 ? ui('forces.several', { count: others.length + 1 }) : written(nameOf(first.unit))}</h2>
      </header>
    </>
  );
}
