import { Battle } from '../../../src/engine/battle.ts';
import { answer, startPosition, takeStep } from '../../../src/engine/course.ts';
import { stir } from '../../../src/engine/dice/chance.ts';
import { SeededDice } from '../../../src/engine/dice/dice.ts';
import { Signs } from '../../../src/opponent/forecast/signs.ts';
import { rivalsTo } from '../../../src/opponent/rivals.ts';
import { scripted } from '../../../src/opponent/scripted.ts';
import { absences, lotsFrom, varied } from '../variations.ts';

/** One answer in so many is not the scripted tactics' own. */
const WHIM = 8;
/** About so many positions of a battle are sampled. More would only repeat its one ending. */
const MOMENTS = 10;

/** What the signs say now. Each sample is completed by the position at the end. */
function questionsOf(position) {
  const signs = new Signs(position, position.ruleset.tactics.foresight);
  const holderOf = ({ result, holders }, objective) =>
    typeof result.unopposed === 'number' ? result.unopposed : holders[objective];
  return {
    holding: position.holders.flatMap((_, objective) =>
      signs
        .ofHolding(objective)
        .map((its, side) => (end) => ({ signs: its, happened: holderOf(end, objective) === side })),
    ),
    falling: signs.forces.flat().map((combatant) => {
      const its = signs.ofFalling(combatant);
      return (end) => ({ signs: its, happened: end.units[combatant.unit.id].fate === 'lost' });
    }),
  };
}

/** Plays one variation of a scenario, and gives samples for each network from where playouts might end. */
export function samplesOf(setup, seed) {
  const lot = lotsFrom(seed);
  const position = startPosition(varied(setup, lot), seed);
  const battle = new Battle(position, new SeededDice(position), null);
  const { ruleset } = position;
  const isAbsent = absences(lot);
  const moments = [];
  let decisions = 0;
  while (!position.result) {
    const { turn } = position;
    const step = position.agenda.at(-1);
    const decision = takeStep(battle);
    if (turn === 0 && position.turn === 1)
      for (const unit of position.units) if (isAbsent()) ruleset.withdraw(battle, unit);
    if (decision) {
      const proposal = scripted(decision, stir(seed, decisions++));
      const rivals = lot(WHIM) === 0 ? rivalsTo(proposal, decision) : [];
      answer(battle, decision, rivals.length > 0 ? rivals[lot(rivals.length)].action : proposal);
    } else if (step?.kind === ruleset.tactics.foresight.horizon.kind && !position.result)
      moments.push(questionsOf(position));
  }
  const chosen = moments.filter(() => lot(moments.length) < MOMENTS);
  const answered = (network) => chosen.flatMap((moment) => moment[network].map((question) => question(position)));
  return { decisions, holding: answered('holding'), falling: answered('falling') };
}
