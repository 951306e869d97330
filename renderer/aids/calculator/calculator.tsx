import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Refused } from '../../../src/match/reckoning.ts';
import type { Handbook } from '../../../src/scenario/forms/handbook.ts';
import { figuresIn } from '../../../src/texts/reference.ts';
import { problemWording, remarkInWords } from '../../../src/texts/remarks.ts';
import { rollInWords } from '../../common/phrases.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { Segments } from '../../controls/choices.tsx';
import { RulebookContext } from '../../dice/rulebook.ts';
import { language } from '../../settings.ts';
import { aids } from '../../texts/aids.ts';
import { ui } from '../../texts/index.ts';
import { pages, turnTo, words } from '../aids.ts';
import { useProjector } from '../projecting.ts';
import { BarChart } from './bars.tsx';
import { castOf } from './filling.ts';
import { Form } from './form.tsx';
import { type Answer, type Reckoner, reckonerFor } from './reckoner.ts';
import { inHand, lapseOf, toDo } from './sequels.ts';
import {
  barsOf,
  boxesInWords,
  CastWording,
  changesInWords,
  lapsesInWords,
  misfitIn,
  resultInWords,
  sequelInWords,
} from './telling.ts';
import { Throws } from './throws.tsx';

/** An answer in words: the reason why it is refused, or its odds and how far its dice have got. */
function told({ situation, sheet, forecast, reckoning }: Answer, { texts, worksheets }: Handbook) {
  const refused = ({ refusal }: Refused) => ({
    refusal: remarkInWords(refusal, problemWording(language.value, texts)),
  });
  if ('refusal' in reckoning) return refused(reckoning);
  if ('refusal' in forecast) return refused(forecast);
  const { conclusion, charts } = reckoning;
  const cast = castOf(situation, sheet);
  const said = new CastWording(language.value, [aids, texts], cast, reckoning);
  return {
    reckoning,
    rulebook: { words: said, charts },
    bars: barsOf(sheet, forecast, conclusion?.verdicts, said),
    exact: forecast.exact,
    result: conclusion ? resultInWords(sheet, conclusion.verdicts, said) : '',
    changes: conclusion ? changesInWords(cast, conclusion, worksheets, said) : [],
  };
}

export function Calculator({ handbook }: { handbook: Handbook }) {
  const reckoner = reckonerFor(handbook);
  useLayoutEffect(() => reckoner.attend(), [reckoner]);
  const [{ procedure }, slots, answer] = [reckoner.situation.value, reckoner.slots.value, reckoner.answer.value];
  const telling = useMemo(() => answer && told(answer, handbook), [answer, language.value]);
  const lapse = lapseOf(reckoner.situation.value, inHand(reckoner.situation.value, reckoner.sheet.value));
  const refusal =
    (lapse && words.value.word(lapse)) ??
    misfitIn(slots, words.value) ??
    (telling && 'refusal' in telling ? telling.refusal : null);
  const shown = !refusal && telling && 'reckoning' in telling ? telling : null;
  const title = words.value.word(`procedure.${procedure}`);
  const rule = pages.value.find(({ procedures }) => procedures.includes(procedure));

  const { due = null, events = [] } = shown?.reckoning ?? {};
  const last = events.findLast((event) => event.type === 'roll') ?? null;
  const [roll, said] = [due ?? last, shown?.rulebook.words];
  const reasons = roll ? [...figuresIn(roll), `die.${roll.die}`] : [];
  const calledOff = lapse ? [] : lapsesInWords(reckoner.situation.value, words.value);
  useProjector({
    aid: 'calculator',
    title,
    boxes: boxesInWords(slots, words.value),
    bars: shown?.bars.filter(({ aside }) => !aside) ?? [],
    due,
    typed: reckoner.typed.value,
    last,
    reasons: Object.fromEntries(
      reasons.map((key) => [key, handbook.texts[language.value][key]]).filter(([, text]) => text),
    ),
    lead: said && last ? `${rollInWords(last, said)}. ${said.say(last)}` : '',
    heading: said && roll ? rollInWords(roll, said) : '',
    result: refusal ? [...calledOff, refusal].join(' ') : (shown?.result ?? ''),
  });

  return (
    <div class="calculator" aria-busy={reckoner.isBusy.value}>
      <div class="procedures">
        <Segments
          label={ui('calculator.procedure')}
          among={handbook.worksheets.map((sheet) => sheet.procedure)}
          chosen={procedure}
          called={(name) => words.value.word(`procedure.${name}`)}
          onChoose={(name) => reckoner.choose(name)}
        />
        <p>
          <span>{words.value.word(`procedure.${procedure}.about`)}</span>
          {rule && (
            <button type="button" onClick={() => turnTo(rule.id)}>
              {ui('aids.cite')}
            </button>
          )}
          <button type="button" disabled={reckoner.history.value.length === 0} onClick={() => reckoner.back()}>
            {ui('calculator.back')}
          </button>
          <button type="button" onClick={() => reckoner.startAfresh()}>
            {ui('calculator.afresh')}
          </button>
        </p>
      </div>
      <Form reckoner={reckoner} />
      <section class="forecast" aria-label={ui('calculator.odds')} tabIndex={0}>
        <h3>{ui(shown?.exact === false ? 'calculator.estimate' : 'calculator.odds')}</h3>
        <p role="alert">{refusal}</p>
        {shown?.bars.map((bars, index) => (
          <BarChart key={index} {...bars} />
        ))}
      </section>
      <section class="throws" aria-label={ui('calculator.dice')}>
        <h3>{ui('calculator.dice')}</h3>
        <Sequels reckoner={reckoner} />
        {shown && (
          <RulebookContext.Provider value={shown.rulebook}>
            <Throws reckoner={reckoner} reckoning={shown.reckoning} result={shown.result} changes={shown.changes} />
          </RulebookContext.Provider>
        )}
      </section>
    </div>
  );
}

/** What earlier results have called for, and what they have called off. */
function Sequels({ reckoner }: { reckoner: Reckoner }) {
  const situation = reckoner.situation.value;
  const offered = toDo(situation, reckoner.sheet.value);
  const lapsed = lapsesInWords(situation, words.value);
  if (offered.length + lapsed.length === 0) return null;
  return (
    <p class="sequels">
      {lapsed.length > 0 && <span role="status">{lapsed.join(' ')}</span>}
      {offered.length > 0 && ui('calculator.sequels')}
      {offered.map((sequel) => (
        <button type="button" key={`${sequel.procedure} ${sequel.units}`} onClick={() => reckoner.follow(sequel)}>
          {sequelInWords(situation, sequel, words.value)}
        </button>
      ))}
      <IconButton
        label={ui('calculator.dismiss')}
        icon="cross"
        onClick={() => (reckoner.situation.value = { ...situation, sequels: [] })}
      />
    </p>
  );
}
