import { otherSide, type Pair, type Side, type Text } from '../board/basics.ts';
import type { Scale } from '../board/board.ts';
import type { Dictionary } from '../board/dictionary.ts';
import type { GameMap } from '../board/map.ts';
import type { Counter, Flag, Obstacle } from '../board/pieces.ts';
import { startPosition } from '../engine/course.ts';
import type { Chart, Sample } from '../engine/presenter.ts';
import type { Victory } from '../engine/script.ts';
import { viewOf } from '../engine/view.ts';
import { coloursOf, type Scenario } from '../scenario/scenario.ts';
import { habitualKinds } from './habits.ts';
import { counterOf, flagsOf } from './scene.ts';

/** What either side may know of a scenario before it is played. */
export interface Playbill {
  ruleset: string;
  title: Text;
  subtitle: Text;
  author: string;
  briefing: Text;
  turns: number;
  margins: Victory['margins'];
  sides: Pair<{ name: Text; briefing: Text; colour: string }>;
  /** The ground alone. */
  map: GameMap;
  scale: Scale;
  texts: Dictionary;
  samples: readonly Sample[];
  charts: Chart[];
  /** The kinds of question that can have a standing answer. */
  habits: string[];
  setUp: { counters: Counter[]; obstacles: Obstacle[]; flags: Flag[] };
}

export function playbillOf(scenario: Scenario): Playbill {
  const { file, setup } = scenario;
  const { title, subtitle, author, briefing, turns } = file;
  const { obstacles, ...map } = file.map;
  const position = startPosition(setup, 0);
  const sideOf = (side: Side) => ({
    name: file.sides[side].name,
    briefing: file.sides[side].briefing,
    colour: coloursOf(scenario)[side],
  });
  const asTheEnemySees = (side: Side) => {
    const view = viewOf(position, otherSide(side));
    return view.units.filter((unit) => unit.side === side).map((unit) => counterOf(view, unit));
  };
  return {
    ...{ title, subtitle, author, briefing, turns, map },
    ruleset: setup.ruleset.id,
    sides: [sideOf(0), sideOf(1)],
    margins: setup.script.victory.margins,
    scale: setup.ruleset.scale,
    texts: setup.ruleset.texts,
    samples: setup.ruleset.presenter.samples,
    charts: setup.ruleset.presenter.charts(setup.tables),
    habits: habitualKinds(setup.ruleset),
    setUp: {
      counters: [...asTheEnemySees(0), ...asTheEnemySees(1)],
      obstacles: position.obstacles.filter(({ secret }) => !secret),
      flags: flagsOf(position, 'all'),
    },
  };
}
