import { z } from 'zod';
import { AIDS_REQUESTS } from '../desks/aids.ts';
import { CLUB_REQUESTS } from '../desks/club.ts';
import { EXCHANGE_REQUESTS } from '../desks/exchange.ts';
import { FILE_REQUESTS } from '../desks/files.ts';
import { HOME_REQUESTS } from '../desks/home.ts';
import { LAB_REQUESTS } from '../desks/lab.ts';
import { PLAY_REQUESTS } from '../desks/play.ts';
import { PROJECTOR_REQUESTS, type Projection } from '../desks/projector.ts';
import { REPLAY_REQUESTS } from '../desks/replays.ts';
import { THINKING_REQUESTS } from '../desks/thinking.ts';
import { UMPIRE_REQUESTS } from '../desks/umpire.ts';
import { WORKSHOP_REQUESTS } from '../desks/workshop.ts';
import type { Host } from './host.ts';

/** Each group of requests, under the name of the host's desk that answers it. */
const DESKS = {
  home: HOME_REQUESTS,
  files: FILE_REQUESTS,
  play: PLAY_REQUESTS,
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
type Desk = keyof typeof DESKS;

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** All that the window may ask of the main process. It never names a file: paths come from the system's dialogs. */
const REQUESTS: Merged<(typeof DESKS)[Desk]> = Object.assign({}, ...Object.values(DESKS));

export type Request = keyof typeof REQUESTS;
export type Input<Name extends Request> = z.output<(typeof REQUESTS)[Name]>;

type RequestAt<At extends Desk> = keyof (typeof DESKS)[At] & Request;
type Answers<Some extends Request> = { [Name in Some]: (input: Input<Name>) => unknown };
/** A host has a method for each request, at its desk. */
type Desks = { [At in Desk]: Answers<RequestAt<At>> };
type Methods = Merged<{ [At in Desk]: Pick<Host[At], RequestAt<At> & keyof Host[At]> }[Desk]>;
export type Reply<Name extends Request> = Awaited<ReturnType<Methods[Name]>>;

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
export async function dispatch(host: Host & Desks, name: unknown, input: unknown): Promise<Envelope<unknown>> {
  if (typeof name !== 'string' || !Object.hasOwn(REQUESTS, name))
    return { error: 'The window made an unknown request.' };
  const read = REQUESTS[name as Request].safeParse(input);
  if (!read.success) return { error: `The window's request "${name}" is malformed: ${z.prettifyError(read.error)}` };
  try {
    const desk = (Object.keys(DESKS) as Desk[]).find((one) => name in DESKS[one]) as Desk;
    const answerer = host[desk] as Desks[Desk] as Answers<Request>;
    const value = await answerer[name as Request](read.data as never);
    host.thinking.attend();
    const troubles = host.troubles();
    return { value, ...(troubles.length > 0 && { troubles }) };
  } catch (error) {
    return { error: host.explain(error) };
  }
}
