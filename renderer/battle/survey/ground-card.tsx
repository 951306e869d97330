import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lowest } from '../../../src/board/basics.ts';
import type { Point } from '../../../src/board/grid.ts';
import { EDGES } from '../../../src/board/map.ts';
import { hexNumber } from '../../../src/board/numbering.ts';
import type { Offer } from '../../../src/match/sitting.ts';
import { capital } from '../../common/phrases.ts';
import { settings } from '../../settings.ts';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';
import { moveUnderPointer } from '../map/hints.ts';
import { percent, useOdds } from '../offers/odds.tsx';
import type { Spot } from './lens.ts';
import { Reasons } from './reasons.tsx';

/** In order of preference. */
const CORNERS = ['bottom left', 'bottom right', 'top left'];
/** In CSS pixels: how far the card keeps from what is being pointed at. */
const BERTH = 45;

/** The ground under the pointer, and what it would take to go or to fire there, in a corner clear of the way. */
export function GroundCard() {
  const { table, pointer, lens } = useBattle();
  const spot = lens.spot.value;
  const card = useRef<HTMLElement>(null);
  const [corner, setCorner] = useState(CORNERS[0]);
  useLayoutEffect(() => {
    const [element, { map }] = [card.current, table];
    if (!element || !spot || !map) return;
    const unit = spot.errand && map.pointOfCounter(spot.errand.unit);
    const place =
      (spot.pick.counter !== null && map.pointOfCounter(spot.pick.counter)) || map.pointOfSpace(spot.pick.space);
    const way = spot.errand?.account.path?.map((space) => map.pointOfSpace(space)) ?? [];
    const harm = (tried: string) => {
      element.dataset.corner = tried;
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const hides = ({ x, y }: Point) => Math.max(left - x, x - right, top - y, y - bottom) < BERTH;
      return (hides(place) || hides(spot.pick.point) ? 4 : 0) + (unit && hides(unit) ? 2 : 0) + Number(way.some(hides));
    };
    // Each corner that is tried lays the page out.
    element.dataset.corner = CORNERS.find((tried) => harm(tried) === 0) ?? lowest(CORNERS, harm);
    setCorner(element.dataset.corner);
  }, [spot, pointer.moves.value]);
  if (!spot) return null;
  return (
    <section class="ground-card paper" ref={card} data-corner={corner} aria-label={ui('survey.card')}>
      <Terrain spot={spot} />
      {spot.errand && <Errand {...spot.errand} />}
    </section>
  );
}

function Terrain({ spot: { pick, facts } }: { spot: Spot }) {
  const { table, scene, words } = useBattle();
  const { board } = table.backdrop;
  const { space } = pick;
  const name = board.name(space);
  const terrain = words.ground(board, space);
  const numbering = settings.numbering.value;
  const counter = scene.counters.find(({ id }) => id === pick.counter);
  const edges = EDGES.filter((kind) => board.links(space).some(({ edge }) => edge === kind));
  const lines = [
    ...(name === undefined ? [] : [[ui('ground.terrain'), terrain]]),
    ...facts.map(({ label, value }) => [words.say(label), words.say(value)]),
    ...(scene.smoke.includes(space) ? [[ui('sight.smoke'), ui('sight.smokeIs', { scale: board.scale })]] : []),
    ...(edges.length > 0 ? [[ui('survey.card.edges'), edges.map((kind) => ui(`survey.line.${kind}`)).join(', ')]] : []),
  ];
  return (
    <>
      <header>
        <h2>{name === undefined ? terrain : words.text(name)}</h2>
        {numbering !== 'none' && <span class="faint">{hexNumber(board.ground, space, numbering)}</span>}
        {counter && <strong>{words.unit(counter.faceDown ? -1 : counter.id)}</strong>}
      </header>
      <dl>
        {lines.map(([label, value = '']) => (
          <div key={label}>
            <dt>{label}</dt> <dd>{capital(value)}</dd>
          </div>
        ))}
      </dl>
      {scene.flags
        .filter(({ spaces }) => spaces.includes(space))
        .map((flag) => (
          <p key={flag} class="notable">
            {words.say({ key: `ground.${flag.kind}`, side: flag.side ?? undefined, values: { points: flag.points } })}
          </p>
        ))}
    </>
  );
}

function Errand({ about, unit, account: { when, summary, reasons } }: NonNullable<Spot['errand']>) {
  const { pointer, words } = useBattle();
  const move = about === 'move' && when === 'now' ? moveUnderPointer(pointer) : undefined;
  return (
    <div class="errand" data-when={when}>
      <p class="faint">{words.say({ key: `survey.card.${about}`, unit })}</p>
      <p class="finding" data-good={when !== 'never'}>
        {words.say(summary)}
      </p>
      <Reasons reasons={reasons} />
      {when === 'later' && <p class="notable">{ui('survey.card.later')}</p>}
      {move?.note && <p class="notable">{words.say(move.note)}</p>}
      {move && <Risk offer={move} />}
    </div>
  );
}

function Risk({ offer }: { offer: Offer }) {
  const { words } = useBattle();
  const chances = useOdds(offer)?.units[0]?.chances;
  if (!chances) return null;
  return (
    <p class="notable">
      <b>{ui('ground.risk')}</b> {chances.map(({ outcome, p }) => `${words.word(outcome)} ${percent(p)}`).join(', ')}
    </p>
  );
}
