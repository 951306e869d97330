import { batch } from '@preact/signals';
import { GOLD, RED } from '../../../src/art/drawing/colours.ts';
import type { Shape } from '../../../src/art/drawing/shapes.ts';
import { areaMark, labels, middleOfPlace, type Tag } from '../../../src/art/overlays/plans.ts';
import type { Path } from '../../../src/board/problems.ts';
import { appendAt, type Draft, rewrite, setAt, startsWith, valueAt } from '../../../src/scenario/edit/draft.ts';
import { reassigned } from '../../../src/scenario/edit/forces.ts';
import { spacesIn } from '../../../src/scenario/edit/reading.ts';
import { forgotten, renamed } from '../../../src/scenario/edit/references.ts';
import { rosterIn } from '../../../src/scenario/edit/roster.ts';
import { EFFECTS, freshEffect, withTrigger } from '../../../src/scenario/edit/script.ts';
import type { EffectFile, TriggerFile } from '../../../src/scenario/schema.ts';
import { BackButton, IconButton } from '../../controls/buttons.tsx';
import { ActionMenu } from '../../controls/choices.tsx';
import { Section } from '../../controls/fields.tsx';
import { remark } from '../../notices.ts';
import { ui } from '../../texts/index.ts';
import type { Bench } from '../bench.ts';
import { useBench, useSketch, useTool } from '../context.ts';
import { Flaws } from '../fields/bound.tsx';
import { Card } from '../fields/card.tsx';
import { Key } from '../fields/words.tsx';
import { standsIn } from '../forces/selecting.ts';
import { dragWaypoint, drawPlan } from '../plans/drawing.ts';
import { Condition } from './condition.tsx';
import { Effect, sideOfEffect } from './effect.tsx';
import { conditionInWords } from './summary.ts';

const MOST_TRIGGERS = 1000;

/** Removes a trigger or an effect. The units that it would have brought are not lost with it: they start on the map. */
function remove(bench: Bench, path: Path): void {
  const ids = rosterIn(bench.whole.peek()).flatMap((one) => (startsWith(one.path, path) ? one.unit.id : []));
  const rescued = (draft: Draft) => {
    const { sides } = reassigned(draft, ids, { trigger: null });
    const { id } = valueAt(draft, path) as { id?: string };
    const rest = setAt({ ...draft, sides }, path, undefined);
    return id === undefined ? rest : forgotten(rest, 'trigger', id);
  };
  bench.editWhole(rescued);
  if (ids.length > 0) remark(ui('triggers.rescued', { count: ids.length }));
}

const plansOf = (trigger: TriggerFile | undefined, index: number) =>
  (trigger?.effects ?? []).flatMap((effect, order) =>
    effect.do === 'plan' ? [{ effect, path: ['triggers', index, 'effects', order, 'plan'] }] : [],
  );

/** The places that a trigger watches, those that it acts on, and the plans that it gives. */
function triggerOnMap(bench: Bench, index: number, faint: boolean): { under: Shape[]; over: Shape[]; tags: Tag[] } {
  const [draft, board] = [bench.draft.value, bench.board.value];
  const trigger = draft.triggers[index];
  const [under, over]: [Shape[], Shape[]] = [[], []];
  const tags: Tag[] = [];
  rewrite(trigger, (value, path) => {
    const watched = path[0] === 'when' && path.at(-1) === 'in';
    const spaces = watched || (path.length === 3 && path[2] === 'at') ? spacesIn(board, String(value)) : [];
    const words = faint || watched ? (trigger?.id ?? '') : ui(`do.${valueAt(trigger, [...path.slice(0, 2), 'do'])}`);
    under.push(...areaMark(board, spaces, watched ? GOLD : RED, faint));
    if (spaces.length > 0) tags.push({ words, at: middleOfPlace(board, spaces), colour: watched ? GOLD : RED });
    return value;
  });
  for (const { effect, path } of plansOf(trigger, index)) {
    const side = sideOfEffect(draft, effect);
    const starts = standsIn(bench).filter((one) => effect.units?.includes(one.unit.id) ?? one.side === side);
    const plan = drawPlan(bench, { path, starts, colour: bench.colours.value[side] }, faint);
    under.push(...plan.under);
    over.push(...plan.over);
  }
  return { under, over, tags };
}

