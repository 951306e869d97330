import { SIDES } from '../../../src/board/basics.ts';
import type { Fortune, LuckReport } from '../../../src/match/report/luck.ts';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';
import { Faces } from './faces.tsx';
import { favoured, fortuneInWords } from './plain-words.ts';
import { useSides } from './sides.ts';

/** Each side's results against their odds, its faces against a fair die, and then each kind of roll. */
export function Luck({ luck, typed }: { luck: LuckReport; typed: boolean }) {
  const { words } = useBattle();
  const sideOf = useSides();
  const favourite = favoured(luck.balance);
  if (luck.balance.rolls + luck.unrated === 0) return null;
  return (
    <section class="luck">
      <header>
        <h2>{ui('report.luck')}</h2>
        {luck.balance.rolls > 0 && (
          <p>{favourite === null ? ui('luck.level') : ui('luck.favoured', { side: sideOf(favourite).name })}</p>
        )}
      </header>
      <div class="columns">
        {SIDES.map((side) => {
          const { name, style } = sideOf(side);
          const { fortune, throws } = luck.sides[side];
          return (
            <section key={side} style={style} aria-label={ui('luck.of', { side: name })}>
              <h3>{name}</h3>
              {fortune.rolls > 0 && <Gauge fortune={fortune} />}
              {throws.map((one, index) => (
                <Faces key={index} throws={one} typed={typed} />
              ))}
              {throws.length === 0 && <p class="faint">{ui('luck.noDice')}</p>}
            </section>
          );
        })}
      </div>
      {luck.sides.some(({ throws }) => throws.length > 0) && <p class="about">{ui('luck.bare')}</p>}
      {luck.kinds.length > 0 && (
        <table class="ledger">
          <thead>
            <tr>
              <th scope="col">{ui('luck.kind')}</th>
              {SIDES.map((side) => (
                <th key={side} scope="col">
                  {sideOf(side).name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {luck.kinds.map(({ key, sides }) => (
              <tr key={key}>
                <th scope="row">{words.word(`${key}.title`)}</th>
                {SIDES.map((side) => (
                  <td key={side} style={sideOf(side).style}>
                    {sides[side].rolls > 0 ? <Gauge fortune={sides[side]} /> : <span class="faint">–</span>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {luck.unrated > 0 && <p class="about">{ui('luck.unrated', { rolls: luck.unrated })}</p>}
      <p class="about">{ui('luck.method')}</p>
    </section>
  );
}

/** A bar from even luck, in the middle, toward the worst on the left or the best on the right. */
function Gauge({ fortune: { rolls, luck } }: { fortune: Fortune }) {
  return (
    <p class="fortune">
      <span class="gauge" style={{ '--luck': luck }} />
      <span>{fortuneInWords(luck)}</span>
      <small class="faint">{ui('luck.rolls', { rolls })}</small>
    </p>
  );
}
