import { otherSide, type Pair, type Side, type Text } from '../board/basics.ts';
import type { Scale } from '../board/board.ts';
import type { Dictionary } from '../board/dictionary.ts';
import type { GameMap, Scan } from '../board/map.ts';
import type { Counter, Flag, Obstacle } from '../board/pieces.ts';
import type { Chart, Sample } from '../engine/contracts/presenter.ts';
import { startPosition } from '../engine/course.ts';
import { type Amendment, amendmentsOf } from '../engine/figures.ts';
import { hasDeployment } from '../engine/script/deployment.ts';
import type { Victory } from '../engine/script/script.ts';
import { viewOf } from '../engine/view.ts';
import { scanOf } from '../scenario/edit/pictures.ts';
import { emblemsOf } from '../scenario/pictures.ts';
import { coloursOf, type Scenario } from '../scenario/scenario.ts';
import { habitualKinds } from './habits.ts';
import { counterOf, flagsOf } from './shown/scene.ts';

/** What either side may know of a scenario before it is played. */
export interface Playbill {
  ruleset: string;
  title: Text;
  subtitle: Text;
  author: string;
  briefing: Text;
  specialRules: Text;
  houseRules: { name: string; amendments: Amendment[] };
  /** 0 on a free table, which has no last turn. */
  turns: number;
  margins: Victory['margins'];
  sides: Pair<{ name: Text; briefing: Text; colour: string }>;
  /** The ground alone. */
  map: GameMap;
  /** A picture that is the map. One that is only a guide to trace stays behind. */
  art?: Scan;
  scale: Scale;
  texts: Dictionary;
  samples: readonly Sample[];
  charts: Chart[];
  /** The kinds of question that can have a standing answer. */
  habits: string[];
  /** A side sets up, so the battle may start otherwise than `setUp` shows. That it has alternatives is a secret. */
  varies: boolean;
  setUp: { counters: Counter[]; obstacles: Obstacle[]; flags: Flag[] };
}

export function playbillOf(scenario: Scenario): Playbill {
  const { file, setup } = scenario;
  const { title, subtitle, author, briefing } = file;
  const turns = setup.script.free ? 0 : file.turns;
  const { obstacles, underlay, ...map } = file.map;
  // The main set-up, whichever the lot may bring.
  const position = startPosition({ ...setup, script: { ...setup.script, alternatives: [[], []] } }, 0);
  const sideOf = (side: Side) => ({
    name: file.sides[side].name,
    briefing: file.sides[side].briefing,
    colour: coloursOf(scenario)[side],
  });
  const asTheEnemySees = (side: Side) => {
    const view = viewOf(position, otherSide(side));
    return view.units.filter((unit) => unit.side === side).map((unit) => counterOf(view, unit, emblemsOf(scenario)));
  };
  return {
    ...{ title, subtitle, author, briefing, turns, map },
    ...(underlay?.art && { art: scanOf(underlay, file.pictures) }),
    ruleset: setup.ruleset.id,
    specialRules: file.specialRules,
    houseRules: { name: file.houseRulesName, amendments: amendmentsOf(setup.ruleset.tables, file.houseRules) },
    sides: [sideOf(0), sideOf(1)],
    margins: setup.script.victory.margins,
    scale: setup.ruleset.scale,
    texts: setup.ruleset.texts,
    samples: setup.ruleset.presenter.samples,
    charts: setup.ruleset.presenter.charts(setup.tables),
    varies: hasDeployment(setup.script),
    habits: habitualKinds(setup.ruleset),
    setUp: {
      counters: [...asTheEnemySees(0), ...asTheEnemySees(1)],
      obstacles: position.obstacles.filter(({ secret }) => !secret),
      flags: flagsOf(position, 'all'),
    },
  };
}
