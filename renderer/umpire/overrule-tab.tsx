import type { Overruling } from '../../src/engine/umpire/overrulings.ts';
import type { Docket } from '../../src/match/docket.ts';
import type { Inquiry } from '../../src/match/shown/survey.ts';
import { useBattle, useReply } from '../battle/context.ts';
import { IconButton } from '../controls/buttons.tsx';
import { Segments } from '../controls/choices.tsx';
import { Section } from '../controls/fields.tsx';
import { ask } from '../host.ts';
import { ui } from '../texts/index.ts';
import { UnitMenu } from './controls.tsx';

const BY_THE_RULES = '';

export function OverruleTab({ docket }: { docket: Docket }) {
  const { umpire, words } = useBattle();
  const [unit, target] = [umpire.unit.value, umpire.target.value];
  const called = (matter: string, verdict: string) =>
    words.word(verdict === BY_THE_RULES ? 'umpire.byTheRules' : `matter.${matter}.${verdict}`);
  const inWords = (one: Overruling) =>
    ui('umpire.inForce.line', {
      pair: `${words.unit(one.unit)} → ${words.unit(one.target)}`,
      matter: words.word(`matter.${one.matter}`),
      verdict: called(one.matter, one.verdict),
    });
  const isOnPair = (one: Overruling) =>
    (one.unit === unit && one.target === target) ||
    (one.matter === 'sight' && one.unit === target && one.target === unit);
  return (
    <>
      <UnitMenu label={ui('umpire.from')} which="unit" />
      <UnitMenu label={ui('umpire.to')} which="target" />
      {unit !== null && target !== null && unit !== target && (
        <>
          <AsItStands {...{ unit, target, docket }} />
          {Object.entries(docket.matters).map(([matter, verdicts]) => (
            <div key={matter} class="matter">
              <b aria-hidden="true">{words.word(`matter.${matter}`)}</b>
              <Segments
                label={words.word(`matter.${matter}`)}
                among={[BY_THE_RULES, ...verdicts]}
                chosen={docket.overruled.find((one) => one.matter === matter && isOnPair(one))?.verdict ?? BY_THE_RULES}
                called={(verdict) => called(matter, verdict)}
                onChoose={(verdict) => umpire.rule({ do: 'overrule', unit, target, matter, verdict: verdict || null })}
              />
            </div>
          ))}
        </>
      )}
      <Section title={ui('umpire.inForce')}>
        <ul class="lines">
          {docket.overruled.map((one) => (
            <li key={[one.unit, one.target, one.matter].join()}>
              <span>{inWords(one)}</span>
              <IconButton
                label={ui('umpire.lift', { ruling: inWords(one) })}
                icon="cross"
                onClick={() =>
                  umpire.rule({ do: 'overrule', unit: one.unit, target: one.target, matter: one.matter, verdict: null })
                }
              />
            </li>
          ))}
        </ul>
        <p class="about">{ui('umpire.inForce.about')}</p>
      </Section>
    </>
  );
}

/** What the engine now makes of the line and of the shot, rulings included. */
function AsItStands({ unit, target, docket }: { unit: number; target: number; docket: Docket }) {
  const { table, scene, words } = useBattle();
  const [from, to] = [unit, target].map((one) => scene.counters.find(({ id }) => id === one)?.at);
  const inquire = (inquiry: Inquiry) => ask('survey', { inquiry, moment: table.moment });
  const [line, shot] =
    useReply(JSON.stringify([unit, target, from, to, docket.overruled, table.moment]), () =>
      from === undefined || to === undefined
        ? null
        : Promise.all([inquire({ about: 'sight', from, to }), inquire({ about: 'shot', unit, target })]),
    ) ?? [];
  const [sight, bears] = [line?.sight, shot?.account && shot.account.when !== 'never'];
  return (
    <p class="as-it-stands" role="status">
      {sight && ui('umpire.stands', { range: words.say(sight.range), clear: bears ? 'said' : String(sight.clear) })}{' '}
      {shot?.account && words.say(shot.account.summary)}
    </p>
  );
}
