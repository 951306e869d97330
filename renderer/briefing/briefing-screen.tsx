import { useSignal } from '@preact/signals';
import type { Listing } from '../../electron/host/library.ts';
import { otherSide, SIDES } from '../../src/board/basics.ts';
import type { Playbill } from '../../src/match/playbill.ts';
import { coloursFor } from '../common/backdrop.ts';
import { MapPicture } from '../common/map-picture.tsx';
import { CommandButton } from '../controls/buttons.tsx';
import { Menu } from '../controls/choices.tsx';
import { Labelled, Toggle } from '../controls/fields.tsx';
import { Confirmation } from '../controls/modal.tsx';
import { TopBar } from '../controls/top-bar.tsx';
import { design, needsCoach, openInLab, outfits, past, setsFor, showStart, startBattle } from '../navigation.ts';
import { Record } from '../start/record.tsx';
import { titled, ui, wordingWith, written } from '../texts/index.ts';
import { Primer } from './primer.tsx';
import { Prose } from './prose.tsx';
import { SeatChoice, usualSeats } from './seat-choice.tsx';
import { SpecialRules } from './special-rules.tsx';

/** The editor and the lab show every secret, so someone else's scenario is opened there only after a warning. */
function SpoilerButton(props: { listing: Listing; label: string; verb: string; warning: string; onOpen(): void }) {
  const { listing, label, verb, warning, onOpen } = props;
  const asking = useSignal(false);
  return (
    <>
      <button type="button" onClick={listing.origin === 'received' ? () => (asking.value = true) : onOpen}>
        {label}
      </button>
      {asking.value && (
        <Confirmation title={ui('own.spoiler')} verb={verb} onConfirm={onOpen} onClose={() => (asking.value = false)}>
          <p>{warning}</p>
        </Confirmation>
      )}
    </>
  );
}

/** With the house rules that the battle would have under one of the user's named sets. */
function underSet(playbill: Playbill, name: string): Playbill {
  const set = past.value.houseRules.find((one) => one.ruleset === playbill.ruleset && one.name === name);
  const figures = outfits.value.find(({ ruleset }) => ruleset === playbill.ruleset)?.figures;
  if (!set || !figures) return playbill;
  const own = new Map(playbill.houseRules.amendments.map(({ id, to }) => [id, to]));
  const all = figures.map(({ id, value }) => ({ id, from: value, to: set.figures[id] ?? own.get(id) ?? value }));
  return { ...playbill, houseRules: { name, amendments: all.filter(({ from, to }) => from !== to) } };
}

export function BriefingScreen({ listing, warnings = [] }: { listing: Listing; warnings?: string[] }) {
  const { scenario, playbill } = listing;
  const coached = useSignal(needsCoach(playbill));
  const seats = useSignal(usualSeats());
  const seed = useSignal('');
  const houseRules = useSignal('');
  const sets = setsFor(playbill.ruleset);
  const start = (event: Event) => {
    event.preventDefault();
    void startBattle(
      {
        scenario,
        seats: seats.value,
        ...(seed.value !== '' && { seed: Number(seed.value) }),
        ...(houseRules.value !== '' && { houseRules: houseRules.value }),
      },
      coached.value,
    );
  };
  return (
    <main class="briefing">
      <TopBar onBack={showStart}>
        <b class="ruleset">{wordingWith(playbill.texts).word('ruleset.name')}</b>
        <CommandButton command="export" />
        <SpoilerButton
          listing={listing}
          label={ui('lab.open')}
          verb={ui('lab.open')}
          warning={ui('lab.secrets')}
          onOpen={() => openInLab(scenario)}
        />
        <SpoilerButton
          listing={listing}
          label={ui(listing.origin === 'shipped' ? 'own.editCopy' : 'own.edit')}
          verb={ui('editor.mend')}
          warning={ui('own.spoiler.about')}
          onOpen={() => design({ scenario })}
        />
      </TopBar>
      <div class="briefing-map">
        <MapPicture playbill={playbill} fit="contain" />
        {playbill.varies && <p class="caption">{ui('briefing.varies')}</p>}
      </div>
      <form class="paper" onSubmit={start}>
        <div class="pages">
          <h1>{titled(playbill.title)}</h1>
          <p class="subtitle">{written(playbill.subtitle)}</p>
          <Prose text={playbill.briefing} />
          {SIDES.map((side) => {
            const { name, briefing } = playbill.sides[side];
            return (
              <SeatChoice key={side} side={side} name={name} colour={coloursFor(playbill)[side]} seats={seats}>
                {/* With two players, each reads their own during the battle. */}
                {seats.value[side] === 'human' && seats.value[otherSide(side)] !== 'human' && <Prose text={briefing} />}
              </SeatChoice>
            );
          })}
          <SpecialRules playbill={underSet(playbill, houseRules.value)} />
          <Record listing={listing} />
          <Primer playbill={playbill} />
          {warnings.length > 0 && (
            <details class="about">
              <summary>{ui('own.warnings', { count: warnings.length })}</summary>
              {warnings.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </details>
          )}
          {playbill.author && <p class="about">{ui('briefing.by', { author: playbill.author })}</p>}
        </div>
        <footer>
          {sets.length > 0 && (
            <Menu
              label={ui('rules.house')}
              among={['', ...sets]}
              chosen={houseRules.value}
              called={(name) => name || ui('house.asWritten')}
              onChoose={(name) => (houseRules.value = name)}
            />
          )}
          <Labelled label={ui('briefing.seed')}>
            <input
              type="number"
              min={0}
              max={2 ** 52}
              step={1}
              placeholder={ui('briefing.anySeed')}
              onInput={({ currentTarget }) => (seed.value = currentTarget.value)}
            />
          </Labelled>
          {seats.value.includes('human') && (
            <Toggle label={ui('coach.wanted')} on={coached.value} onChange={(on) => (coached.value = on)} />
          )}
          <button type="submit" class="primary">
            {ui(seats.value.includes('human') ? 'briefing.start' : 'briefing.watch')}
          </button>
        </footer>
      </form>
    </main>
  );
}
