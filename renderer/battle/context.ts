import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Ink } from '../club/ink.ts';
import type { Reel } from '../replay/reel.ts';
import type { Umpire } from '../umpire/umpire.ts';
import type { Adviser } from './help/adviser.ts';
import type { Coach } from './help/coach.ts';
import type { Cursor } from './input/cursor.ts';
import type { Pointer } from './input/pointer.ts';
import type { Lens } from './survey/lens.ts';
import type { Table } from './table/table.ts';

/** All that the parts of the battle screen share. */
export interface Battle {
  table: Table;
  pointer: Pointer;
  lens: Lens;
  cursor: Cursor;
  coach: Coach;
  adviser: Adviser;
  ink: Ink;
  umpire: Umpire;
  /** Null unless it is a replay or a lesson. */
  reel: Reel | null;
  dialog: Signal<'briefing' | 'concede' | null>;
}

export const BattleContext = createContext<Battle | null>(null);

/** The battle on screen, with its present scene and words. A component that calls this is redrawn when they change. */
export function useBattle() {
  const battle = useContext(BattleContext);
  if (!battle) throw new Error('There is no battle on screen');
  return { ...battle, scene: battle.table.scene.value, words: battle.table.words.value };
}

/** The reply to a request, made again whenever `key` changes; undefined until it comes. */
export function useReply<T>(key: unknown, request: () => Promise<T> | null): T | undefined {
  const [reply, setReply] = useState<{ key: unknown; value: T }>();
  useEffect(() => {
    let wanted = true;
    void request()?.then((value) => wanted && setReply({ key, value }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return reply && reply.key === key ? reply.value : undefined;
}
