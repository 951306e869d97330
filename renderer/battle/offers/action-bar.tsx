import { batch } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Offer } from '../../../src/match/sitting.ts';
import { entriesOf, upshotOf } from '../../../src/texts/story.ts';
import { RealDice, StepButtons, throwInWords } from '../../club/steps.tsx';
import { inColour } from '../../common/backdrop.ts';
import { singleClick } from '../../controls/clicks.ts';
import { ui } from '../../texts/index.ts';
import { useBattle } from '../context.ts';
import { isOnMap } from '../input/pointer.ts';
import { Result } from '../report/result.tsx';
import { BestChance } from './odds.tsx';
import { OfferButton } from './offer-menu.tsx';
import { Pace } from './pace.tsx';

/** When more units than this can be picked, they are picked on the map and not from a row of buttons. */
const MOST_PICK_BUTTONS = 2;

/** Says what can be done, or what is happening, and offers whatever is not done on the map. */
export function ActionBar() {
  const { table, pointer, scene, words } = useBattle();
  const bar = useRatchet();
  const offers = pointer.offers.value;
  const picks = offers.filter(({ tone }) => tone === 'pick');
  const listed = ({ usual, free, company, action }: Offer) =>
    (!usual && (free || company || picks.length <= MOST_PICK_BUTTONS)) || action.unit === pointer.selected.value;
  // What concerns the whole side comes last, so that it keeps its place.
  const plain = offers
    .filter((offer) => !isOnMap(offer) && (offer.tone !== 'pick' || listed(offer)))
    .sort((a, b) => Number(a.tone === 'finish') - Number(b.tone === 'finish'));
  const rows = Map.groupBy(plain, ({ heading }) => heading && words.say(heading));
  const button = (offer: Offer) => (
    <OfferButton
      key={offer}
      offer={offer}
      primary={scene.turn === 0 ? offer.tone === 'finish' : offer.tone === 'pick' && !offer.free}
    >
      <BestChance offer={offer} />
    </OfferButton>
  );
  return (
    <section class="action-bar paper" ref={bar} aria-label={ui('actions.label')}>
      <Allowance />
      <p class="prompt" aria-live="polite">
        <Prompt />
      </p>
      <div class="offers" onPointerLeave={() => (pointer.considered.value = null)}>
        <Modes />
        {[...rows].map(([heading, alike]) => heading && <Row key={heading} heading={heading} offers={alike} />)}
        {rows.get(undefined)?.map(button)}
        {scene.ending && table.cue.value && <Result />}
      </div>
      <RealDice />
      <StepButtons />
      <Pace />
    </section>
  );
}

/** The bar grows with what it holds, but shrinks only with the window, or else the map would keep shifting. */
function useRatchet() {
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = bar.current;
    if (!element) return;
    let width = 0;
    const observer = new ResizeObserver(() => {
      if (element.offsetWidth !== width) element.style.removeProperty('--tallest');
      width = element.offsetWidth;
      element.style.setProperty('--tallest', `${element.getBoundingClientRect().height}px`);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return bar;
}

/** Offers of one kind. What each costs is said in the prompt, while the pointer is on it. */
function Row({ heading, offers }: { heading: string; offers: Offer[] }) {
  const { table, pointer, words } = useBattle();
  return (
    <div class="offer-row">
      <span aria-hidden="true">{heading}</span>
      {offers.map((offer) => (
        <button
          type="button"
          key={offer}
          aria-label={`${heading} ${words.say(offer.label)}`}
          onClick={singleClick(() => table.take(offer))}
          onPointerEnter={() => (pointer.considered.value = offer)}
          onFocus={() => (pointer.considered.value = offer)}
        >
          {words.say(offer.label)} {offer.cost > 0 && <small>{offer.cost}</small>}
        </button>
      ))}
    </div>
  );
}

function Prompt() {
  const { table, pointer, scene, words } = useBattle();
  const question = table.question.value;
  const mode = pointer.mode.value;
  const outlook = pointer.outlook.value;
  if (scene.ending) return words.say(scene.ending.verdict);
  if (table.throw.value) return throwInWords(table);
  if (question && pointer.looking.value && pointer.subject.value !== null) {
    const unit = scene.counters.find(({ id }) => id === pointer.selected.value);
    const looking = words.say({ key: 'actions.looking', unit: unit?.id ?? -1, anonymous: unit?.faceDown });
    return outlook ? `${words.say(outlook.legend)} ${ui('actions.back')}` : `${looking} ${ui('actions.back')}`;
  }
  if (question && outlook && pointer.surveying.value) return words.say(outlook.legend);
  const { heading, label, cost = 0, note } = pointer.considered.value ?? {};
  if (question && heading && label) {
    const terms = [cost > 0 && words.word('cost', { cost }), note && words.say(note)].filter(Boolean).join('; ');
    return `${words.say(heading)} ${words.say(label)}${terms && `: ${terms}`}.`;
  }
  if (question && mode) {
    const hasPlaces = mode.offers.some(({ action }) => action.to !== undefined);
    return ui(hasPlaces ? 'actions.where' : 'actions.whom', { action: mode.label });
  }
  if (question) {
    const { prompt } = question;
    const unit = pointer.subject.value;
    const held = pointer.shown.value.length > 0 ? 'aiming' : 'unit';
    const asked = words.say(unit === null ? prompt : { unit, ...prompt, values: { ...prompt.values, held } });
    return outlook ? `${asked} ${words.say(outlook.legend)}` : asked;
  }
  const entry = entriesOf(table.log.value.slice(-100)).at(-1);
  return entry ? [entry.head, ...upshotOf(entry)].map((event) => words.say(event)).join(' ') : null;
}

function Allowance() {
  const { table, scene, words } = useBattle();
  const { left = null, label, unit } = scene.allowance ?? {};
  const side = scene.counters.find(({ id }) => id === unit)?.side;
  const name = label && words.say(label);
  return name === undefined ? null : (
    <p
      class="allowance"
      style={side === undefined ? undefined : inColour(table.backdrop.colours[side])}
      role="img"
      aria-label={left === null ? ui('allowance.secret', { label: name }) : ui('allowance.left', { label: name, left })}
    >
      <b>{left ?? '?'}</b>
      <small>{name}</small>
    </p>
  );
}

/** A button for each unusual kind of offer on the map, which lights its places. */
function Modes() {
  const { pointer, words } = useBattle();
  const unusual = pointer.offers.value.filter((offer) => isOnMap(offer) && !offer.usual);
  return [...Map.groupBy(unusual, (offer) => words.say(offer.label))].map(([label, offers]) => {
    const on = pointer.mode.value?.label === label;
    const cost = offers[0]?.cost ?? 0;
    const toggle = () =>
      batch(() => {
        pointer.back();
        if (!on) pointer.mode.value = { label, offers };
      });
    return (
      <button type="button" key={label} class="offer" aria-pressed={on} onClick={toggle}>
        <span>{label}…</span>
        <span class="pips" aria-hidden="true">
          {cost > 0 && words.word('cost.short', { cost })}
        </span>
      </button>
    );
  });
}
