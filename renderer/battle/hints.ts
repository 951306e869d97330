import type { Space } from '../../src/board/board.ts';
import type { Offer } from '../../src/match/sitting.ts';
import type { Hints, Tone } from '../map/types.ts';
import type { Pointer } from './pointer.ts';
import type { Table } from './table.ts';

const toneOf = ({ tone }: Offer): Tone => (tone === 'go' || tone === 'attack' ? tone : 'work');

function firstOfEach<T>(things: T[], key: (thing: T) => number): T[] {
  return things.filter((thing, index) => things.findIndex((other) => key(other) === key(thing)) === index);
}

/** What to light on the map: exactly the offers on show, or the outlook of the unit that is being looked at. */
export function hintsFor(table: Table, pointer: Pointer): Hints {
  const selected = pointer.selected.value;
  const outlook = pointer.outlook.value;
  const offers = pointer.shown.value;
  const lit = offers.flatMap((offer) =>
    offer.action.to === undefined ? [] : [{ space: offer.action.to, tone: toneOf(offer), tier: 1, label: '' }],
  );
  const aimed = offers.flatMap((offer) =>
    offer.action.target === undefined ? [] : [{ counter: offer.action.target, tone: toneOf(offer), label: '' }],
  );
  const idle = table.cue.value !== null;
  return {
    selected: pointer.menu.value ? null : selected,
    active: table.scene.value.allowance?.unit ?? (idle ? null : (table.actor.value?.unit ?? null)),
    ready: pointer.offers.value.flatMap(({ tone, action }) => (tone === 'pick' ? (action.unit ?? []) : [])),
    spaces:
      outlook?.spaces.map(({ space, tier }) => ({ space, tier, tone: 'go', label: String(tier) })) ??
      firstOfEach(lit, ({ space }) => space),
    targets:
      outlook?.targets.map(({ unit, tier }) => ({ counter: unit, tone: 'attack', label: String(tier) })) ??
      firstOfEach(aimed, ({ counter }) => counter),
    path: pathInQuestion(table, pointer),
  };
}

/** The move under the pointer, if a click would make it. */
export function moveUnderPointer(pointer: Pointer): Offer | undefined {
  const hovered = pointer.hovered.value;
  return hovered && !pointer.menu.value
    ? pointer.shown.value.find(({ tone, action }) => tone === 'go' && action.to === hovered.space)
    : undefined;
}

function pathInQuestion(table: Table, pointer: Pointer): Space[] {
  const { unit, path } = (pointer.considered.value ?? moveUnderPointer(pointer))?.action ?? {};
  const start = table.scene.value.counters.find(({ id }) => id === unit)?.at;
  return path && start !== undefined ? [start, ...path] : [];
}
