import { useSignal } from '@preact/signals';
import type { Outturn } from '../../src/engine/umpire/throws.ts';
import type { Docket } from '../../src/match/docket.ts';
import { useBattle, useReply } from '../battle/context.ts';
import { rollInWords } from '../common/phrases.ts';
import { Section } from '../controls/fields.tsx';
import { DiceRow } from '../dice/dice.tsx';
import { ask } from '../host.ts';
import { ui } from '../texts/index.ts';

export function RollsTab({ docket }: { docket: Docket }) {
  const { umpire, table, words } = useBattle();
  const due = table.throw.value?.throw;
  const opened = useSignal<number | null>(null);
  const event = opened.value;
  const outturns = useReply(`${event} ${table.moment}`, () => (event === null ? null : ask('reopenRoll', event)));

  const overrule = (roll: number, result: number) => {
    opened.value = null;
    return table.attempt(() => ask('overruleRoll', { event: roll, result }));
  };
  return (
    <>
      {due && docket.awaited && (
        <Section title={rollInWords(due, words)} about={ui('umpire.awaited')}>
          <Results outturns={docket.awaited} onChoose={(result) => umpire.rule({ do: 'result', result })} />
        </Section>
      )}
      <Section
        title={ui('umpire.rolls')}
        about={ui(docket.rolls.length > 0 ? 'umpire.rolls.about' : 'umpire.rolls.none')}
      >
        <ul class="rolls">
          {docket.rolls.map(({ event: index, roll }) => (
            <li key={index}>
              <button
                type="button"
                aria-expanded={index === event}
                onClick={() => (opened.value = index === event ? null : index)}
              >
                <b>{rollInWords(roll, words)}</b>
                <span>
                  <DiceRow roll={roll} /> {words.say(roll)}
                </span>
              </button>
              {index === event && outturns === null && <p class="about">{ui('umpire.closedRoll')}</p>}
              {index === event && outturns && (
                <Results
                  outturns={outturns}
                  came={Number(roll.values?.result)}
                  onChoose={(result) => overrule(index, result)}
                />
              )}
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}

/** Results that read alike are told apart by a throw that would give each. */
function Results({
  outturns,
  came,
  onChoose,
}: {
  outturns: Outturn[];
  came?: number;
  onChoose(result: number): unknown;
}) {
  const { words } = useBattle();
  const said = outturns.map(({ says }) => words.say(says));
  return (
    <div class="buttons outturns">
      {outturns.map(({ result, like }, index) => (
        <button key={result} type="button" disabled={result === came} onClick={() => onChoose(result)}>
          {said[index]}
          {said.filter((one) => one === said[index]).length > 1 && (
            <small> {ui('umpire.like', { scores: like.toSorted((a, b) => b - a).join(' ') })}</small>
          )}
        </button>
      ))}
    </div>
  );
}
