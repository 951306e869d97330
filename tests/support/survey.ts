import { survey as screenWords } from '../../renderer/texts/survey.ts';
import type { Match } from '../../src/match/match.ts';
import { namesKnownTo } from '../../src/match/shown/scene.ts';
import { survey } from '../../src/match/shown/survey.ts';
import { Wording } from '../../src/texts/wording.ts';

/** What the side whose choice is due finds out about the ground, in English. Units go by their ids in the scenario. */
export function surveyOf({ match: { decision, position } }: { match: Match }) {
  const { view, side } = decision;
  const cast = { board: view.board, sides: ['Blue', 'Red'], units: namesKnownTo(position, side) };
  const words = new Wording('en', [screenWords, view.ruleset.texts], cast);
  const id = (key) => position.units.find((unit) => unit.key === key)?.id;
  const ask = (inquiry) => survey(view, side, decision, inquiry);
  const lineOf = ({ lead, says, effect, origin }) =>
    [...[lead, says, effect].filter(Boolean).map((phrase) => words.say(phrase)), ...(origin ? [origin] : [])].join(
      ' | ',
    );
  const told = ({ account }) => [`${account.when}: ${words.say(account.summary)}`, ...account.reasons.map(lineOf)];
  return {
    move: (unit, to) => told(ask({ about: 'move', unit: id(unit), to })),
    shot: (unit, target) => told(ask({ about: 'shot', unit: id(unit), target: id(target) })),
    sight(from, to) {
      const { blockers, range, reasons } = ask({ about: 'sight', from, to }).sight;
      return { blockers, lines: [words.say(range), ...reasons.map(lineOf)] };
    },
    overlay: (kind, unit?) =>
      Object.fromEntries(
        ask({ about: 'overlay', kind, unit: id(unit) }).overlay.shades.map(({ label, spaces }) => [
          words.say(label),
          spaces.toSorted((a, b) => a - b),
        ]),
      ),
  };
}
