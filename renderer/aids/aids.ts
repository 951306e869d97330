import { batch, computed, signal } from '@preact/signals';
import type { HouseRules } from '../../src/engine/figures.ts';
import type { Handbook } from '../../src/scenario/forms/handbook.ts';
import { articleFor, articleOn, pagesOf } from '../../src/texts/reference.ts';
import { isProjecting } from '../club/projector.ts';
import { ask } from '../host.ts';
import { past, type Screen, screen } from '../navigation.ts';
import { reporting } from '../notices.ts';
import { ui, wordingWith } from '../texts/index.ts';
import { Choice, OWN } from './choice.ts';

// What the reference and the calculator share: which is open, over whatever screen, and the rules that both go by.

export const AIDS = ['reference', 'calculator'] as const;
type Aid = (typeof AIDS)[number];

export const aid = signal<Aid | null>(null);
export const handbooks = signal<Handbook[]>([]);

/** The presenter wants the open aid on the projector. */
export const wantsProjecting = signal(false);
export const isProjected = computed(() => wantsProjecting.value && isProjecting.value);

/** One choice of house rules. */
interface Edition {
  id: string;
  name: string;
  figures: HouseRules;
}

/** The rules of the battle or the scenario on screen. */
function rulesOn(shown: Screen | null): { ruleset: string; figures: HouseRules } | null {
  if (shown && 'bench' in shown) {
    const { ruleset, houseRules } = shown.bench.draft.value;
    return { ruleset, figures: houseRules };
  }
  const playbill = shown && ('table' in shown ? shown.table.playbill : 'listing' in shown && shown.listing.playbill);
  if (!playbill) return null;
  const { ruleset, houseRules } = playbill;
  return { ruleset, figures: Object.fromEntries(houseRules.amendments.map(({ id, to }) => [id, to])) };
}

export const choice = new Choice(() => rulesOn(screen.value)?.ruleset);

export const handbook = computed(() => {
  const { ruleset } = choice;
  return handbooks.value.find((one) => one.ruleset === ruleset) ?? handbooks.value[0] ?? null;
});

export const editions = computed((): [Edition, ...Edition[]] => {
  const [shown, ruleset] = [screen.value, handbook.value?.ruleset];
  const own = rulesOn(shown);
  const usual = { id: 'usual', name: ui('aids.usual'), figures: {} };
  const kept = past.value.houseRules
    .filter((set) => set.ruleset === ruleset)
    .map(({ name, figures }) => ({ id: `kept ${name}`, name, figures }));
  if (!own || own.ruleset !== ruleset) return [usual, ...kept];
  const name = ui(shown && 'table' in shown ? 'aids.battle' : 'aids.scenario', {
    count: Object.keys(own.figures).length,
  });
  return [{ id: OWN, name, figures: own.figures }, usual, ...kept];
});

export const edition = computed(
  () => editions.value.find(({ id }) => id === choice.editionFor(handbook.value?.ruleset ?? '')) ?? editions.value[0],
);

export const words = computed(() => wordingWith(handbook.value?.texts ?? { en: {}, fr: {}, it: {} }));

export const pages = computed(() => {
  const { chapters = [], figures = [] } = handbook.value ?? {};
  return pagesOf(chapters, figures, edition.value.figures, words.value);
});

/** Where the reference is open, the figures that are lit there, and what is being searched for. */
export const bookmark = signal<{ article: string; lit: readonly string[] }>({ article: '', lit: [] });
export const query = signal('');

export function turnTo(article: string, lit: readonly string[] = []): void {
  batch(() => {
    [bookmark.value, query.value, aid.value] = [{ article, lit }, '', 'reference'];
  });
}

const fetching = (work: () => void) =>
  reporting('notice.failed', async () => {
    if (handbooks.value.length === 0) handbooks.value = await ask('handbooks');
    batch(work);
  });

export const openAid = (which: Aid): Promise<void> => fetching(() => (aid.value = which));

/** An event, and the figures to light. With `figure`, it leads to wherever that one is set out. */
export interface Citation {
  event: string;
  figures?: readonly string[];
  figure?: string;
}

/** From a battle's log it opens at that battle's rules; from the calculator, at those in use there. */
export const consult = ({ event, figures = [], figure }: Citation): Promise<void> =>
  fetching(() => {
    if (aid.value === null) choice.followScreen();
    const chapters = handbook.value?.chapters ?? [];
    const article = figure === undefined ? articleOn(chapters, event) : articleFor(chapters, event, figure);
    turnTo(article?.id ?? '', figure === undefined ? figures : [figure]);
  });

/** A change of screen puts the aid away. Returns what stops that. */
export const attendScreen = (): (() => void) =>
  screen.subscribe(() => {
    aid.value = null;
    choice.followScreen();
  });
