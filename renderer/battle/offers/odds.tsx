import type { Odds } from '../../../src/engine/dice/odds.ts';
import type { Offer } from '../../../src/match/sitting.ts';
import { rollInWords } from '../../common/phrases.ts';
import { TermsList } from '../../dice/dice.tsx';
import { ask } from '../../host.ts';
import { ui } from '../../texts/index.ts';
import { useBattle, useReply } from '../context.ts';

/** Never 0% or 100% for what is neither impossible nor certain. */
export function percent(p: number): string {
  const rounded = Math.round(100 * p);
  if (rounded === 0) return '<1%';
  return rounded === 100 && p < 1 - 1e-9 ? '>99%' : `${rounded}%`;
}

export function useOdds(offer: Offer): Odds | null | undefined {
  const question = useBattle().table.question.value;
  return useReply(offer, () => question && ask('odds', { question: question.id, action: offer.action }));
}

type Chances = Odds['units'][number]['chances'];

/** One bar, divided by the chances. An outcome's colour goes by how grave it is. */
export function ChanceBar({ chances }: { chances: Chances }) {
  return (
    <span class="chance-bar" aria-hidden="true">
      {chances.map(({ outcome, p, gravity }) => (
        <span key={outcome} data-gravity={gravity} style={{ flexGrow: p * 100 }} />
      ))}
    </span>
  );
}

const MOST_ROLLS_SET_OUT = 3;

/** Each unit's chances, and the throws that they come from. */
export function OddsOf({ offer }: { offer: Offer }) {
  const { words } = useBattle();
  const odds = useOdds(offer);
  if (!odds) return null;
  // The attacker's throws are set out, and the first that answers them.
  const answering = odds.rolls.findIndex(({ unit }) => unit !== odds.rolls[0]?.unit);
  const setOut = Math.min(MOST_ROLLS_SET_OUT, answering + 1 || 1);
  const later = odds.rolls.slice(setOut);
  return (
    <div class="odds">
      {odds.units.map(({ unit, chances }) => (
        <div key={unit} class="odds-for">
          <strong>{words.unit(unit)}</strong>
          <ChanceBar chances={chances} />
          <ul>
            {chances.map(({ outcome, p, gravity }) => (
              <li key={outcome} data-gravity={gravity}>
                {words.word(outcome)} <b>{percent(p)}</b>
              </li>
            ))}
          </ul>
        </div>
      ))}
      {!odds.exact && <small>{ui('odds.estimate')}</small>}
      {odds.rolls.slice(0, setOut).map((roll) => (
        <Working key={roll} roll={roll} />
      ))}
      {later.length > 0 && (
        <details>
          <summary>{ui('odds.later')}</summary>
          {later.map((roll) => (
            <Working key={roll} roll={roll} />
          ))}
        </details>
      )}
      <small>{odds.assumes.map((phrase) => words.say(phrase)).join(' ')}</small>
    </div>
  );
}

function Working({ roll }: { roll: Odds['rolls'][number] }) {
  const { words } = useBattle();
  return (
    <div class="working">
      <strong>{rollInWords(roll, words)}</strong>
      <TermsList terms={roll} />
    </div>
  );
}

/** For a button: the chance that the unit comes out of it as well as it can, or that its fire does the enemy any harm. */
export function BestChance({ offer }: { offer: Offer }) {
  const { words, table } = useBattle();
  const { unit, chances = [] } = useOdds(offer)?.units[0] ?? {};
  const [best, worse] = chances;
  if (!best || (!worse && best.gravity > 0)) return null;
  const all = chances.map(({ outcome, p }) => `${words.word(outcome)} ${percent(p)}`).join(', ');
  const side = table.scene.value?.counters.find(({ id }) => id === unit)?.side;
  const isEnemy = side !== undefined && side !== table.question.value?.side;
  return (
    <small class="chance" title={all}>
      {isEnemy && worse
        ? `${ui('odds.harm')} ${percent(1 - best.p)}`
        : `${words.word(best.outcome).toLowerCase()} ${percent(best.p)}`}
    </small>
  );
}
