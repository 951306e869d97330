import { type Pair, SIDES } from '../../board/basics.ts';
import { standingOf } from '../../engine/script/victory.ts';
import { Match } from '../../match/match.ts';
import { replayBattle } from '../../match/saving/loading.ts';
import { saveBattle } from '../../match/saving/saving.ts';
import { namesKnownTo } from '../../match/shown/scene.ts';
import type { PlayerName } from '../../opponent/players.ts';
import { readDocument } from '../../scenario/files/files.ts';
import { findFile, loadScenario } from '../../scenario/library.ts';
import { readChecked } from '../../scenario/scenario.ts';
import { storyOf } from '../../texts/story.ts';
import { Wording } from '../../texts/wording.ts';
import type { Report } from '../output.ts';

/** The whole battle in words, as someone who sees both sides would tell it. */
function reportOn(match: Match, explain = false): Report {
  const { position, terms } = match;
  const { title, sides } = terms.scenario.file;
  const cast = {
    board: terms.scenario.setup.board,
    sides: [sides[0].name, sides[1].name] as Pair<typeof title>,
    units: namesKnownTo(position, 'all'),
    obstacles: terms.scenario.setup.obstacles,
  };
  const words = new Wording('en', [position.ruleset.texts], cast);
  const { points, lines } = standingOf(position);
  const score = SIDES.flatMap((side) => [
    `  ${words.text(sides[side].name)} (${terms.seats[side]}): ${points[side]}`,
    ...lines.filter((line) => line.side === side).map((line) => `    ${line.points}  ${words.say(line.reason)}`),
  ]);
  const json = match.summary();
  const ending = json.finished ? [] : [`The battle is not over: it stops in turn ${json.turns}.`];
  return {
    json,
    text: [
      words.text(title),
      ...storyOf(match.events, words, explain),
      ...ending,
      ...score,
      `Seed ${terms.seed}, hash ${json.hash}`,
    ],
  };
}

export function play(
  scenario: string,
  options: { players: Pair<PlayerName>; seed: number; budget?: number; save?: string; explain?: boolean },
): Report {
  const match = new Match({
    scenario: loadScenario(findFile(scenario)),
    seed: options.seed,
    seats: options.players,
    dice: 'seeded',
  });
  while (match.playComputer(options.budget));
  if (options.save !== undefined) saveBattle(match, options.save);
  return reportOn(match, options.explain);
}

export function replay(file: string, options: { explain?: boolean }): Report {
  return reportOn(readChecked(readDocument(file), replayBattle).read, options.explain);
}
