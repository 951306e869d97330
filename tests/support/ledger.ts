import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** A digest of some files, and of all that is in some folders, which is the same on any system. */
export function digestOf(root: string, paths: string[]): string {
  const isFile = (name) => statSync(join(root, name)).isFile();
  const inside = (folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name));
  const files = paths.flatMap((path) => (isFile(path) ? path : inside(path).filter(isFile)));
  const hash = createHash('sha256');
  for (const name of files.map((file) => file.replaceAll(sep, '/')).sort())
    hash.update(`${name}\0`).update(readFileSync(join(root, name)));
  return hash.digest('hex');
}

/**
 * Keeps how long series of seeded games ended, for as long as the `digest` of all that decides them stays the same.
 * After any change they are played again, and the file is written anew.
 */
export class Ledger {
  constructor(file: string, digest: string) {
    const kept = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
    Object.assign(this, { file, digest, series: kept.digest === digest ? kept.series : {} });
  }

  /** What `play` gives for each game from 0: numbers, or null. The first is always played, to check the ledger. */
  endings(name: string, games: number, play: (game: number) => (number | null)[]) {
    const key = `${name}, ${games} games`;
    const kept = this.series[key] && JSON.parse(this.series[key]);
    if (kept) {
      const [first, written] = [JSON.stringify(play(0)), JSON.stringify(kept[0])];
      if (first === written) return kept;
      throw new Error(
        `${key}: the first ends ${first}, not ${written} as in ${this.file}. Delete it to play them all.`,
      );
    }
    const played = Array.from({ length: games }, (_, game) => play(game));
    this.series[key] = JSON.stringify(played);
    writeFileSync(this.file, `${JSON.stringify({ digest: this.digest, series: this.series }, null, 2)}\n`);
    return played;
  }
}
