import type { ComponentChildren } from 'preact';
import { SIDES, type Side } from '../../../src/board/basics.ts';
import { inColour } from '../../common/backdrop.ts';
import { ui, written } from '../../texts/index.ts';
import { useBattle } from '../context.ts';

/** Who would win now and why, and who has acted. */
export function Score() {
  const { table, scene, words } = useBattle();
  const { leader, grade } = scene.standing;
  const ifOver =
    leader === null ? ui('standing.level') : words.say({ key: 'standing.leads', side: leader, values: { grade } });
  return (
    <section class="score" aria-label={ui('standing.label')}>
      <p class="verdict" title={ui('standing.margins', table.playbill.margins)}>
        {scene.ending ? words.say(scene.ending.verdict) : ifOver}
      </p>
      {SIDES.map((side) => (
        <SideScore key={side} side={side}>
          <Roster side={side} />
        </SideScore>
      ))}
    </section>
  );
}

export function SideScore({ side, children }: { side: Side; children: ComponentChildren }) {
  const { table, scene, words } = useBattle();
  const { name } = table.playbill.sides[side];
  const colour = table.backdrop.colours[side];
  const lines = scene.standing.lines.filter((line) => line.side === side);
  return (
    <div class="side-score" style={inColour(colour)}>
      <h2>
        <span>{written(name)}</span>
        <b title={ui('standing.points', { points: scene.standing.points[side] })}>{scene.standing.points[side]}</b>
      </h2>
      <ul class="reasons">
        {lines.map(({ points, reason }) => (
          <li key={words.say(reason)}>
            <span>{words.say(reason)}</span>
            <b>{points}</b>
          </li>
        ))}
        {lines.length === 0 && <li class="faint">{ui('standing.nothing')}</li>}
      </ul>
      {children}
    </div>
  );
}

/** A chit for each unit: full while it has yet to act, hollow once it has, crossed when it is lost. */
function Roster({ side }: { side: Side }) {
  const { table, pointer, scene, words } = useBattle();
  const chits = [
    ...scene.counters.map((counter) => ({ ...counter, status: counter.spent ? 'spent' : 'ready' })),
    ...scene.gone.map((unit) => ({ ...unit, at: undefined, faceDown: false, status: unit.fate })),
  ];
  return (
    <div class="roster">
      {chits
        .filter((chit) => chit.side === side)
        .map(({ id, at, faceDown, status }) => {
          const label = ui(`roster.${status}`, { name: words.unit(faceDown ? -1 : id) });
          const select = () => {
            pointer.back();
            pointer.select(id);
            if (at !== undefined) void table.map?.bringIntoView(at, 200);
          };
          return (
            <button
              type="button"
              key={id}
              data-status={status}
              aria-label={label}
              title={label}
              aria-pressed={pointer.selected.value === id}
              disabled={at === undefined}
              onClick={select}
            />
          );
        })}
    </div>
  );
}