function TriggerForm({ trigger, index }: { trigger: TriggerFile; index: number }) {
  const bench = useBench();
  const path = ['triggers', index];
  const close = () => (bench.trigger.value = null);
  const add = (kind: EffectFile['do']) =>
    bench.edit((draft) => appendAt(draft, [...path, 'effects'], freshEffect(draft, kind)));
  return (
    <>
      <div class="selection-bar">
        <BackButton to={ui('triggers.all')} onClick={close} />
        <IconButton
          label={ui('control.remove', { name: trigger.id })}
          icon="bin"
          onClick={() =>
            batch(() => {
              close();
              remove(bench, path);
            })
          }
        />
      </div>
      <div class="form" data-path={path.join('.')}>
        <Key
          path={[...path, 'id']}
          label={ui('triggers.name')}
          taken={bench.draft.value.triggers.map(({ id }) => id)}
          onRename={(id) => bench.edit((draft) => renamed(draft, 'trigger', trigger.id, id), `id ${path}`)}
        />
        <Flaws path={path} deep={0} />
      </div>
      <Section title={ui('triggers.when')}>
        <Condition path={[...path, 'when']} planner={null} />
      </Section>
      <Section title={ui('triggers.then')}>
        {trigger.effects.map((effect, order) => (
          <Card
            key={`${order} ${effect.do}`}
            path={[...path, 'effects', order]}
            name={ui(`do.${effect.do}`)}
            title={ui(`do.${effect.do}`)}
            ordered
            onRemove={() => remove(bench, [...path, 'effects', order])}
          >
            <Effect path={[...path, 'effects', order]} />
          </Card>
        ))}
        <div class="form" data-path={[...path, 'effects'].join('.')}>
          <ActionMenu
            label={ui('triggers.addEffect')}
            among={EFFECTS.filter((kind) => kind !== 'reveal' || bench.outfit.hides)}
            called={(kind) => ui(`do.${kind}`)}
            onChoose={add}
          />
          <Flaws path={[...path, 'effects']} deep={0} />
        </div>
      </Section>
    </>
  );
}

export function TriggersPanel() {
  const bench = useBench();
  const { triggers } = bench.draft.value;
  const index = bench.trigger.value ?? -1;
  const open = triggers[index];
  const shown = () =>
    open ? [triggerOnMap(bench, index, false)] : triggers.map((_, each) => triggerOnMap(bench, each, true));
  useSketch('sketch', () => shown().flatMap(({ under }) => under), [bench.draft.value, index]);
  useSketch('handles', () => [...shown().flatMap(({ over }) => over), ...labels(shown().flatMap(({ tags }) => tags))], [
    bench.draft.value,
    index,
  ]);
  useTool({
    hint: ui('editor.panHint'),
    press: (spot) => plansOf(open, index).flatMap(({ path }) => dragWaypoint(bench, [path], spot) ?? [])[0],
  });
  if (open) return <TriggerForm key={index} trigger={open} index={index} />;
  const add = () =>
    batch(() => {
      bench.edit((draft) => withTrigger(draft, ui('triggers.fresh')));
      bench.trigger.value = triggers.length;
    });
  return (
    <Section title={ui('tab.triggers')} about={ui('triggers.about')}>
      <ul class="trigger-list">
        {triggers.map(({ id, when, effects }, each) => (
          <li key={each}>
            <button type="button" onClick={() => (bench.trigger.value = each)}>
              <b>{id}</b>
              <span>{conditionInWords(bench, when)}</span>
              <small>→ {effects.map((effect) => ui(`do.${effect.do}`)).join(' · ')}</small>
            </button>
          </li>
        ))}
      </ul>
      <button type="button" disabled={triggers.length >= MOST_TRIGGERS} onClick={add}>
        {ui('triggers.add')}
      </button>
    </Section>
  );
}
