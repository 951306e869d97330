import type { Space } from '../../../src/board/board.ts';
import type { Hint } from '../../../src/match/hints/hint.ts';
import type { Offer } from '../../../src/match/sitting.ts';
import { type Hints, NO_HINTS, type Tone } from '../../map/types.ts';
import type { Pointer } from '../input/pointer.ts';
import type { Table } from '../table/table.ts';

const toneOf = ({ tone }: Pick<Offer, 'tone'>): Tone => (tone === 'go' || tone === 'attack' ? tone : 'work');

const firstOfEach = <T>(things: T[], key: (thing: T) => number): T[] =>
  [...Map.groupBy(things, key).values()].flatMap((alike) => alike.slice(0, 1));

/** What to light on the map. A hinted move is drawn over the rest, until the player considers another. */
export function hintsFor(table: Table, pointer: Pointer, hinted?: Hint['shown']): Hints {
  const usual = offersOnMap(table, pointer);
  if (!hinted || pointer.isLent.value || usual.path.length > 0 || usual.landings.length > 0) return usual;
  const { unit = null, target, to, path, landings } = hinted;
  const placeOf = (id?: number | null) => table.scene.value.counters.find((counter) => counter.id === id)?.at;
  const [start, end] = [placeOf(unit), to ?? placeOf(target)];
  const way = path.length > 0 ? path : [end ?? []].flat();
  return {
    ...usual,
    selected: unit,
    targets: target === undefined ? usual.targets : [{ counter: target, tone: toneOf(hinted), label: '' }],
    path: start === undefined || start === end || way.length === 0 ? [] : [start, ...way],
    landings,
  };
}

/** Exactly the offers on show, or the outlook of the unit that is being looked at. */
function offersOnMap(table: Table, pointer: Pointer): Hints {
  const standing = pointer.standing.value;
  if (standing) return { ...NO_HINTS, active: table.scene.value.allowance?.unit ?? null, ...standing.hints() };
  const selected = pointer.selected.value;
  const outlook = pointer.outlook.value;
  const offers = pointer.shown.value;
  const lit = offers.flatMap((offer) =>
    offer.action.to === undefined
      ? []
      : [{ space: offer.action.to, tone: toneOf(offer), tier: offer.tier ?? 1, label: '' }],
  );
  const aimed = offers.flatMap((offer) =>
    offer.action.target === undefined ? [] : [{ counter: offer.action.target, tone: toneOf(offer), label: '' }],
  );
  const idle = table.cue.value !== null;
  const { allowance, area } = table.scene.value;
  const inHand = pointer.offers.value.find(({ backs }) => backs);
  const marked = inHand ? [] : area.map((space) => ({ space, tone: 'work' as const, tier: 1, label: '' }));
  const surveying = pointer.surveying.value;
  const label = (tier: number) => (outlook?.numbered ? String(tier) : '');
  const considered = pointer.considered.value ?? moveUnderPointer(pointer);
  const picks = pointer.offers.value.flatMap(({ tone, free, usual, action }) =>
    tone === 'pick' && (usual || !free) ? (action.unit ?? []) : [],
  );
  return {
    selected: pointer.menu.value ? null : selected,
    company: considered?.company ?? allowance?.company ?? inHand?.company ?? [],
    active: allowance?.unit ?? (idle ? pointer.subject.value : (table.actor.value?.unit ?? null)),
    ready:
      pointer.subject.value === null
        ? [...picks, ...pointer.actors.value]
        : picks.filter((unit) => !(allowance ?? inHand)?.company?.includes(unit)),
    spaces:
      outlook && (surveying || lit.length === 0)
        ? outlook.spaces.map(({ space, tier }) => ({ space, tier, tone: 'go', label: label(tier) }))
        : firstOfEach([...lit, ...marked], ({ space }) => space),
    targets:
      outlook && surveying
        ? outlook.targets.map(({ unit, tier }) => ({ counter: unit, tone: 'attack', label: label(tier) }))
        : firstOfEach(aimed, ({ counter }) => counter),
    path: pathOf(table, considered ?? pointer.menu.value?.offers[0]),
    landings: considered?.landings ?? [],
    blast: blastOf(table, considered ?? (pointer.menu.value ?? pointer.previewed.value)?.offers[0]),
  };
}

function blastOf({ scene }: Table, offer: Offer | undefined): Hints['blast'] {
  const at = offer?.action.to ?? scene.value.counters.find(({ id }) => id === offer?.action.target)?.at;
  return offer?.blast && at !== undefined ? { at, radius: offer.blast } : undefined;
}

/** The move under the pointer, if a click would make it. */
export function moveUnderPointer(pointer: Pointer): Offer | undefined {
  const hovered = pointer.hovered.value;
  return hovered && !pointer.menu.value
    ? pointer.shown.value.find(({ tone, action }) => tone === 'go' && action.to === hovered.space)
    : undefined;
}

function pathOf(table: Table, offer: Offer | undefined): Space[] {
  const { unit, path } = offer?.action ?? {};
  const start = table.scene.value.counters.find(({ id }) => id === unit)?.at;
  return path && start !== undefined ? [start, ...path] : [];
}
