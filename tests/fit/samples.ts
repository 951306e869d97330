import { Battle } from '../../src/engine/battle.ts';
import { answer, startPosition, takeStep } from '../../src/engine/course.ts';
import { stir } from '../../src/engine/dice/chance.ts';
import { SeededDice } from '../../src/engine/dice/dice.ts';
import { Signs } from '../../src/opponent/forecast/signs.ts';
import { rivalsTo } from '../../src/opponent/rivals.ts';
import { scripted } from '../../src/opponent/scripted.ts';

/**
 * One in so many: sides that have no plans, objectives that start as nobody's, units that stay away, battles from which
 * most do, battles for one or two of the objectives alone, and answers that are not the scripted tactics' own.
 */
const ONE_IN = { planless: 3, unheld: 4, absent: 12, sparse: 3, narrow: 3, whim: 8 };
/** About so many positions of a battle are sampled. More would only repeat its one ending. */
const MOMENTS = 10;

/** Plans and triggers may name the objectives that are left out, so they go too. */
function narrowed({ victory, plans, ...script }, lot) {
  const objectives = victory.objectives.slice(lot(victory.objectives.length)).slice(0, 1 + lot(2));
  return { ...script, plans: plans.map((own) => own.map(() => [])), triggers: [], victory: { ...victory, objectives } };
}

/** A shorter or longer battle, so that the networks learn the game and not the scenario. */
function varied({ script, ...setup }, lot) {
  const lastTurn = Math.max(2, script.lastTurn + 1 - lot(1 + Math.floor(script.lastTurn * 0.6)));
  const plans = script.plans.map((own) => (lot(ONE_IN.planless) === 0 ? own.map(() => []) : own));
  const objectives = script.victory.objectives.map((one) =>
    lot(ONE_IN.unheld) === 0 ? { ...one, firstHolder: null } : one,
  );
  const whole = { ...script, lastTurn, plans, victory: { ...script.victory, objectives } };
  return { ...setup, script: lot(ONE_IN.narrow) === 0 ? narrowed(whole, lot) : whole };
}

/** What the signs say now. Each sample is completed by the position at the end. */
function questionsOf(position) {
  const signs = new Signs(position);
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
  let drawn = 0;
  const lot = (below) => stir(seed, drawn++, below) % below;
  const position = startPosition(varied(setup, lot), seed);
  const battle = new Battle(position, new SeededDice(position), null);
  const { ruleset } = position;
  const isAbsent = lot(ONE_IN.sparse) === 0 ? () => lot(4) > 0 : () => lot(ONE_IN.absent) === 0;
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
      const rivals = lot(ONE_IN.whim) === 0 ? rivalsTo(proposal, decision) : [];
      answer(battle, decision, rivals.length > 0 ? rivals[lot(rivals.length)].action : proposal);
    } else if (step?.kind === ruleset.tactics.foresight.horizon.kind && !position.result)
      moments.push(questionsOf(position));
  }
  const chosen = moments.filter(() => lot(moments.length) < MOMENTS);
  const answered = (network) => chosen.flatMap((moment) => moment[network].map((question) => question(position)));
  return { decisions, holding: answered('holding'), falling: answered('falling') };
}
