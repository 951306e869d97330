import { basename, extname } from 'node:path';
import { z } from 'zod';
import { LANGUAGES } from '../../src/board/basics.ts';
import { type ExportOptions, FORMATS, formatOf, HEX_SIZES, PAPERS, PARTS, WIDTHS } from '../../src/board/exports.ts';
import { key, side } from '../../src/engine/fields.ts';
import { CODES, meaningSchema } from '../../src/exchange/import/meaning.ts';
import { aside } from '../../src/exchange/pool.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { scenarioText } from '../../src/scenario/writing.ts';
import type { Host } from '../host/host.ts';
import { fileNameFor } from '../texts.ts';
import type { InputOf } from './desk.ts';

const mapping = z.map(z.string(), meaningSchema);

const options = z.strictObject({
  language: z.enum(LANGUAGES),
  side: z.union([side, z.literal('all')]).optional(),
  width: z.int().min(WIDTHS.least).max(WIDTHS.most).optional(),
  units: z.boolean(),
  numbers: z.boolean(),
  paper: z.enum(PAPERS),
  hexSize: z.number().min(HEX_SIZES.least).max(HEX_SIZES.most),
  parts: z.array(z.enum(PARTS)),
}) satisfies z.ZodType<ExportOptions>;

export const EXCHANGE_REQUESTS = {
  chooseMap: z.strictObject({ dropped: z.boolean() }),
  previewMap: mapping,
  importMap: z.strictObject({ ruleset: key, mapping }),
  loadMapping: z.undefined(),
  saveMapping: mapping,
  /** The battle or the draft in hand, or a scenario by its number. */
  exportAs: z.strictObject({
    from: z.union([z.enum(['battle', 'draft']), z.int().min(0)]),
    format: z.enum(FORMATS),
    options,
  }),
  stopExport: z.undefined(),
};
type Input<Name extends keyof typeof EXCHANGE_REQUESTS> = InputOf<typeof EXCHANGE_REQUESTS, Name>;

/** Imports and exports. All the work is done on another thread. Null is a cancelled dialog. */
export class ExchangeDesk {
  /** The last file to be dropped on the window, as the preload script reported it. */
  dropped: string | null = null;
  private importing: string | null = null;
  private exporting: AbortController | null = null;

  constructor(private readonly host: Host) {}

  /** A map's table of tiles. A scenario or a battle is simply opened. */
  async chooseMap({ dropped }: Input<'chooseMap'>) {
    const file = dropped ? this.dropped : await this.host.dialogs.fileToOpen('map');
    this.dropped = null;
    if (!file) return null;
    const survey = await aside('survey', { file });
    if (!survey) return { opened: await this.host.files.load(file) };
    this.importing = file;
    return { survey: { ...survey, codes: CODES } };
  }

  previewMap(mapping: Input<'previewMap'>) {
    return aside('preview', { file: this.map(), mapping, language: this.host.profile.language });
  }

  async importMap(input: Input<'importMap'>) {
    const draft = await aside('draft', { file: this.map(), ...input });
    return (await this.host.leaveAll()) ? this.host.workshop.begin(draft, true) : null;
  }

  async loadMapping() {
    const from = await this.host.dialogs.fileToOpen('mapping');
    return from === null ? null : aside('loadMapping', { file: this.map(), from });
  }

  async saveMapping(mapping: Input<'saveMapping'>) {
    const file = this.map();
    const to = await this.host.dialogs.fileToSave(`${basename(file, extname(file))}.mapping`, 'mapping');
    if (to !== null) await aside('saveMapping', { file, mapping, to });
    return to && basename(to);
  }

  /** Also null if it was stopped. */
  async exportAs({ from, format, options }: Input<'exportAs'>) {
    const { dialogs, profile } = this.host;
    const { title, text, isSecret } = this.subject(from);
    const to = await dialogs.fileToSave(`${fileNameFor(title, options.language)}.${format}`, format);
    if (to === null) return null;
    const job = { text, to, format: formatOf(extname(to)) ?? format, reader: profile.language };
    // The map of a battle that is still being fought must not be a way to see the enemy's secrets.
    const side = isSecret && job.format !== 'pdf' ? undefined : options.side;
    this.exporting = new AbortController();
    const { signal } = this.exporting;
    try {
      return { name: basename(to), warnings: await aside('export', { ...job, options: { ...options, side } }, signal) };
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }

  stopExport() {
    this.exporting?.abort();
    this.exporting = null;
  }

  private subject(from: Input<'exportAs'>['from']) {
    const { host } = this;
    if (from === 'battle') {
      const match = host.current?.match ?? host.sitting().match;
      return { title: match.terms.scenario.file.title, text: battleText(match), isSecret: !match.position.result };
    }
    const file = from === 'draft' ? host.workshop.current?.draft : host.library().scenario(from).file;
    if (!file) throw new Error('No scenario is being edited.');
    return { title: file.title, text: scenarioText(file), isSecret: false };
  }

  private map(): string {
    if (this.importing === null) throw new Error('No map is being imported.');
    return this.importing;
  }
}
