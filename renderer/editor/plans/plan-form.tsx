import { useContext } from 'preact/hooks';
import type { Side } from '../../../src/board/basics.ts';
import type { Path } from '../../../src/board/problems.ts';
import type { Posture } from '../../../src/engine/script/script.ts';
import { setAt } from '../../../src/scenario/edit/draft.ts';
import { freshCondition, freshStage } from '../../../src/scenario/edit/script.ts';
import type { StageFile } from '../../../src/scenario/script-schema.ts';
import { ActionMenu } from '../../controls/choices.tsx';
import { Toggle } from '../../controls/fields.tsx';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { Choose, Echo, Flaws, useValue, Whole } from '../fields/bound.tsx';
import { Card } from '../fields/card.tsx';
import { Places, useBorrowing } from '../fields/places.tsx';
import { Units } from '../fields/units.tsx';
import { Condition } from '../triggers/condition.tsx';
import { routeTool } from './drawing.ts';

/** What each posture has a use for. A `goal` may be left out unless it is `needed`. */
const USES: Record<Posture, { goal?: 'needed' | 'optional'; within?: true; wards?: true }> = {
  hold: { goal: 'optional' },
  advance: { goal: 'needed' },
  assault: { goal: 'optional' },
  ambush: { goal: 'optional', within: true },
  support: { wards: true },
  withdraw: { goal: 'optional' },
  exit: { goal: 'optional' },
};
const POSTURES = Object.keys(USES) as Posture[];

function Stage({ plan, index, side }: { plan: Path; index: number; side: Side }) {
  const bench = useBench();
  const path = [...plan, index];
  const [stage, set] = useValue<StageFile>(path);
  const [stages, setStages] = useValue<StageFile[]>(plan);
  const plans = useContext(Echo)(plan);
  const owner = `route ${path.join('.')}`;
  const drawing = useBorrowing(owner);
  const { goal, within, wards } = USES[stage.do];
  const next = stages[index + 1];
  const goesOn = (stage.do === 'advance' || stage.do === 'assault') && stage.at !== undefined && (!next || next.when);
  const stay = () => setStages(stages.toSpliced(index + 1, 0, { ...freshStage('hold'), at: stage.at }));
  const name = ui('stage.name', { number: index + 1 });
  const wait = (on: boolean) =>
    set(setAt(stage, ['when'], on ? freshCondition(bench.draft.value, 'turn', side) : undefined));
  // A plan starts at once, so what comes to be first can wait for nothing.
  const remove = () => setStages(setAt(stages.toSpliced(index, 1), [0, 'when'], undefined));
  return (
    <Card path={path} name={name} title={name} ordered={index > 1 || !stage.when} onRemove={remove}>
      {(index > 0 || stage.when) && <Toggle label={ui('stage.waits')} on={stage.when !== undefined} onChange={wait} />}
      {stage.when && <Condition path={[...path, 'when']} planner={side} />}
      <Choose
        path={[...path, 'do']}
        label={ui('stage.do')}
        among={POSTURES}
        called={(posture) => ui(`posture.${posture}`)}
      />
      <p class="about">{ui(`posture.${stage.do}.is`)}</p>
      {stage.via.map((_, step) => (
        <Places
          single
          key={step}
          path={[...path, 'via', step]}
          label={ui('stage.via', { number: step + 1 })}
          onRemove={() => set(setAt(stage, ['via', step], undefined))}
        />
      ))}
      {(goal || stage.at !== undefined) && (
        <Places
          single
          path={[...path, 'at']}
          label={ui('stage.at')}
          empty={ui(goal === 'optional' ? `posture.${stage.do}.nowhere` : 'places.pick')}
        />
      )}
      {(wards || stage.units.length > 0) && <Units path={[...path, 'units']} label={ui('stage.units')} side={side} />}
      {within && (
        <Whole path={[...path, 'within']} label={ui(`stage.within.${bench.outfit.scale}`)} least={1} most={999} />
      )}
      {goal && (
        <button
          type="button"
          aria-pressed={drawing}
          onClick={() => (drawing ? bench.hand.drop() : bench.hand.borrow(routeTool(bench, plans, index, owner)))}
        >
          {ui('stage.draw')}
        </button>
      )}
      {goesOn && (
        <>
          <p class="about">{ui('stage.goesOn')}</p>
          <button type="button" onClick={stay}>
            {ui('stage.stay')}
          </button>
        </>
      )}
    </Card>
  );
}

export function PlanForm({ path, side }: { path: Path; side: Side }) {
  const bench = useBench();
  const [stages, set] = useValue<StageFile[]>(path);
  const plans = useContext(Echo)(path);
  const add = (posture: Posture) => {
    set([...stages, freshStage(posture)]);
    if (posture === 'advance')
      bench.hand.borrow(routeTool(bench, plans, stages.length, `route ${[...path, stages.length].join('.')}`));
  };
  return (
    <div class="form" data-path={path.join('.')}>
      <Flaws path={path} deep={0} />
      {stages.length === 0 && <p class="about">{ui('plans.without')}</p>}
      {stages.map((_, index) => (
        <Stage key={index} plan={path} {...{ index, side }} />
      ))}
      <ActionMenu
        label={ui(stages.length === 0 ? 'stage.first' : 'stage.next')}
        among={POSTURES}
        called={(posture) => ui(`posture.${posture}`)}
        onChoose={add}
      />
    </div>
  );
}
