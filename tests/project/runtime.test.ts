import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { version } from 'electron/package.json' with { type: 'json' };
import { strToU8, zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..', '..');
const PRETEND_ELECTRON = '#!/bin/sh\necho "pretend Electron: $@"\n';
let home: string;
const servers = [];

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'sandtable-'));
});
afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
  rmSync(home, { recursive: true });
});

/** The built command, with an empty home and no programs on its path. */
async function sandtable(words, env) {
  const child = spawn(process.execPath, [join(ROOT, 'dist', 'sandtable.js'), ...words], {
    env: { HOME: home, PATH: home, ...env },
  });
  const closed = new Promise((resolve) => child.on('close', resolve));
  const [out, error, code] = await Promise.all([text(child.stdout), text(child.stderr), closed]);
  return { out, error, code };
}

async function mirror(handle) {
  const server = createServer(handle);
  servers.push(server);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { DISPLAY: ':0', ELECTRON_MIRROR: `http://127.0.0.1:${server.address().port}/` };
}

// The pretend Electron is a shell script, and only Linux can lack a display.
describe.runIf(process.platform === 'linux')('opening the app', () => {
  const zip = zipSync({ electron: [strToU8(PRETEND_ELECTRON), { os: 3, attrs: 0o100755 << 16 }] });
  const sums = `${createHash('sha256').update(zip).digest('hex')} *electron-v${version}-linux-${process.arch}.zip\n`;
  const serveZip = (request, response) => response.end(request.url.endsWith('.zip') ? zip : sums);

  test('with no display it says so, and plays a battle in the terminal', async () => {
    const { out, error, code } = await sandtable([], {});
    expect(error).toContain('There is no display');
    expect(out).toMatch(/^Turn 1 of .*(victory|A draw)/ms);
    expect(code).toBe(0);
  });

  test('it uses the Electron that the user names, and passes the file on', async () => {
    mkdirSync(join(home, 'mine'));
    writeFileSync(join(home, 'mine', 'electron'), PRETEND_ELECTRON, { mode: 0o755 });
    const env = { DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: join(home, 'mine') };
    expect((await sandtable(['zones/first-battle'], env)).out).toMatch(/^pretend Electron: .*first-battle\.json$/m);
    expect(await sandtable([], { ...env, ELECTRON_OVERRIDE_DIST_PATH: home })).toMatchObject({
      code: 1,
      error: expect.stringContaining('holds no electron'),
    });
  });

  test('it downloads Electron once, into the user’s cache', async () => {
    const env = { ...(await mirror(serveZip)), electron_use_remote_checksums: '1' };
    expect(await sandtable([], env)).toMatchObject({
      out: expect.stringContaining('pretend Electron'),
      error: expect.stringContaining('downloading'),
    });
    expect(await sandtable([], env)).toMatchObject({ out: expect.stringContaining('pretend Electron'), error: '' });
  });

  test('it does not run a download that is not the official one', async () => {
    const { out, error, code } = await sandtable([], await mirror(serveZip));
    expect({ out, code }).toEqual({ out: '', code: 1 });
    expect(error).toMatch(/checksum/i);
  });

  test('it gives up on a download that never starts, says what to do, and leaves nothing behind', async () => {
    const { error, code } = await sandtable([], await mirror(() => {}));
    expect(error).toMatch(/nothing arrived.*ELECTRON_OVERRIDE_DIST_PATH/s);
    expect(code).toBe(1);
    expect(readdirSync(join(home, '.cache', 'sandtable'))).toEqual([]);
  });
});
