import { batch, signal } from '@preact/signals';

/** The id of the house rules of the battle or the scenario on screen. */
export const OWN = 'own';

/** The game and the house rules that the user has picked. `onScreen` is the ruleset of the battle or the scenario on screen. */
export class Choice {
  private readonly last = signal<{ ruleset?: string; editions: Record<string, string> }>({ editions: {} });
  private readonly here = signal<{ ruleset?: string; edition?: string }>({});

  constructor(private readonly onScreen: () => string | undefined) {}

  get ruleset(): string | undefined {
    const own = this.onScreen();
    return own ? (this.here.value.ruleset ?? own) : this.last.value.ruleset;
  }

  editionFor(ruleset: string): string | undefined {
    return ruleset === this.onScreen() ? (this.here.value.edition ?? OWN) : this.last.value.editions[ruleset];
  }

  pick(ruleset: string, edition?: string): void {
    const { editions } = this.last.value;
    batch(() => {
      this.here.value = { ...this.here.value, ruleset, ...(edition && ruleset === this.onScreen() && { edition }) };
      this.last.value = {
        ruleset,
        editions: edition && edition !== OWN ? { ...editions, [ruleset]: edition } : editions,
      };
    });
  }

  /** Goes back to the rules on screen. The last choice still holds wherever there are none. */
  followScreen(): void {
    this.here.value = {};
  }
}
