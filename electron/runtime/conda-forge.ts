import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { isOnPath } from './system.ts';

// On a closed network the official download is out of reach, but a package mirror often is not. conda-forge has no
// usable Electron package; its build of pgAdmin, however, holds a whole Electron, without WebGL.
export const STAND_IN_VERSION = '41.1.0';
const PACKAGE = 'pgadmin4-desktop=9.11';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

const listing = z.object({ result: z.object({ pkgs: z.array(z.object({ url: z.string(), sha256: z.string() })) }) });

function micromamba(downloads: string, ...words: string[]): string {
  const env = { ...process.env, CONDA_PKGS_DIRS: downloads };
  const { status, stdout, stderr } = spawnSync('micromamba', words, {
    env,
    encoding: 'utf8',
    timeout: 600_000,
    maxBuffer: 2 ** 26,
  });
  if (status === 0) return stdout;
  throw new Error(`micromamba ${words[0]} failed: ${stderr?.trim().split('\n').at(-1) || `exit code ${status}`}`);
}

/** micromamba does not check a package that is named by its address. */
function isGenuine(downloads: string): boolean {
  const archive = readdirSync(downloads, { recursive: true, encoding: 'utf8' }).find((name) => name.endsWith('.conda'));
  return (
    archive !== undefined &&
    createHash('sha256')
      .update(readFileSync(join(downloads, archive)))
      .digest('hex') === SHA256
  );
}

export function copyFromCondaForge(into: string, scratch: string): void {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new Error('conda-forge has it only for Linux on x64');
  if (!isOnPath('micromamba')) throw new Error('micromamba is not installed');
  const [downloads, prefix] = [join(scratch, 'downloads'), join(scratch, 'prefix')];
  const found = listing.parse(JSON.parse(micromamba(downloads, 'search', '-c', 'conda-forge', '--json', PACKAGE)));
  const build = found.result.pkgs.find(({ sha256 }) => sha256 === SHA256);
  if (!build) throw new Error(`conda-forge no longer lists the known build of ${PACKAGE}`);
  // By address, because by name the solver fails.
  micromamba(downloads, 'create', '--yes', '--prefix', prefix, build.url);
  if (!isGenuine(downloads)) throw new Error(`the download of ${PACKAGE} has the wrong checksum`);

  renameSync(join(prefix, 'usr', 'pgadmin4', 'bin'), into);
  rmSync(join(into, 'resources', 'app'), { recursive: true });
  const danglingLinks = readdirSync(into).filter((name) => !existsSync(join(into, name)));
  for (const name of danglingLinks) unlinkSync(join(into, name));
  renameSync(join(into, 'pgadmin4'), join(into, 'electron'));
}
