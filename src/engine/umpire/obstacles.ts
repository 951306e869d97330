import type { Obstacle } from '../../board/pieces.ts';
import type { Battle } from '../battle.ts';
import type { Phrase } from '../events.ts';
import type { Position } from '../position.ts';
import type { RulingTo, Works } from './rulings.ts';

const isAmong = ({ board }: Position, works: Works, { kind, hex, side, secret }: Obstacle) =>
  kind === works.kind && board.spaceOf(hex) === works.at && side === works.side && secret === works.secret;

function tell({ log }: Battle, { kind, at, side, secret }: Works, done: 'laid' | 'cleared'): void {
  const fact = { label: { key: `obstacle.${kind}` }, value: { key: `umpire.${done}`, at } };
  log?.add({ type: 'message', key: 'ruling.obstacle', at, fact, ...(secret && side !== null && { secret: side }) });
}

function layRefusal(position: Position, works: Works): Phrase | null {
  const { kind, at, side, secret } = works;
  if (!position.board.isSpace(at)) return { key: 'umpire.noPlace' };
  if (position.ruleset.ignores.includes(kind)) return { key: 'umpire.ignored' };
  if (kind === 'traps' ? side === null : side !== null || secret) return { key: 'umpire.whoseTraps' };
  return position.obstacles.some((one) => isAmong(position, works, one)) ? { key: 'umpire.noChange' } : null;
}

/** Clearing and laying have a line each, since one may be a secret and the other not. */
export function obstacle(battle: Battle, { clear, lay }: RulingTo<'obstacle'>): Phrase | null {
  const { position } = battle;
  if (JSON.stringify(clear) === JSON.stringify(lay)) return { key: 'umpire.noChange' };
  if (clear) {
    const kept = position.obstacles.filter((one) => !isAmong(position, clear, one));
    if (kept.length === position.obstacles.length) return { key: 'umpire.noObstacle' };
    position.obstacles = kept;
    tell(battle, clear, 'cleared');
  }
  if (!lay) return null;
  const refusal = layRefusal(position, lay);
  if (refusal) return refusal;
  const { at, ...laid } = lay;
  const hexes = position.board.hexesOf(at).slice(0, lay.kind === 'wreck' ? 1 : undefined);
  position.obstacles = [...position.obstacles, ...hexes.map((hex) => ({ ...laid, hex }))];
  tell(battle, lay, 'laid');
  return null;
}
