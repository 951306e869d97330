import { z } from 'zod';
import type { Language } from '../src/board/basics.ts';
import { actionSchema } from '../src/engine/actions.ts';
import { key, pair } from '../src/engine/fields.ts';
import type { Odds } from '../src/engine/odds.ts';
import type { Fact } from '../src/engine/presenter.ts';
import { HABITS, SPANS, type StandingAnswers } from '../src/match/habits.ts';
import { SEATS } from '../src/match/match.ts';
import type { Report } from '../src/match/report.ts';
import type { Opening, UnitReport, Update } from '../src/match/sitting.ts';
import { type Findings, inquirySchema } from '../src/match/survey.ts';
import type { Outfit, Pattern } from '../src/scenario/outfit.ts';
import type { Review } from '../src/scenario/review.ts';
import type { Unfinished } from './autosaves.ts';
import { AIDS_REQUESTS, type AidsDesk } from './desks/aids.ts';
import { CLUB_REQUESTS, type ClubDesk } from './desks/club.ts';
import type { Outcome, RepliesOf } from './desks/desk.ts';
import { EXCHANGE_REQUESTS, type ExchangeDesk } from './desks/exchange.ts';
import { LAB_REQUESTS, type LabDesk } from './desks/lab.ts';
import { PROJECTOR_REQUESTS, type Projection, type ProjectorDesk } from './desks/projector.ts';
import { REPLAY_REQUESTS, type ReplayDesk } from './desks/replays.ts';
import { THINKING_REQUESTS, type ThinkingDesk } from './desks/thinking.ts';
import { UMPIRE_REQUESTS, type UmpireDesk } from './desks/umpire.ts';
import { type NamedRules, namedRules } from './house-rules.ts';
import { keptName } from './kept-folder.ts';
import type { Listing, OwnScenario } from './library.ts';
import { keptUnit } from './my-units.ts';
import type { Recoverable } from './recovery.ts';
import type { PastResult } from './results.ts';
import { type Settings, settingsSchema } from './settings.ts';
import type { Design, Standing } from './workshop.ts';

const nothing = z.undefined();
const index = z.int().min(0);
const question = z.string().max(40);
/** The editor checks it as it would a file. */
const draft = z.looseObject({});
const answer = z.strictObject({ question, action: actionSchema });

/** Those that concern the editor alone. */
const WORKSHOP_REQUESTS = {
  outfits: nothing,
  review: draft,
  saveDraft: z.strictObject({ rename: z.boolean() }),
  myUnits: key,
  keepUnit: keptUnit,
  dropUnit: z.strictObject({ ruleset: key, id: key }),
};

/** Each group of requests, under the name of the host's desk that answers it. */
const DESKS = {
  workshop: WORKSHOP_REQUESTS,
  aids: AIDS_REQUESTS,
  club: CLUB_REQUESTS,
  umpire: UMPIRE_REQUESTS,
  thinking: THINKING_REQUESTS,
  projector: PROJECTOR_REQUESTS,
  replays: REPLAY_REQUESTS,
  lab: LAB_REQUESTS,
  exchange: EXCHANGE_REQUESTS,
};
type DeskReplies = RepliesOf<AidsDesk, typeof AIDS_REQUESTS> &
  RepliesOf<ClubDesk, typeof CLUB_REQUESTS> &
  RepliesOf<ExchangeDesk, typeof EXCHANGE_REQUESTS> &
  RepliesOf<LabDesk, typeof LAB_REQUESTS> &
  RepliesOf<UmpireDesk, typeof UMPIRE_REQUESTS> &
  RepliesOf<ThinkingDesk, typeof THINKING_REQUESTS> &
  RepliesOf<ProjectorDesk, typeof PROJECTOR_REQUESTS> &
  RepliesOf<ReplayDesk, typeof REPLAY_REQUESTS>;

/** Those that the host answers itself. */
const OWN_REQUESTS = {
  preferences: nothing,
  prefer: settingsSchema.omit({ habits: true, window: true }).partial(),
  scenarios: nothing,
  /** The file that the command line, the system or the list of recent files has named. */
  launched: nothing,
  open: nothing,
  past: nothing,
  resume: keptName,
  discard: keptName,
  start: z.strictObject({
    scenario: index,
    seats: pair(z.enum(SEATS)),
    seed: index.optional(),
    houseRules: z.string().optional(),
  }),
  again: z.strictObject({ swap: z.boolean() }),
  choose: answer,
  waive: z.strictObject({ question, span: z.enum(SPANS) }),
  habit: z.strictObject({ kind: z.string().max(80), habit: z.enum(HABITS) }),
  undo: nothing,
  redo: nothing,
  /** True if the window will draw only the last scene. */
  proceed: z.boolean().optional(),
  odds: answer,
  unit: z.strictObject({ unit: index, moment: index }),
  ground: index,
  survey: z.strictObject({ inquiry: inquirySchema, moment: index }),
  report: nothing,
  save: z.strictObject({ rename: z.boolean() }),
  /** From a battle that was started in the editor, it leads back there. */
  leave: nothing,

  design: z.union([
    z.strictObject({ scenario: index }),
    z.strictObject({ draft }),
    z.strictObject({ recover: keptName }),
  ]),
  /** The scenario that last failed to open, if the editor could mend it. */
  mendable: nothing,
  tryOut: z.strictObject({ draft, seats: pair(z.enum(SEATS)) }),
  discardDraft: keptName,
  forget: index,
  keepRules: namedRules,
};

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** All that the window may ask of the main process. It never names a file: paths come from the system's dialogs. */
const REQUESTS: typeof OWN_REQUESTS & Merged<(typeof DESKS)[keyof typeof DESKS]> = Object.assign(
  {},
  OWN_REQUESTS,
  ...Object.values(DESKS),
);

