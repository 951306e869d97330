import type { Command } from '../../src/texts/shortcuts.ts';
import type { Envelope, Input, News, Reply, Request } from '../host/api.ts';

/** How much of a dropped file shows that the page was given it. */
export const PROOF_BYTES = 65_536;

/** What the preload script gives the page. */
export interface Bridge {
  request<Name extends Request>(name: Name, input: Input<Name>): Promise<Envelope<Reply<Name>>>;
  /** Tells the main process where a dropped file lies, which the page never learns. */
  drop(file: Blob): Promise<void>;
  onMenu(listener: (command: Command) => void): void;
  onNews(listener: (news: News) => void): void;
  /** From the projector's window: it is ready to be told what to show, or a key was pressed in it. */
  tell(press?: News['press']): void;
}
