import type { Space } from '../../src/board/board.ts';
import type { ObstacleKind } from '../../src/board/map.ts';
import type { Works } from '../../src/engine/umpire/rulings.ts';
import type { Docket } from '../../src/match/docket.ts';
import { useBattle } from '../battle/context.ts';
import { inColour } from '../common/backdrop.ts';
import { IconButton } from '../controls/buttons.tsx';
import { Menu } from '../controls/choices.tsx';
import { Section, Toggle } from '../controls/fields.tsx';
import { ui, written } from '../texts/index.ts';
import { worksOf } from './add-tab.tsx';
import { ErrandButton, UnitMenu } from './controls.tsx';
import { UnitForm } from './unit-form.tsx';

export function UnitsTab({ docket }: { docket: Docket }) {
  const { umpire, scene } = useBattle();
  const unit = docket.units[umpire.unit.value ?? -1];
  const counter = scene.counters.find(({ id }) => id === unit?.id);
  const place = counter?.at ?? umpire.place.value;
  return (
    <>
      {unit && counter ? (
        <UnitForm key={unit.id} {...{ unit, counter, docket }} />
      ) : (
        <UnitMenu label={ui('umpire.unit')} which="unit" />
      )}
      {place !== null && <Obstacles at={place} kinds={docket.obstacles} />}
      {!unit && <Absent docket={docket} />}
    </>
  );
}

function Obstacles({ at, kinds }: { at: Space; kinds: ObstacleKind[] }) {
  const { umpire, table, scene, words } = useBattle();
  const here = scene.obstacles.filter(({ hex }) => table.backdrop.board.spaceOf(hex) === at);
  const all = new Map(here.map(({ kind, side, secret }) => [[kind, side, secret].join(), { kind, at, side, secret }]));
  if (all.size === 0) return null;
  const replace = (clear: Works, lay?: Works) => umpire.rule({ do: 'obstacle', clear, lay });
  return (
    <Section title={ui('umpire.obstaclesIn', { place: words.place(at) })}>
      {[...all].map(([key, works]) => {
        const name = words.word(`obstacle.${works.kind}`);
        return (
          <div key={key} class="works">
            <Menu
              label={works.side === null ? ui('umpire.obstacle') : written(table.playbill.sides[works.side].name)}
              among={[...new Set([works.kind, ...kinds])]}
              chosen={works.kind}
              called={(kind) => words.word(`obstacle.${kind}`)}
              onChoose={(kind) => replace(works, worksOf(kind, at, works.side ?? umpire.side.value))}
            />
            {works.side !== null && (
              <Toggle
                label={ui('umpire.secret')}
                on={works.secret}
                onChange={(secret) => replace(works, { ...works, secret })}
              />
            )}
            <ErrandButton
              owner={`shift ${key}`}
              hint={ui('umpire.hint.place', { name })}
              at={({ space }) => ({ do: 'obstacle', clear: works, lay: { ...works, at: space } })}
            >
              {ui('umpire.move')}
            </ErrandButton>
            <IconButton label={ui('umpire.clear', { name })} icon="bin" onClick={() => replace(works)} />
          </div>
        );
      })}
    </Section>
  );
}

function Absent({ docket }: { docket: Docket }) {
  const { table, words } = useBattle();
  const absent = docket.units.filter(({ fate, dummy }) => fate !== 'present' && !dummy);
  if (absent.length === 0) return null;
  return (
    <Section title={ui('umpire.absent')}>
      <ul class="lines">
        {absent.map(({ id, side, fate }) => (
          <li key={id} style={inColour(table.backdrop.colours[side])}>
            <span>
              {words.unit(id)} <small>{ui(`umpire.fate.${fate}`)}</small>
            </span>
            <ErrandButton
              owner={`restore ${id}`}
              hint={ui('umpire.hint.place', { name: words.unit(id) })}
              at={({ space }) => ({ do: 'restore', unit: id, at: space })}
            >
              {ui('umpire.restore')} <span class="unseen">{words.unit(id)}</span>
            </ErrandButton>
          </li>
        ))}
      </ul>
    </Section>
  );
}
