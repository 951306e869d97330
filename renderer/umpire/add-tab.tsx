import { useSignal } from '@preact/signals';
import { inLanguage, LANGUAGES, SIDES, type Side, type Text } from '../../src/board/basics.ts';
import type { Space } from '../../src/board/board.ts';
import type { ObstacleKind } from '../../src/board/map.ts';
import type { RulingTo, Works } from '../../src/engine/umpire/rulings.ts';
import type { Docket } from '../../src/match/docket.ts';
import type { Pattern } from '../../src/scenario/forms/outfit.ts';
import { useBattle, useReply } from '../battle/context.ts';
import { Picture } from '../common/picture.tsx';
import { SmallCounter } from '../common/small-counter.tsx';
import { Segments } from '../controls/choices.tsx';
import { Section, Toggle } from '../controls/fields.tsx';
import { obstacleSample } from '../editor/ground/samples.ts';
import { counterOf, nameOf } from '../editor/pieces.ts';
import { ask } from '../host.ts';
import { ui, written } from '../texts/index.ts';
import { ErrandButton } from './controls.tsx';

/** Traps are laid in secret, by a side. */
export const worksOf = (kind: ObstacleKind, at: Space, side: Side): Works =>
  kind === 'traps' ? { kind, at, side, secret: true } : { kind, at, side: null, secret: false };

/** Units of all kinds are numbered together, since a gap in one kind's numbers would tell what a marker is. */
const numbered = (name: Text, number: number): Text =>
  Object.fromEntries(LANGUAGES.map((language) => [language, `${inLanguage(name, language)} ${number}`]));

export function AddTab({ docket }: { docket: Docket }) {
  const { umpire, table, words } = useBattle();
  const { ruleset, palette, unitFields, hides } = umpire.outfit;
  const mine = useReply(ruleset, () => ask('myUnits', ruleset)) ?? [];
  const hidden = useSignal(false);
  const recruit = ({ unit }: Pattern, at: Space): RulingTo<'add'> => ({
    do: 'add',
    side: umpire.side.value,
    at,
    name: numbered(nameOf(unit), Object.keys(table.names.value).length + 1),
    symbol: unit.symbol,
    hidden: hidden.value || unit.hidden,
    dummy: unit.dummy,
    worth: unit.worth,
    traits: Object.fromEntries(unitFields.map(({ name }) => [name, Reflect.get(unit, name)])),
  });
  const shelf = (kind: string, patterns: Pattern[]) => (
    <ul class="palette">
      {patterns.map((pattern) => {
        const name = written(nameOf(pattern.unit));
        const counter = counterOf(pattern.unit, pattern.face);
        return (
          <li key={pattern.unit.id}>
            <ErrandButton
              owner={`${kind} ${pattern.unit.id}`}
              hint={ui('umpire.hint.add', { name })}
              repeats
              at={({ space }) => recruit(pattern, space)}
            >
              <SmallCounter counter={counter} colour={table.backdrop.colours[umpire.side.value]} />
              {name}
            </ErrandButton>
          </li>
        );
      })}
    </ul>
  );
  return (
    <>
      <div class="sides">
        <Segments
          colour={table.backdrop.colours[umpire.side.value]}
          label={ui('umpire.side')}
          among={SIDES}
          chosen={umpire.side.value}
          called={(side) => written(table.playbill.sides[side].name)}
          onChoose={(side) => (umpire.side.value = side)}
        />
        {hides && <Toggle label={ui('unit.hidden')} on={hidden.value} onChange={(on) => (hidden.value = on)} />}
      </div>
      {shelf('ready', palette)}
      {mine.length > 0 && <Section title={ui('mine.title')}>{shelf('mine', mine)}</Section>}
      <Section title={ui('umpire.obstacles')}>
        <ul class="palette">
          {docket.obstacles.map((kind) => {
            const name = words.word(`obstacle.${kind}`);
            return (
              <li key={kind}>
                <ErrandButton
                  owner={kind}
                  hint={ui('umpire.hint.add', { name })}
                  repeats
                  at={({ space }) => ({ do: 'obstacle', lay: worksOf(kind, space, umpire.side.value) })}
                >
                  <span class="counter-picture sample" aria-hidden="true">
                    <Picture
                      {...obstacleSample(kind, table.playbill.map.scenery ?? 'temperate')}
                      fit="cover"
                      label=""
                    />
                  </span>
                  {name}
                </ErrandButton>
              </li>
            );
          })}
        </ul>
      </Section>
    </>
  );
}
