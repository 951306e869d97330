import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Order, Proposal } from './surveyor.ts';

/** The latest map that has been made, and whether it is the one ordered. Work on an earlier order is given up. */
export function useProposal(order: Order): { proposal?: Proposal; isReady: boolean } {
  const wanted = JSON.stringify(order);
  const made = useSignal<{ proposal: Proposal; order: string } | null>(null);
  const idle = useRef<Worker | null>(null);
  useEffect(() => {
    const worker = idle.current ?? new Worker(new URL('./surveyor.ts', import.meta.url), { type: 'module' });
    idle.current = null;
    worker.onmessage = ({ data }: MessageEvent<Proposal>) => {
      idle.current = worker;
      made.value = { proposal: data, order: wanted };
    };
    worker.postMessage(order);
    return () => {
      if (idle.current !== worker) worker.terminate();
    };
  }, [wanted]);
  useEffect(() => () => idle.current?.terminate(), []);
  return { proposal: made.value?.proposal, isReady: made.value?.order === wanted };
}
