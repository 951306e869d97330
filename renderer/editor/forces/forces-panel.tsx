import { darker, PAPER } from '../../../src/art/drawing/colours.ts';
import { penOf } from '../../../src/art/drawing/pen.ts';
import type { Shape } from '../../../src/art/drawing/shapes.ts';
import { areaMark } from '../../../src/art/overlays/plans.ts';
import { SIDES } from '../../../src/board/basics.ts';
import { spacesIn } from '../../../src/scenario/edit/reading.ts';
import type { Enrolled } from '../../../src/scenario/edit/roster.ts';
import { Section } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import { useBench, useSketch, useTool } from '../context.ts';
import { placesInWords } from '../fields/places.tsx';
import { triggerName } from '../triggers/summary.ts';
import { Palette } from './palette.tsx';
import { priceInWords, priceOf, RunningTotal } from './prices.tsx';
import { Roster, SideSwitch } from './roster.tsx';
import { selectedIn, standsIn } from './selecting.ts';
import { SetUps } from './set-ups.tsx';
import { mover } from './tools.ts';
import { UnitForm } from './unit-form.tsx';

export const deploymentAreas = ({ draft, board, colours }: Bench, faint: boolean): Shape[] =>
  SIDES.flatMap((side) =>
    draft.value.sides[side].deployment.flatMap(({ at }) =>
      areaMark(board.value, spacesIn(board.value, at), colours.value[side], faint),
    ),
  );

/** A thread from each leader to each of his units. */
function chainOfCommand(bench: Bench): Shape[] {
  const field = bench.outfit.unitFields.find(({ names }) => names?.role === 'leader')?.name;
  const stands = new Map(standsIn(bench).map((stand) => [stand.unit.id, stand]));
  return SIDES.flatMap((side) => {
    const threads = penOf(stands.values(), (pen, stand) => {
      const leader = stand.side === side && stands.get(String(stand.unit[field ?? '']));
      if (leader) pen.line(leader, stand);
    });
    return [
      threads.shape({ stroke: PAPER, width: 6, alpha: 0.6 }),
      threads.shape({ stroke: darker(bench.colours.value[side], 0.3), width: 3 }),
    ];
  });
}

export function ForcesPanel() {
  const bench = useBench();
  const draft = bench.draft.value;
  useTool(mover(bench));
  useSketch('sketch', () => [...deploymentAreas(bench, true), ...chainOfCommand(bench)], [draft]);
  const [first, ...others] = selectedIn(bench);
  if (first) return <UnitForm units={[first, ...others]} />;
  const note = ({ unit, trigger }: Enrolled) => {
    const bringer = draft.triggers[trigger ?? -1];
    const facts = [
      priceInWords(priceOf(bench, 'units', unit.id)),
      placesInWords(bench, unit.at),
      (unit.hidden || unit.dummy) && ui('unit.hidden'),
      bringer && triggerName(bench, bringer),
    ];
    return facts.filter(Boolean).join(' · ');
  };
  return (
    <>
      <SideSwitch />
      <RunningTotal />
      <Palette />
      <Section title={ui('forces.roster')}>
        <SetUps />
        <Roster note={note} />
      </Section>
    </>
  );
}
