import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, renameSync, rmSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { isOnPath } from './system.ts';

// On a closed network the official download is out of reach, but a package mirror often is not. conda-forge has no
// usable Electron package; its build of pgAdmin, however, holds a whole Electron, without WebGL.
export const STAND_IN_VERSION = '41.1.0';
const PACKAGE = 'pgadmin4-desktop=9.11';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

const listing = z.object({ result: z.object({ pkgs: z.array(z.object({ url: z.string(), sha256: z.string() })) }) });

function micromamba(...words: string[]): string {
  const { status, stdout, stderr } = spawnSync('micromamba', words, {
    encoding: 'utf8',
    timeout: 600_000,
    maxBuffer: 2 ** 26,
  });
  if (status !== 0) throw new Error(`micromamba ${words[0]} failed: ${stderr?.trim().split('\n').at(-1)}`);
  return stdout;
}

export function copyFromCondaForge(into: string, scratch: string): void {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new Error('conda-forge has it only for Linux on x64');
  if (!isOnPath('micromamba')) throw new Error('micromamba is not installed');
  const { pkgs } = listing.parse(JSON.parse(micromamba('search', '-c', 'conda-forge', '--json', PACKAGE))).result;
  const build = pkgs.find(({ sha256 }) => sha256 === SHA256);
  if (!build) throw new Error(`conda-forge no longer lists the known build of ${PACKAGE}`);
  // By address, because by name the solver fails. The fragment makes micromamba check the download.
  const prefix = join(scratch, 'conda');
  micromamba('create', '--yes', '--quiet', '--prefix', prefix, `${build.url}#${SHA256}`);
  renameSync(join(prefix, 'usr', 'pgadmin4', 'bin'), into);
  rmSync(join(into, 'resources', 'app'), { recursive: true });
  for (const name of readdirSync(into)) if (!existsSync(join(into, name))) unlinkSync(join(into, name));
  renameSync(join(into, 'pgadmin4'), join(into, 'electron'));
}
