import { existsSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { z } from 'zod';
import { cached, item, type Text } from '../../src/board/basics.ts';
import { Problems } from '../../src/board/problems.ts';
import { type Playbill, playbillOf } from '../../src/match/playbill.ts';
import { dataAt } from '../../src/scenario/files/target.ts';
import { loadShipped, packageFolder } from '../../src/scenario/library.ts';
import { readDraft, readScenario, type Scenario } from '../../src/scenario/scenario.ts';
import type { KeptFile } from '../profile/kept-file.ts';
import { keyOf } from '../profile/results.ts';
import { catalogue } from './catalogue.ts';

/** A scenario on offer; `start` and `design` take its number. */
export interface Listing {
  scenario: number;
  /** What it goes by among the past results. */
  key: string;
  playbill: Playbill;
  /** A small position that shows a rule at work. */
  example: boolean;
  /** `made` in this user's editor, or `received` from someone else. */
  origin: 'shipped' | 'made' | 'received';
}

/** One of the user's own files. One that is `unfinished` can be edited, and one that is `lost` cannot be read. */
export type OwnScenario = { scenario: number; name: string } & (
  | { state: 'ready'; listing: Listing }
  | { state: 'unfinished'; title: Text }
  | { state: 'lost' }
);

const shelved = z.object({ file: z.string(), made: z.boolean() });

export const isShipped = (file: string): boolean => file.startsWith(join(packageFolder(), 'maps') + sep);

/** The scenarios that the window can ask for by number: the shipped ones, and the files that the user has made or opened. */
export class Library {
  private readonly entries: { file: string; scenario?: Scenario }[] = catalogue().scenarios.map(({ file }) => ({
    file: join(packageFolder(), file),
  }));
  private readonly shippedCount = this.entries.length;
  /** By a file's name and state, so that it is read again only when it has changed. */
  private readonly known = new Map<string, OwnScenario>();

  constructor(private readonly shelf: KeptFile) {}

  shipped(): Listing[] {
    return catalogue().scenarios.map(({ file, ...listed }, scenario) => ({ ...listed, scenario, origin: 'shipped' }));
  }

  /** The last used first. */
  own(): OwnScenario[] {
    return this.shelved().map(({ file, made }) => {
      const state = existsSync(file) && statSync(file);
      return cached(this.known, JSON.stringify([file, made, state && [state.mtimeMs, state.size]]), () =>
        this.read(file),
      );
    });
  }

  /** Gives a file a number, and puts it first on the user's shelf. */
  add(file: string, scenario?: Scenario): number {
    this.remember(file, false);
    return this.entries.push({ file, scenario }) - 1;
  }

  remember(file: string, made: boolean): void {
    if (isShipped(file)) return;
    const first = { file, made: made || this.wasMade(file) };
    this.shelf.change({ scenarios: [first, ...this.without(file)] });
  }

  /** Takes it off the shelf, and leaves its file alone. */
  forget(index: number): void {
    this.shelf.change({ scenarios: this.without(this.fileOf(index)) });
  }

  fileOf(index: number): string {
    return item(this.entries, index).file;
  }

  scenario(index: number): Scenario {
    const { scenario, file } = item(this.entries, index);
    if (index < this.shippedCount) return loadShipped(file);
    if (!scenario) throw new Error(`${file} cannot be played.`);
    return scenario;
  }

  /** For a file that was added. */
  listing(index: number): Listing {
    const file = this.fileOf(index);
    const scenario = this.scenario(index);
    const origin = isShipped(file) ? 'shipped' : this.wasMade(file) ? 'made' : 'received';
    return { scenario: index, key: keyOf(scenario), playbill: playbillOf(scenario), example: false, origin };
  }

  private read(file: string): OwnScenario {
    const source = dataAt(file);
    const scenario = readScenario(source, new Problems());
    const entry = { name: basename(file), scenario: this.entries.push({ file, scenario }) - 1 };
    if (scenario) return { ...entry, state: 'ready', listing: this.listing(entry.scenario) };
    const draft = readDraft(source, new Problems());
    return draft ? { ...entry, state: 'unfinished', title: draft.title } : { ...entry, state: 'lost' };
  }

  wasMade(file: string): boolean {
    return this.shelved().some((one) => one.file === file && one.made);
  }

  private shelved(): z.output<typeof shelved>[] {
    return this.shelf.items('scenarios', shelved);
  }

  private without(file: string): unknown[] {
    return this.shelf.without('scenarios', shelved, (one) => one.file === file);
  }
}
