import { item, SIDES, type Side } from '../../../src/board/basics.ts';
import type { Path } from '../../../src/board/problems.ts';
import { setAt, valueAt } from '../../../src/scenario/edit/draft.ts';
import { enrolledAs, rosterIn } from '../../../src/scenario/edit/roster.ts';
import { inColour } from '../../common/backdrop.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { ActionMenu, Select } from '../../controls/choices.tsx';
import { ui, written } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import { useBench } from '../context.ts';
import { nameOf } from '../pieces.ts';
import { type Bound, Choose, LabelledRow, Row, useValue } from './bound.tsx';
import { useBorrowing } from './places.tsx';

export function unitName({ draft }: Bench, id: string): string {
  const found = enrolledAs(draft.value, id);
  return found ? written(nameOf(found.unit)) : id;
}

export const nameOfSide = ({ whole }: Bench, side: Side): string =>
  written(whole.value.sides[side].name) || whole.value.sides[side].id;

export function sideName({ draft }: Bench, id: string): string {
  return written(draft.value.sides.find((side) => side.id === id)?.name ?? '') || id;
}

/** With `none`, the words for no side, it may be left out. */
export function SideChoice({ none, ...bound }: Bound & { none?: string }) {
  const bench = useBench();
  const ids = bench.draft.value.sides.map(({ id }) => id);
  return (
    <Choose
      {...bound}
      among={none === undefined ? ids : [undefined, ...ids]}
      called={(id) => (id === undefined ? (none ?? '') : sideName(bench, id))}
    />
  );
}

interface ListProps {
  label: string;
  owner: string;
  ids: readonly string[];
  /** Only that side's units are offered. */
  side?: Side;
  /** The words for an empty list. */
  empty?: string;
  onToggle(id: string): void;
}

/** Some units, chosen from a menu or by their counters. */
export function UnitList({ label, owner, ids, side, empty, onToggle }: ListProps) {
  const bench = useBench();
  const picking = useBorrowing(owner);
  const roster = rosterIn(bench.draft.value);
  const offered = roster.filter((one) => (side ?? one.side) === one.side && !ids.includes(one.unit.id));
  const pick = () =>
    bench.hand.borrow({
      owner,
      bound: true,
      hint: ui('units.hint'),
      press({ counter }) {
        const found = rosterIn(bench.draft.peek())[counter ?? -1];
        return found && (side ?? found.side) === found.side ? { release: () => onToggle(found.unit.id) } : undefined;
      },
    });
  const called = (id: string) => {
    const owned = side === undefined && enrolledAs(bench.draft.value, id);
    return owned
      ? `${unitName(bench, id)} (${written(bench.draft.value.sides[owned.side].name)})`
      : unitName(bench, id);
  };
  return (
    <>
      <span>{label}</span>
      <ul class="chips" aria-label={label}>
        {ids.map((id) => (
          <li key={id} style={inColour(bench.colours.value[enrolledAs(bench.draft.value, id)?.side ?? 0])}>
            {unitName(bench, id)}
            <IconButton
              label={ui('control.remove', { name: unitName(bench, id) })}
              icon="cross"
              onClick={() => onToggle(id)}
            />
          </li>
        ))}
        {ids.length === 0 && empty && <li class="none">{empty}</li>}
        <li class="adding">
          <ActionMenu
            label={ui('units.add')}
            among={offered.map(({ unit }) => unit.id)}
            called={called}
            onChoose={onToggle}
          />
          <IconButton
            label={ui('units.pick')}
            icon="pin"
            pressed={picking}
            onClick={picking ? () => bench.hand.drop() : pick}
          />
        </li>
      </ul>
    </>
  );
}

/** A list of units' ids. With `all`, the words for that, an empty one is left out. */
export function Units({ path, label, side, all }: Bound & { side?: Side; all?: string }) {
  const bench = useBench();
  const [listed, set] = useValue<string[] | undefined>(path);
  const ids = listed ?? [];
  const toggle = (id: string) =>
    bench.edit((draft) => {
      const had = (valueAt(draft, path) ?? []) as string[];
      const next = had.includes(id) ? had.filter((other) => other !== id) : [...had, id];
      return setAt(draft, path, all !== undefined && next.length === 0 ? undefined : next);
    });
  return (
    <Row path={path} class="units">
      <UnitList
        {...{ label, ids, side }}
        owner={path.join('.')}
        empty={listed ? ui('units.nobody') : all}
        onToggle={toggle}
      />
      {all !== undefined && listed?.length === 0 && (
        <button type="button" onClick={() => set(undefined)}>
          {all}
        </button>
      )}
    </Row>
  );
}

/** Whom a condition or an effect is about. In a plan, that can be the unit whose plan it is. */
export function Who({ path, inPlan = false }: { path: Path; inPlan?: boolean }) {
  const bench = useBench();
  const [{ side, units, ...rest }, set] = useValue<{ side?: string; units?: string[] }>(path);
  const { sides } = bench.draft.value;
  const choices = [
    ...(inPlan || (side === undefined && !units)
      ? [{ name: ui(inPlan ? 'who.itself' : 'control.choose'), who: {} }]
      : []),
    ...SIDES.map((index) => ({ name: written(sides[index].name), who: { side: sides[index].id } })),
    { name: ui('who.chosen'), who: { units: [] } },
  ];
  const chosen = units
    ? choices.length - 1
    : choices.findIndex(({ who }) => JSON.stringify(who) === JSON.stringify({ side }));
  return (
    <>
      <LabelledRow path={[...path, 'side']} label={ui('who.label')}>
        <Select
          among={[...choices.keys()]}
          chosen={chosen}
          called={(index) => item(choices, index).name}
          onChoose={(index) => set({ ...rest, ...item(choices, index).who })}
        />
      </LabelledRow>
      {units && <Units path={[...path, 'units']} label={ui('who.units')} />}
    </>
  );
}
