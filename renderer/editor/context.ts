import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect } from 'preact/hooks';
import type { Sketch } from '../map/types.ts';
import type { Bench } from './bench.ts';
import type { Tool } from './hand.ts';

export const BenchContext = createContext<Bench | null>(null);

export function useBench(): Bench {
  const bench = useContext(BenchContext);
  if (!bench) throw new Error('No scenario is being edited.');
  return bench;
}

/** Gives the pointer a tool for as long as the component is shown. A drag keeps the tool that it began with. */
export function useTool(tool: Tool): void {
  const { usual } = useBench().hand;
  useLayoutEffect(() => {
    usual.value = tool;
    return () => {
      if (usual.peek() === tool) usual.value = null;
    };
  });
}

/** Draws on the map for as long as the component is shown, and again whenever one of `inputs` changes. */
export function useSketch(layer: 'sketch' | 'handles', draw: () => Sketch, inputs: readonly unknown[]): void {
  const bench = useBench();
  const [map, board] = [bench.hand.map.value, bench.board.value];
  useEffect(() => {
    map?.setSketch(layer, draw());
    return () => map?.setSketch(layer, []);
  }, [map, board, bench.words.value, bench.colours.value.join(), ...inputs]);
}
