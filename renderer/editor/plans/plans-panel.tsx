import type { Path } from '../../../src/board/problems.ts';
import { changeUnits } from '../../../src/scenario/edit/forces.ts';
import { type Enrolled, troopsUnder } from '../../../src/scenario/edit/roster.ts';
import { Section } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import { useBench, useSketch, useTool } from '../context.ts';
import { Echo } from '../fields/bound.tsx';
import { placesInWords } from '../fields/places.tsx';
import { unitName } from '../fields/units.tsx';
import { Roster, SelectionHeader, SideSwitch } from '../forces/roster.tsx';
import { grasp, lasso, select, selectedIn, standsIn } from '../forces/selecting.ts';
import { SetUps } from '../forces/set-ups.tsx';
import { deselecting } from '../forces/tools.ts';
import type { Tool } from '../hand.ts';
import { dragWaypoint, drawPlan, drawRoute } from './drawing.ts';
import { PlanForm } from './plan-form.tsx';

const planOf = ({ path }: Enrolled): Path => [...path, 'plan'];
const isLikeFirst = (one: Enrolled, [first]: readonly Enrolled[]) =>
  JSON.stringify(one.unit.plan) === JSON.stringify(first?.unit.plan);
/** The plans of the selected units that are the same as the first one's, and so are changed with it. */
const sharedPlans = (units: readonly Enrolled[]) => units.filter((one) => isLikeFirst(one, units)).map(planOf);

/** An arrow that is drawn for a commander is for his troops. */
const troopsOf = ({ draft, outfit }: Bench, units: readonly Enrolled[]) => [
  ...new Set(units.flatMap((one) => troopsUnder(draft.value, one, outfit.unitFields))),
];
const selectAll = ({ selection }: Bench, units: readonly Enrolled[]) =>
  (selection.value = units.map(({ unit }) => unit.id));

const planner = (bench: Bench): Tool => ({
  hint: ui('plans.hint'),
  ...deselecting(bench),
  commands: {
    remove: () => bench.edit((draft) => changeUnits(draft, bench.selection.peek(), (unit) => ({ ...unit, plan: [] }))),
  },
  press(spot) {
    const chosen = selectedIn(bench);
    const waypoint = chosen.length > 0 && !spot.shift && dragWaypoint(bench, sharedPlans(chosen), spot);
    if (waypoint) return waypoint;
    const found = grasp(bench, spot);
    if (!found) return spot.shift ? lasso(bench, spot) : undefined;
    const troops = troopsOf(bench, [found, ...selectedIn(bench)]);
    const route = drawRoute(bench, troops.map(planOf), 0, spot);
    return {
      move(next) {
        selectAll(bench, troops);
        route.move?.(next);
      },
      release: (last, moved) => (moved ? route.release?.(last, moved) : spot.shift || select(bench, found, false)),
    };
  },
});

/** The plans of the side in hand, with those of the selected units in bold. */
function plansOnMap(bench: Bench) {
  const [side, selection] = [bench.side.value, bench.selection.value];
  const drawn = standsIn(bench)
    .filter((stand) => stand.side === side)
    .map((stand) => ({ stand, faint: !selection.includes(stand.unit.id) }))
    .sort((a, b) => Number(b.faint) - Number(a.faint))
    .map(({ stand, faint }) =>
      drawPlan(bench, { path: planOf(stand), starts: [stand], colour: bench.colours.value[side] }, faint),
    );
  return { under: drawn.flatMap(({ under }) => under), over: drawn.flatMap(({ over }) => over) };
}

function Plan({ units }: { units: [Enrolled, ...Enrolled[]] }) {
  const bench = useBench();
  const [first] = units;
  const [own, plans] = [planOf(first), sharedPlans(units)];
  const echo = (given: Path) => plans.map((plan) => [...plan, ...given.slice(own.length)]);
  const troops = troopsOf(bench, units);
  const share = () =>
    bench.edit((draft) => changeUnits(draft, bench.selection.value, (unit) => ({ ...unit, plan: first.unit.plan })));
  return (
    <>
      <SelectionHeader units={units} />
      <SetUps brief />
      {units.some((one) => !troops.includes(one)) && (
        <div class="form">
          <p class="about">{ui('plans.leader')}</p>
          <button type="button" onClick={() => selectAll(bench, troops)}>
            {ui('plans.troops')}
          </button>
        </div>
      )}
      {plans.length < units.length ? (
        <Section title={ui('plans.differ')} about={ui('plans.differ.about')}>
          <button type="button" onClick={share}>
            {ui('plans.share', { name: unitName(bench, first.unit.id) })}
          </button>
        </Section>
      ) : (
        <Echo.Provider value={echo}>
          <PlanForm key={first.unit.id} path={own} side={first.side} />
        </Echo.Provider>
      )}
    </>
  );
}

export function PlansPanel() {
  const bench = useBench();
  const inputs = [bench.draft.value, bench.side.value, bench.selection.value, bench.review.value];
  useTool(planner(bench));
  let drawn: ReturnType<typeof plansOnMap> | undefined;
  const plans = () => (drawn ??= plansOnMap(bench));
  useSketch('sketch', () => plans().under, inputs);
  useSketch('handles', () => plans().over, inputs);
  const [first, ...others] = selectedIn(bench);
  if (first) return <Plan units={[first, ...others]} />;
  const note = ({ unit }: Enrolled) =>
    unit.plan
      .map((stage) => `${ui(`posture.${stage.do}`)} ${placesInWords(bench, stage.at ?? '')}`.trim())
      .join(' → ') || ui('plans.none');
  return (
    <>
      <SideSwitch />
      <Section title={ui('tab.plans')} about={ui('plans.about')}>
        <SetUps />
        <Roster note={note} />
      </Section>
    </>
  );
}
