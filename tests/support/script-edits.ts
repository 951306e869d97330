import fc from 'fast-check';
import { Board } from '../../src/board/board.ts';
import { POSTURES } from '../../src/engine/script/script.ts';
import { intoAlternative, withAlternative } from '../../src/scenario/edit/alternatives.ts';
import { appendAt, setAt } from '../../src/scenario/edit/draft.ts';
import { duplicated, movedUnits, reassigned, seated, turnedUnits, withUnit } from '../../src/scenario/edit/forces.ts';
import { groundIn, placesOf, spacesIn } from '../../src/scenario/edit/reading.ts';
import { renamed, withoutUnits } from '../../src/scenario/edit/references.ts';
import { rosterIn } from '../../src/scenario/edit/roster.ts';
import {
  COMBINATIONS,
  EFFECTS,
  freshCondition,
  freshEffect,
  freshStage,
  routed,
  SIMPLE_CONDITIONS,
  withTrigger,
} from '../../src/scenario/edit/script.ts';
import type { Outfit } from '../../src/scenario/forms/outfit.ts';
import { edits } from './ground-edits.ts';

const pick = fc.noBias(fc.nat(99_999));
const picks = fc.array(pick, { minLength: 1, maxLength: 3 });
const side = fc.constantFrom(0, 1);
const nth = (list, index: number) => list[index % list.length];
const idsOf = (draft, some: number[]) => [...new Set(some.flatMap((one) => nth(rosterIn(draft), one)?.unit.id ?? []))];

/** A value that the form for a field could give it. */
function valueFor(field, one: number) {
  if (field.kind === 'flag') return one % 2 === 0;
  if (field.kind === 'whole') return field.least + (one % (field.most - field.least + 1));
  if (field.kind === 'word') return nth(field.choices, one);
  return field.kind === 'words' ? field.choices.filter((_, bit) => (one >> bit) & 1) : field.usual;
}

/** Any edit of the forces, the plans, the triggers, the words or the house rules. */
export function scriptEdits({ scale, palette, unitFields: fields, figures }: Outfit) {
  const boardOf = (draft) => new Board(groundIn(draft.map), scale);
  const place = (draft, one: number) =>
    placesOf(boardOf(draft), boardOf(draft).spaces.length > 0 ? [nth(boardOf(draft).spaces, one)] : []);
  const withOne = (draft, one: number, edit) => (rosterIn(draft).length > 0 ? edit(nth(rosterIn(draft), one)) : draft);
  const ofUnits = fc.oneof(
    edits('add', [side, pick, pick], (d, whose, what, at) => withUnit(d, whose, nth(palette, what).unit, place(d, at))),
    edits('set', [pick, pick, pick], (d, one, which, value) =>
      withOne(d, one, ({ path }) => setAt(d, [...path, nth(fields, which).name], valueFor(nth(fields, which), value))),
    ),
    edits('move', [picks, pick, pick], (d, some, from, to) => {
      const board = boardOf(d);
      const stands = rosterIn(d).flatMap(({ unit }) =>
        idsOf(d, some).includes(unit.id) ? spacesIn(board, unit.at).map((at) => [unit.id, at]) : [],
      );
      return movedUnits(
        d,
        board,
        new Map(stands),
        [stands[0]?.[1] ?? from % board.grid.size, to % board.grid.size],
        fields,
      );
    }),
    edits('turn', [picks, fc.constantFrom(1, -1)], (d, some, way) => {
      const field = fields.find(({ facing }) => facing);
      return field ? turnedUnits(d, boardOf(d), new Map(idsOf(d, some).map((id) => [id, 0])), way, field.name) : d;
    }),
    edits('duplicate', [picks], (d, some) => duplicated(d, boardOf(d), idsOf(d, some), fields)),
    edits('draw a plan', [pick, picks, fc.constantFrom(...POSTURES)], (d, one, way, posture) =>
      withOne(d, one, ({ path }) =>
        appendAt(
          d,
          [...path, 'plan'],
          routed(
            freshStage(posture),
            way.map((at) => place(d, at)),
          ),
        ),
      ),
    ),
  );
  return fc.oneof(
    { arbitrary: ofUnits, weight: 4 },
    edits('in an alternative', [side, ofUnits], (d, whose, edit) => {
      const ready =
        d.sides[whose].alternatives.length > 0
          ? d
          : appendAt(d, ['sides', whose, 'alternatives'], { name: '', weight: 1, units: [] });
      const lot = { side: whose, index: 0 };
      return intoAlternative(
        ready,
        edit(withAlternative(ready, lot)),
        lot,
        fields.map(({ name }) => name),
      );
    }),
    edits('remove', [picks], (d, some) => withoutUnits(d, idsOf(d, some), fields)),
    edits('reassign', [picks, side, pick], (d, some, whose, when) =>
      seated(reassigned(d, idsOf(d, some), { side: whose, trigger: nth([null, ...d.triggers.keys()], when) }), fields),
    ),
    edits('rename', [pick], (d, one) =>
      withOne(d, one, ({ unit }) => renamed(d, 'unit', unit.id, `unit ${one}`, fields)),
    ),
    edits(
      'add a trigger',
      [fc.constantFrom(...SIMPLE_CONDITIONS, ...COMBINATIONS), fc.constantFrom(...EFFECTS)],
      (d, is, kind) => {
        const path = ['triggers', d.triggers.length];
        return appendAt(
          setAt(withTrigger(d, 'trigger'), [...path, 'when'], freshCondition(d, is, null)),
          [...path, 'effects'],
          freshEffect(d, kind),
        );
      },
    ),
    edits(
      'write',
      [fc.constantFrom('title', 'briefing', 'specialRules'), fc.string({ unit: 'binary' })],
      (d, field, text) => setAt(d, [field], text),
    ),
    edits('amend', [pick], (d, one) => {
      const { id, allowed } = nth(figures, one);
      return setAt(d, ['houseRules', id], allowed.to ?? allowed[0]);
    }),
  );
}
