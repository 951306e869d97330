import { item, SIDES, type Side } from '../../../src/board/basics.ts';
import type { Tenure } from '../../../src/match/report/report.ts';
import { ui, written } from '../../texts/index.ts';
import { useSides } from './sides.ts';

/** A run of turns with one holder. Turn 0 is the start. */
interface Spell {
  holder: Side | null;
  from: number;
  to: number;
}

function spellsOf({ holders }: Tenure): Spell[] {
  const spells: Spell[] = [];
  for (const [turn, holder] of holders.entries()) {
    const last = spells.at(-1);
    if (last?.holder === holder) last.to = turn;
    else spells.push({ holder, from: turn, to: turn });
  }
  return spells;
}

/** A strip for each objective. The first side's spells are plain and the second's are hatched, and both are named. */
export function Objectives({ tenures }: { tenures: Tenure[] }) {
  const sideOf = useSides();
  const columns = item(tenures, 0).holders.length;
  const step = [1, 2, 5, 10, 20].find((turns) => columns / turns <= 21) ?? 50;
  const inWords = ({ holder, from, to }: Spell) =>
    ui(to === 0 ? 'report.spell.start' : from === 0 ? 'report.spell.until' : 'report.spell', {
      side: holder === null ? ui('report.nobody') : sideOf(holder).name,
      from,
      to,
      turns: to - from + 1,
    });
  return (
    <section class="tenures" style={{ '--columns': columns }}>
      <header>
        <h2>{ui('report.objectives')}</h2>
        <p class="key" aria-hidden="true">
          {SIDES.map((side) => (
            <span key={side}>
              <i data-holder={side} style={sideOf(side).style} /> {sideOf(side).name}
            </span>
          ))}
          <span>
            <i data-holder="nobody" /> {ui('report.nobody')}
          </span>
        </p>
      </header>
      <div class="tenure faint" aria-hidden="true">
        <span>{ui('report.turn')}</span>
        <div class="strip axis">
          {Array.from({ length: columns }, (_, turn) => (
            <span key={turn}>{turn === 0 ? ui('report.start') : turn % step === 0 && turn}</span>
          ))}
        </div>
      </div>
      {tenures.map((tenure, index) => (
        <div class="tenure" key={index}>
          <span>{written(tenure.name)}</span>
          <ol class="strip" aria-label={written(tenure.name)}>
            {spellsOf(tenure).map((spell) => {
              const side = spell.holder === null ? null : sideOf(spell.holder);
              return (
                <li
                  key={spell.from}
                  data-holder={spell.holder ?? 'nobody'}
                  style={{ ...side?.style, gridColumn: `span ${spell.to - spell.from + 1}` }}
                  aria-label={inWords(spell)}
                  title={inWords(spell)}
                >
                  {side && <span>{side.name}</span>}
                </li>
              );
            })}
          </ol>
        </div>
      ))}
    </section>
  );
}
