import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { HEX_WIDTH } from '../../../src/art/land/lattice.ts';
import { COUNTER_SIZE } from '../../../src/art/pieces/counter.ts';
import type { Offer } from '../../../src/match/sitting.ts';
import { singleClick } from '../../controls/clicks.ts';
import { useBattle } from '../context.ts';
import { BestChance, ChanceBar, OddsOf, useOdds } from './odds.tsx';
import { MARGIN, Pinned } from './pinned.tsx';

/** In hexes. A menu covers part of a wider blast sooner than stand far from its target. */
const WIDEST_BLAST = 2;

/** The offers for what was clicked or is pointed at, beside it, with their odds; or the button that picks a unit. */
export function OfferMenu() {
  const { table, pointer, cursor, words } = useBattle();
  // Read, so that the menu follows the map when it moves.
  void pointer.moves.value;
  const menu = pointer.menu.value;
  const shown = menu ?? pointer.previewed.value;
  const counter = shown ? shown.pick.counter : pointer.selected.value;
  useEffect(() => {
    if (menu && cursor.inUse.peek()) document.querySelector<HTMLElement>('.offer-menu button')?.focus();
  }, [menu]);
  const point =
    counter === null ? shown && table.map?.pointOfSpace(shown.pick.space) : table.map?.pointOfCounter(counter);
  if (!point || !table.map) return null;
  // Clear of the counter and of any small blast, or of a zone and most of those around it.
  const blast = Math.min(WIDEST_BLAST, Math.max(0, ...(shown?.offers ?? []).map((offer) => offer.blast ?? 0)));
  const counters = counter === null && table.backdrop.board.scale === 'zones' ? 2 : 0.6;
  const gap = MARGIN + table.map.scale() * (COUNTER_SIZE * counters + HEX_WIDTH * blast);
  if (!shown) {
    return pointer.picks.value.length === 0 ? null : (
      <Pinned point={point} gap={gap} class="pick-menu" below>
        {pointer.picks.value.map((offer) => (
          <OfferButton key={offer} offer={offer} primary>
            <BestChance offer={offer} />
          </OfferButton>
        ))}
      </Pinned>
    );
  }
  const detailed = shown.offers.find((offer) => offer === pointer.considered.value) ?? shown.offers[0];
  return (
    <Pinned
      point={point}
      gap={gap}
      spare={table.map.pointOfCounter(pointer.subject.value ?? -1)}
      class={menu ? 'offer-menu offer-sheet paper' : 'offer-preview offer-sheet paper'}
    >
      {shown.offers.map((offer) =>
        menu ? (
          <OfferButton key={offer} offer={offer} current={offer === detailed}>
            <Likelihood offer={offer} />
          </OfferButton>
        ) : (
          <p key={offer} class="offer" aria-current={offer === detailed}>
            <Wares offer={offer}>
              <Likelihood offer={offer} />
            </Wares>
          </p>
        ),
      )}
      {detailed && <OddsOf offer={detailed} />}
      {!menu && <p class="invitation">{words.word('odds.choose', { ways: shown.offers.length })}</p>}
    </Pinned>
  );
}

interface OfferProps {
  offer: Offer;
  children?: ComponentChildren;
}

/** `current` marks the one whose odds are set out. */
export function OfferButton({
  offer,
  primary,
  current,
  children,
}: OfferProps & { primary?: boolean; current?: boolean }) {
  const { table, pointer } = useBattle();
  const consider = () => (pointer.considered.value = offer);
  return (
    <button
      type="button"
      class={primary ? 'offer primary' : 'offer'}
      aria-current={current}
      onClick={singleClick(() => table.take(offer))}
      onPointerEnter={consider}
      onFocus={consider}
    >
      <Wares offer={offer}>{children}</Wares>
    </button>
  );
}

/** What an offer is, and what it costs. */
function Wares({ offer: { label, note, cost }, children }: OfferProps) {
  const { words } = useBattle();
  return (
    <>
      <span>{words.say(label)}</span>
      {note && <small class="note">{words.say(note)}</small>}
      {children}
      {cost > 0 && (
        <span class="pips" role="img" aria-label={words.word('cost', { cost })} title={words.word('cost', { cost })}>
          {words.word('cost.short', { cost })}
        </span>
      )}
    </>
  );
}

/** The chances of the unit that the offer is aimed at. */
function Likelihood({ offer }: { offer: Offer }) {
  const units = useOdds(offer)?.units ?? [];
  const aimedAt = units.find(({ unit }) => unit === offer.action.target) ?? units[0];
  return aimedAt ? <ChanceBar chances={aimedAt.chances} /> : null;
}
