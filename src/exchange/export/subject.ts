import type { Table } from '../../art/picture.ts';
import { bySide, type Language } from '../../board/basics.ts';
import type { Space } from '../../board/board.ts';
import type { ExportOptions } from '../../board/exports.ts';
import type { Remark } from '../../board/problems.ts';
import { startPosition } from '../../engine/course.ts';
import type { Audience } from '../../engine/events.ts';
import type { Position } from '../../engine/position.ts';
import { viewOf } from '../../engine/view.ts';
import type { Match } from '../../match/match.ts';
import { readAnyFile } from '../../match/saving/loading.ts';
import { emblemsIn } from '../../match/shown/emblems.ts';
import { namesKnownTo, sceneOf } from '../../match/shown/scene.ts';
import { scanOf } from '../../scenario/edit/pictures.ts';
import type { Document } from '../../scenario/files/json.ts';
import { handbookOf } from '../../scenario/forms/handbook.ts';
import { emblemsOf } from '../../scenario/pictures.ts';
import { coloursOf, readChecked, type Scenario } from '../../scenario/scenario.ts';
import { exportWords } from '../../texts/exports.ts';
import { Wording } from '../../texts/wording.ts';

/** What is exported: a scenario, or a battle as it stands. */
export interface Subject {
  scenario: Scenario;
  match?: Match;
}

/** What an export makes. A `companion` is a second file that goes beside it. */
export interface Product {
  content: string | Uint8Array;
  companion?: { name: string; content: Uint8Array };
  warnings?: Remark[];
}

/** An export that cannot be made as it was asked for. */
export class Refusal extends Error {
  constructor(readonly reason: Remark) {
    super(reason.key);
  }
}

export function readSubject(document: Document): Subject {
  const { read } = readChecked(document, readAnyFile);
  if (read.kind === 'scenario') return read;
  const { match } = read.kind === 'lesson' ? read.lesson : read;
  return { scenario: match.terms.scenario, match };
}

/** The main set-up, whichever the lot may bring. */
export const setUpOf = ({ setup }: Scenario): Position =>
  startPosition({ ...setup, script: { ...setup.script, alternatives: [[], []] } }, 0);

export const audienceOf = ({ match }: Subject, { side }: ExportOptions): Audience =>
  side ?? (match?.position.result ? 'all' : 'both');

/** A map with all that an audience can see on it. */
export type Tableau = Table & { smoke: readonly Space[] };

export function tableauOf(
  { scenario, match }: Subject,
  position: Position,
  audience: Audience,
  language: Language,
): Tableau {
  const { map, pictures } = scenario.file;
  const { counters, obstacles, flags, marks, smoke } = sceneOf(
    viewOf(position, audience),
    audience,
    match ? emblemsIn(match) : emblemsOf(scenario),
  );
  const art = map.underlay?.art ? scanOf(map.underlay, pictures) : undefined;
  return {
    board: position.board,
    art,
    colours: coloursOf(scenario),
    language,
    counters,
    obstacles,
    flags,
    marks,
    smoke,
  };
}

export const withoutUnits = (tableau: Tableau): Tableau => ({ ...tableau, counters: [], marks: [] });

/** The exports' words and the ruleset's, with the names that an audience knows in a position. */
export const wordsFor = (
  { file, setup }: Scenario,
  position: Position,
  audience: Audience,
  language: Language,
): Wording =>
  new Wording(language, [exportWords, handbookOf(setup.ruleset).texts], {
    board: setup.board,
    sides: bySide((side) => file.sides[side].name),
    units: namesKnownTo(position, audience),
    numbering: 'digits',
    obstacles: setup.obstacles.filter(({ secret }) => !secret),
  });

export const titleOf = ({ file }: Scenario, words: Wording): string =>
  words.text(file.title).trim() || words.word('export.untitled');
