import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { digestOf, Ledger } from '../support/ledger.ts';

describe('the ledger of games', () => {
  let root = '';
  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'sandtable-'));
    mkdirSync(join(root, 'rules', 'tactics'), { recursive: true });
    for (const file of ['rules/tactics/fire.ts', 'map.json', 'art.ts']) writeFileSync(join(root, file), file);
  });
  afterEach(() => rmSync(root, { recursive: true }));

  /** How many of the games a run plays. */
  function run(games = 3) {
    const play = vi.fn((game) => [game, null]);
    const ledger = new Ledger(join(root, 'ledger.json'), digestOf(root, ['rules', 'map.json']));
    expect(ledger.endings('duel', games, play)).toEqual(Array.from({ length: games }, (_, game) => [game, null]));
    return play.mock.calls.length;
  }

  it('plays only the first game again while nothing that decides them has changed', () => {
    expect(run()).toBe(3);
    writeFileSync(join(root, 'art.ts'), 'changed');
    expect(run()).toBe(1);
    expect(run(5)).toBe(5);
  });

  it.each([
    ['a file is changed', () => writeFileSync(join(root, 'map.json'), 'changed')],
    ['one deep in a folder is changed', () => writeFileSync(join(root, 'rules/tactics/fire.ts'), 'changed')],
    ['one is added', () => writeFileSync(join(root, 'rules/melee.ts'), '')],
    ['one is moved', () => renameSync(join(root, 'rules/tactics/fire.ts'), join(root, 'rules/fire.ts'))],
  ])('plays them all again after %s', (_, change) => {
    run();
    change();
    expect([run(), run()]).toEqual([3, 1]);
  });

  it('fails if the first game no longer ends as written', () => {
    const endings = (winner) => new Ledger(join(root, 'ledger.json'), 'same').endings('duel', 3, () => [winner]);
    endings(0);
    expect(() => endings(1)).toThrow('the first ends [1], not [0]');
  });
});
