import type { Side } from '../../../src/board/basics.ts';
import { CELL_CODES } from '../../../src/board/map.ts';
import type { Path } from '../../../src/board/problems.ts';
import type { Strength } from '../../../src/engine/script/script.ts';
import { type Draft, setAt } from '../../../src/scenario/edit/draft.ts';
import { reassigned, seated } from '../../../src/scenario/edit/forces.ts';
import { enrolledAs, sideCalled } from '../../../src/scenario/edit/roster.ts';
import type { Field } from '../../../src/scenario/forms/forms.ts';
import type { EffectFile } from '../../../src/scenario/schema.ts';
import { IconButton } from '../../controls/buttons.tsx';
import { ActionMenu } from '../../controls/choices.tsx';
import { ui } from '../../texts/index.ts';
import { useBench } from '../context.ts';
import { Choose, Flaws, Row, Tick, useValue, Whole } from '../fields/bound.tsx';
import { Places } from '../fields/places.tsx';
import { RulesetField } from '../fields/ruleset-field.tsx';
import { SideChoice, UnitList, Who } from '../fields/units.tsx';
import { Words } from '../fields/words.tsx';
import { PlanForm } from '../plans/plan-form.tsx';

const STRENGTHS: Strength[] = ['light', 'medium', 'heavy'];

export const sideOfEffect = (draft: Draft, { side, units = [] }: { side?: string; units?: string[] }): Side =>
  side === undefined ? (enrolledAs(draft, units[0] ?? null)?.side ?? 0) : sideCalled(draft, side);

/** Its units are made on the map like any others, and then told to come later. */
function Reinforcements({ path }: { path: Path }) {
  const bench = useBench();
  const [{ side, units }] = useValue<EffectFile & { do: 'reinforce' }>(path);
  const toggle = (id: string) =>
    bench.editWhole((draft) => {
      const trigger = enrolledAs(draft, id)?.trigger === path[1] ? null : Number(path[1]);
      return seated(reassigned(draft, [id], { trigger }), bench.outfit.unitFields);
    });
  return (
    <>
      <SideChoice path={[...path, 'side']} label={ui('effect.side')} />
      <Row path={[...path, 'units']} class="units">
        <UnitList
          label={ui('who.units')}
          owner={path.join('.')}
          ids={units.map(({ id }) => id)}
          side={sideCalled(bench.draft.value, side)}
          onToggle={toggle}
        />
      </Row>
      <p class="about">{ui('effect.reinforce.about')}</p>
    </>
  );
}

/** The fields that a unit is given. */
function Traits({ path }: { path: Path }) {
  const { outfit, words } = useBench();
  const [traits, set] = useValue<Record<string, unknown>>(path);
  const unset = outfit.unitFields.filter(({ name }) => !(name in traits));
  const fieldCalled = (name: string) => unset.find((field) => field.name === name) as Field;
  return (
    <div class="form" data-path={path.join('.')}>
      {outfit.unitFields
        .filter(({ name }) => name in traits)
        .map((field) => (
          <div key={field.name} class="beside">
            <RulesetField field={field} within={path} />
            <IconButton
              label={ui('control.remove', { name: words.value.word(field.label) })}
              icon="cross"
              onClick={() => set(setAt(traits, [field.name], undefined))}
            />
          </div>
        ))}
      <ActionMenu
        label={ui('effect.set')}
        among={unset.map(({ name }) => name)}
        called={(name) => words.value.word(fieldCalled(name).label)}
        onChoose={(name) => set({ ...traits, [name]: fieldCalled(name).usual })}
      />
      <Flaws path={path} deep={0} />
    </div>
  );
}

export function Effect({ path }: { path: Path }) {
  const { draft, outfit, words } = useBench();
  const [effect] = useValue<EffectFile>(path);
  const at = (name: string) => ({ path: [...path, name], label: ui(`effect.${name}`) });
  const turns = <Whole {...at('turns')} least={1} most={999} empty={ui('effect.forGood')} />;
  const cellName = (code: string) => {
    const { terrain, material } = CELL_CODES.get(code) ?? {};
    return words.value.word(`terrain.${terrain}`) + (material ? ` (${ui(`effect.material.${material}`)})` : '');
  };
  switch (effect.do) {
    case 'reinforce':
      return <Reinforcements path={path} />;
    case 'message':
      return (
        <>
          <Words {...at('text')} lines={3} />
          <SideChoice path={[...path, 'side']} label={ui('effect.reader')} none={ui('effect.both')} />
        </>
      );
    case 'plan':
      return (
        <>
          <Who path={path} />
          <PlanForm path={[...path, 'plan']} side={sideOfEffect(draft.value, effect)} />
        </>
      );
    case 'change':
      return (
        <>
          <Who path={path} />
          <Traits path={[...path, 'set']} />
        </>
      );
    case 'reveal':
    case 'withdraw':
      return <Who path={path} />;
    case 'bombard':
      return (
        <>
          <Places {...at('at')} />
          <Choose {...at('strength')} among={STRENGTHS} called={(strength) => ui(`effect.strength.${strength}`)} />
        </>
      );
    case 'sight':
      return (
        <>
          <Whole path={[...path, 'range']} label={ui(`effect.range.${outfit.scale}`)} least={1} most={999} />
          {turns}
        </>
      );
    case 'smoke':
      return (
        <>
          <Places {...at('at')} />
          {turns}
        </>
      );
    case 'terrain':
      return (
        <>
          <Places {...at('at')} />
          <Choose {...at('to')} among={[...CELL_CODES.keys()]} called={cellName} />
          <Tick {...at('cutsRoads')} />
        </>
      );
    case 'score':
      return (
        <>
          <SideChoice {...at('side')} />
          <Whole {...at('points')} least={-9999} most={9999} />
          <Words {...at('reason')} />
        </>
      );
    case 'end':
      return (
        <>
          <SideChoice {...at('winner')} none={ui('result.draw')} />
          <Words {...at('reason')} />
        </>
      );
  }
}
