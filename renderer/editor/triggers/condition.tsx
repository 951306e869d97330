import type { Side } from '../../../src/board/basics.ts';
import type { Path } from '../../../src/board/problems.ts';
import { COMBINATIONS, freshCondition, SIMPLE_CONDITIONS } from '../../../src/scenario/edit/script.ts';
import type { ConditionFile } from '../../../src/scenario/script-schema.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { Choose, Flaws, useValue, Whole } from '../fields/bound.tsx';
import { Places } from '../fields/places.tsx';
import { SideChoice, Who } from '../fields/units.tsx';
import { objectiveName } from './summary.ts';

/** No more combinations are offered below this depth, which is far short of what a file may have. */
const DEEPEST = 5;

interface Props {
  path: Path;
  /** The side whose plan holds it; null in a trigger. */
  planner: Side | null;
  depth?: number;
  onRemove?(): void;
}

function Particulars({ path, planner, depth = 0 }: Props) {
  const bench = useBench();
  const draft = bench.draft.value;
  const [condition, set] = useValue<ConditionFile>(path);
  const at = (name: string) => ({ path: [...path, name], label: ui(`condition.${name}`) });
  const who = <Who path={path} inPlan={planner !== null} />;
  const count = <Whole {...at('count')} least={1} most={2000} />;
  switch (condition.is) {
    case 'turn':
      return <Whole {...at('from')} least={1} most={999} />;
    case 'present':
      return (
        <>
          {who}
          <Places {...at('in')} />
          {count}
        </>
      );
    case 'lost':
    case 'exited':
    case 'shaken':
      return (
        <>
          {who}
          {count}
        </>
      );
    case 'near':
      return (
        <>
          {who}
          <Whole path={[...path, 'within']} label={ui(`stage.within.${bench.outfit.scale}`)} least={1} most={999} />
        </>
      );
    case 'held':
      return (
        <>
          <Choose
            {...at('objective')}
            among={draft.victory.objectives.map(({ id }) => id)}
            called={(id) => objectiveName(bench, id)}
          />
          <SideChoice {...at('side')} />
        </>
      );
    case 'fired':
      return <Choose {...at('trigger')} among={draft.triggers.map(({ id }) => id)} called={String} />;
    case 'chance':
      return <Whole {...at('percent')} least={0} most={100} />;
    case 'not':
      return (
        <Condition path={[...path, 'of']} planner={planner} depth={depth + 1} onRemove={() => set(condition.of)} />
      );
    case 'all':
    case 'any': {
      const without = (index: number) => {
        const of = condition.of.toSpliced(index, 1);
        set(of.length > 1 ? { ...condition, of } : (of[0] ?? condition.of[0]));
      };
      return (
        <>
          {condition.of.map((_, index) => (
            <Condition
              key={index}
              path={[...path, 'of', index]}
              planner={planner}
              depth={depth + 1}
              onRemove={() => without(index)}
            />
          ))}
        </>
      );
    }
  }
}

export function Condition(props: Props) {
  const { path, planner, depth = 0, onRemove } = props;
  const draft = useBench().draft.value;
  const [condition, set] = useValue<ConditionFile>(path);
  const join = (is: 'all' | 'any') => {
    const parts = condition.is === is ? condition.of : [condition];
    set({ is, of: [...parts, freshCondition(draft, 'chance', planner)] });
  };
  const joins = (['all', 'any'] as const).filter(
    (is) => (depth === 0 && !COMBINATIONS.includes(condition.is)) || condition.is === is,
  );
  return (
    <div class="condition" data-path={path.join('.')}>
      <header>
        <Choose
          path={[...path, 'is']}
          label={ui('condition.is')}
          among={
            depth < DEEPEST || COMBINATIONS.includes(condition.is)
              ? [...SIMPLE_CONDITIONS, ...COMBINATIONS]
              : SIMPLE_CONDITIONS
          }
          called={(is) => ui(`is.${is}`)}
          onChoose={(is) => set(freshCondition(draft, is, planner, condition))}
        />
        {onRemove && <IconButton label={ui('condition.remove')} icon="cross" onClick={onRemove} />}
      </header>
      <Flaws path={path} deep={0} />
      <Particulars {...props} />
      {joins.length > 0 && (
        <div class="buttons">
          {joins.map((is) => (
            <button type="button" key={is} onClick={() => join(is)}>
              {ui(`condition.${is}`)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