export interface Preferences {
  settings: Settings;
  language: Language;
}

export interface Past {
  results: PastResult[];
  unfinished: Unfinished[];
  own: OwnScenario[];
  drafts: Recoverable[];
  houseRules: NamedRules[];
}

export type OpenedFile = { warnings: string[] } & (
  | { listing: Listing }
  | { opening: Opening }
  | { design: Design; trial?: Opening }
);

/** Null or false where the user cancelled a dialog. */
interface Replies extends DeskReplies {
  preferences: Preferences;
  prefer: Preferences;
  scenarios: Listing[];
  launched: OpenedFile | null;
  open: OpenedFile | null;
  start: Opening;
  again: Opening | null;
  past: Past;
  resume: OpenedFile | null;
  discard: Past;
  choose: Outcome;
  waive: Outcome;
  habit: StandingAnswers;
  undo: Outcome;
  redo: Outcome;
  /** Null if the window was given another update, or left the battle, while the computer thought. */
  proceed: Update | null;
  odds: Odds | null;
  unit: UnitReport | null;
  ground: Fact[];
  survey: Findings | null;
  /** Null until the battle is over. */
  report: Report | null;
  /** The name that it was saved under. */
  save: string | null;
  leave: boolean;
  outfits: Outfit[];
  design: Design | null;
  mendable: number | null;
  review: Review & Standing;
  saveDraft: Standing | null;
  tryOut: Opening;
  discardDraft: Past;
  forget: Past;
  keepRules: Past;
  myUnits: Pattern[];
  keepUnit: Pattern[];
  dropUnit: Pattern[];
}

export type Request = keyof typeof REQUESTS;
export type Input<Name extends Request> = z.output<(typeof REQUESTS)[Name]>;
export type Reply<Name extends Request> = Replies[Name];
type Answers<Some extends Request> = { [Name in Some]: (input: Input<Name>) => Reply<Name> | Promise<Reply<Name>> };
type Desks = { [Desk in keyof typeof DESKS]: Answers<keyof (typeof DESKS)[Desk] & Request> };
export type Api = Answers<keyof typeof OWN_REQUESTS> &
  Desks & {
    readonly thinking: Pick<ThinkingDesk, 'attend'>;
    /** What has gone wrong on the side since it was last asked, in the user's words. */
    troubles(): string[];
    explain(error: unknown): string;
  };

/** A failure crosses as data, because Electron would wrap a thrown error's message in its own. */
export type Envelope<T> = { value: T; troubles?: string[] } | { error: string };

/** A key that was pressed in the projector's window. */
export const pressSchema = z.strictObject({ key: z.string().max(40), code: z.string().max(40) });

/** What the main process tells a window unasked: the projector what to show, and the presenter what was done there. */
export interface News {
  projection?: Partial<Projection>;
  press?: z.output<typeof pressSchema>;
  projectorClosed?: true;
  /** Another copy of the app has given way to this one, or there is a file to ask for with `launched`. */
  summons?: 'copy' | 'file';
}

/** Checks a message from the window and has it answered. */
export async function dispatch(api: Api, name: unknown, input: unknown): Promise<Envelope<unknown>> {
  if (typeof name !== 'string' || !Object.hasOwn(REQUESTS, name))
    return { error: 'The window made an unknown request.' };
  const read = REQUESTS[name as Request].safeParse(input);
  if (!read.success) return { error: `The window's request "${name}" is malformed: ${z.prettifyError(read.error)}` };
  try {
    const desk = (Object.keys(DESKS) as (keyof Desks)[]).find((one) => name in DESKS[one]);
    const answerer = (desk ? api[desk] : api) as Answers<Request>;
    const value = await answerer[name as Request](read.data as never);
    api.thinking.attend();
    const troubles = api.troubles();
    return { value, ...(troubles.length > 0 && { troubles }) };
  } catch (error) {
    return { error: api.explain(error) };
  }
}
