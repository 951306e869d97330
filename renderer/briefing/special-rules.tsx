import type { Playbill } from '../../src/match/playbill.ts';
import { cellInWords, headingsOf } from '../../src/texts/figures.ts';
import { ui, wordingWith, written } from '../texts/index.ts';
import { Prose } from './prose.tsx';

const hasProse = ({ specialRules }: Playbill) => written(specialRules).trim() !== '';

export const hasSpecialRules = (playbill: Playbill): boolean =>
  hasProse(playbill) || playbill.houseRules.amendments.length > 0;

/** Where a scenario departs from its ruleset: in its designer's words, and in the figures that it changes. */
export function SpecialRules({ playbill }: { playbill: Playbill }) {
  if (!hasSpecialRules(playbill)) return null;
  const { name, amendments } = playbill.houseRules;
  const words = wordingWith(playbill.texts);
  return (
    <section class="special-rules">
      {hasProse(playbill) && <h2>{ui('rules.special')}</h2>}
      <Prose text={playbill.specialRules} />
      {amendments.length > 0 && (
        <>
          <h2>{name.trim() ? ui('rules.houseCalled', { name }) : ui('rules.house')}</h2>
          <dl>
            {amendments.map(({ id, from, to }) => (
              <div key={id}>
                <dt>{headingsOf(id, words).join(' · ')}</dt>
                <dd>
                  {cellInWords(from, words)} → <b>{cellInWords(to, words)}</b>
                </dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </section>
  );
}
