import { batch, useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Offer } from '../../src/match/sitting.ts';
import { entriesOf, upshotOf } from '../../src/texts/story.ts';
import { inColour } from '../shared/backdrop.ts';
import { ui } from '../texts.ts';
import { useBattle } from './context.ts';
import { BestChance } from './odds.tsx';
import { OfferButton, singleClick } from './offer-menu.tsx';
import { isOnMap } from './pointer.ts';
import { Result } from './result.tsx';

/** When more units than this can be picked, they are picked on the map and not from a row of buttons. */
const MOST_PICK_BUTTONS = 2;

/** Says what can be done, or what is happening, and offers whatever is not done on the map. */
export function ActionBar() {
  const { table, pointer, scene, words } = useBattle();
  const question = table.question.value;
  const offers = pointer.offers.value;
  const picks = offers.filter(({ tone }) => tone === 'pick');
  const listed = ({ usual, action }: Offer) =>
    action.unit === pointer.selected.value || (!usual && picks.length <= MOST_PICK_BUTTONS);
  const plain = offers.filter((offer) => !isOnMap(offer) && (offer.tone !== 'pick' || listed(offer)));
  const waiver = question && table.waiverOf(question);
  return (
    <section class="action-bar paper" aria-label={ui('actions.label')}>
      <Allowance />
      <p class="prompt" aria-live="polite">
        <Prompt />
      </p>
      <div class="offers" onPointerLeave={() => (pointer.considered.value = null)}>
        <Modes />
        {plain.map((offer) => (
          <OfferButton key={offer} offer={offer} primary={offer.tone === 'pick'}>
            <BestChance offer={offer} />
          </OfferButton>
        ))}
        {waiver &&
          (['go', 'turn'] as const).map((span) => (
            <button
              type="button"
              key={span}
              class="offer quiet"
              title={words.say({ key: `actions.waive.${span}.hint`, unit: scene.allowance?.unit })}
              onClick={singleClick(() => table.waive(waiver, span))}
            >
              {ui(`actions.waive.${span}`)}
            </button>
          ))}
        {scene.ending ? table.cue.value && <Result /> : table.viewer.value === 'all' && <PauseButton />}
      </div>
    </section>
  );
}

function Prompt() {
  const { table, pointer, scene, words } = useBattle();
  const question = table.question.value;
  const mode = pointer.mode.value;
  const outlook = pointer.outlook.value;
  if (scene.ending) return words.say(scene.ending.verdict);
  if (question && pointer.looking.value && pointer.subject.value !== null) {
    const unit = scene.counters.find(({ id }) => id === pointer.selected.value);
    const looking = words.say({ key: 'actions.looking', unit: unit?.id ?? -1, anonymous: unit?.faceDown });
    return outlook ? `${words.say(outlook.legend)} ${ui('actions.back')}` : `${looking} ${ui('actions.back')}`;
  }
  if (question && outlook) return words.say(outlook.legend);
  if (question) return mode ? ui('actions.where', { action: mode.label }) : words.say(question.prompt);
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
    const toggle = () =>
      batch(() => {
        pointer.back();
        if (!on) pointer.mode.value = { label, offers };
      });
    return (
      <button type="button" key={label} class="offer" aria-pressed={on} onClick={toggle}>
        <span>{label}…</span>
        <span class="pips" aria-hidden="true">
          {'●'.repeat(offers[0]?.cost ?? 0)}
        </span>
      </button>
    );
  });
}

function PauseButton() {
  const { table } = useBattle();
  const paused = useSignal(false);
  useEffect(() => (paused.value ? table.hold() : undefined), [table, paused.value]);
  return (
    <button type="button" class="offer" onClick={() => (paused.value = !paused.value)}>
      {ui(paused.value ? 'battle.resume' : 'battle.pause')}
    </button>
  );
}
