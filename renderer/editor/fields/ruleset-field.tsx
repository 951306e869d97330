import { useContext } from 'preact/hooks';
import type { Path } from '../../../src/board/problems.ts';
import { type Draft, setAt, valueAt } from '../../../src/scenario/edit/draft.ts';
import { seated } from '../../../src/scenario/edit/forces.ts';
import { type Enrolled, mayName, rosterIn } from '../../../src/scenario/edit/roster.ts';
import type { Field } from '../../../src/scenario/forms/forms.ts';
import { choiceInWords, choicesOf } from '../../common/traits.ts';
import { Ticks, toggled } from '../../controls/choices.tsx';
import { useBench } from '../context.ts';
import { priceInWords } from '../forces/prices.tsx';
import { Choose, Echo, Row, Tick, Whole } from './bound.tsx';
import { unitName } from './units.tsx';

/** One of the fields that a ruleset adds to a side or a unit. `within` is the path of what has it; `owners` are the units that it is being set for. */
export function RulesetField({
  field,
  within,
  owners = [],
}: {
  field: Field;
  within: Path;
  owners?: readonly Enrolled[];
}) {
  const bench = useBench();
  const words = bench.words.value;
  const [path, label] = [[...within, field.name], words.word(field.label)];
  const paths = useContext(Echo)(path);
  const { usual } = field;
  const none = usual === null || usual === undefined ? [usual] : [];
  const priceOf = (choice: unknown) => {
    const cell = field.priced && bench.outfit.figures.find(({ id }) => id === `${field.priced}.${choice}.price`);
    return cell ? ` (${priceInWords(Number(bench.draft.value.houseRules[cell.id] ?? cell.value))})` : '';
  };
  const called = (choice: string | null | undefined) => choiceInWords(field, choice, words) + priceOf(choice);
  switch (field.kind) {
    case 'flag':
      return <Tick {...{ path, label }} />;
    case 'whole':
      return (
        <Whole
          {...{ path, label }}
          least={field.least}
          most={field.most}
          {...(usual === null && { none: null, empty: called(null) })}
        />
      );
    case 'word':
      return <Choose {...{ path, label, called }} among={[...none, ...choicesOf(field, bench.board.value.grid)]} />;
    case 'unit': {
      const roster = rosterIn(bench.draft.value);
      const offered = roster.filter((one) =>
        (owners.length > 0 ? owners : [undefined]).some((owner) => mayName(field, owner, one)),
      );
      const link = (id: string | null | undefined) => {
        const named = roster.find(({ unit }) => unit.id === id);
        const suited = paths.filter((_, index) => !named || mayName(field, owners[index], named));
        bench.edit((draft) =>
          seated(
            suited.reduce((so, each) => setAt(so, each, id), draft),
            bench.outfit.unitFields,
          ),
        );
      };
      const among = [...none, ...offered.map(({ unit }) => unit.id)];
      return (
        <Choose
          {...{ path, label, among }}
          called={(id) => (id ? unitName(bench, id) : called(null))}
          onChoose={link}
        />
      );
    }
    case 'words': {
      const listAt = (draft: Draft, each: Path) => valueAt(draft, each) as string[];
      const toggle = (choice: string, on: boolean) =>
        bench.edit((draft) =>
          paths.reduce((so, each) => setAt(so, each, toggled(listAt(so, each), choice, on)), draft),
        );
      const ticked = field.choices.filter((choice) =>
        paths.every((each) => listAt(bench.draft.value, each).includes(choice)),
      );
      return (
        <Row path={path}>
          <Ticks {...{ label, ticked, called }} among={field.choices} onToggle={toggle} />
        </Row>
      );
    }
    case 'group':
      return (
        <fieldset class="group">
          <legend>{label}</legend>
          {field.fields.map((part) => (
            <RulesetField key={part.name} field={part} within={path} />
          ))}
        </fieldset>
      );
  }
}
