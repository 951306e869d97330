import { signal } from '@preact/signals';
import type { Input, Reply, Request } from '../electron/host/api.ts';
import type { Bridge } from '../electron/shell/bridge.ts';

declare global {
  interface Window {
    sandtable: Bridge;
  }
}

/** What the main process has had trouble with on the side, until the user has read it. */
export const troubles = signal<string[]>([]);

/** Asks the main process. A failure there is thrown here, with the message meant for the user. */
export async function ask<Name extends Request>(
  name: Name,
  ...[input]: Input<Name> extends undefined ? [] : [Input<Name>]
): Promise<Reply<Name>> {
  const reply = await window.sandtable.request(name, input as Input<Name>);
  if ('error' in reply) throw new Error(reply.error);
  if (reply.troubles) troubles.value = [...troubles.value, ...reply.troubles];
  return reply.value;
}
