import type { Terms } from '../../src/engine/events.ts';
import { addingUp, type Grid, gridsFor, type Progress } from '../../src/texts/procedure.ts';
import type { RollDue } from '../../src/texts/story.ts';
import { settings } from '../settings.ts';
import { ui } from '../texts/index.ts';
import { DiceRow, OriginTag } from './dice.tsx';
import { useRulebook } from './rulebook.ts';

interface Props {
  progress: Progress;
  due: RollDue | null;
  /** The faces typed so far for the roll that is due. */
  typed: readonly number[];
}

/** The roll that is due, or else the latest: its terms adding up, the tables in use, and what follows. */
export function RollCard({ progress, due, typed }: Props) {
  const { words, charts } = useRulebook();
  const thrown = due ? null : progress.roll;
  const roll = due ?? thrown;
  if (!roll) return null;
  const follows = thrown ? progress.follows.filter(({ type }) => type === 'effect' || type === 'hits') : [];
  const faces = settings.diceShow.value === 'faces' ? (thrown?.faces ?? typed) : null;
  return (
    <section class="roll-card" aria-label={ui('step.label')} data-thrown={thrown !== null}>
      <h2>
        {words.word(`${roll.key}.title`)} <small>{words.thrower(roll)}</small>
      </h2>
      <AddingUp key={`${roll.key} ${roll.unit}`} terms={roll} />
      {thrown && (
        <div class="outcome">
          <p>
            <DiceRow roll={thrown} /> {words.say(thrown)}
          </p>
          {follows.map((event) => (
            <p key={event}>{words.say(event)}</p>
          ))}
        </div>
      )}
      {gridsFor(charts, roll, follows, faces, words).map((grid) => (
        <TableInUse key={grid.title} grid={grid} />
      ))}
    </section>
  );
}

function AddingUp({ terms }: { terms: Terms }) {
  const { words } = useRulebook();
  return (
    <ol class="adding-up">
      {addingUp(terms, words).map(({ figure, amount, total, isLast }, index) => (
        <li key={figure.id} style={{ '--place': index }}>
          <b>{amount}</b>
          <span>
            {words.word(figure.id)} <OriginTag origin={figure.origin} />
          </span>
          <output data-last={isLast}>{total}</output>
        </li>
      ))}
    </ol>
  );
}

function TableInUse({ grid: { title, columns, rows } }: { grid: Grid }) {
  return (
    <table class="in-use" data-list={columns.length === 0}>
      {columns.length === 0 ? (
        <caption>{title}</caption>
      ) : (
        <thead>
          <tr>
            <th scope="col">{title}</th>
            {columns.map(({ heading, lit }) => (
              <th key={heading} scope="col" data-lit={lit}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row) => (
          <tr key={row.heading}>
            <th scope="row" data-lit={row.lit}>
              {row.heading}
            </th>
            {row.cells.map(({ text, lit, changed }, column) => (
              <td key={column} aria-current={lit} data-lit={row.lit || columns[column]?.lit}>
                {text} {changed && <OriginTag origin="changed" />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
