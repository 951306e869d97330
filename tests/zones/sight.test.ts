import { describe, expect, it } from 'vitest';
import { activated, duel } from '../support/situations.ts';

/** Whether a heavy gun at one end of the ground can fire at the other end, which must agree both ways. */
function seesAcross(ground: string): boolean {
  const last = ground.split(' ').length - 1;
  const fires = (from: number, to: number) =>
    activated(ground, { at: from, type: 'heavy' }, { red: { target: { at: to } } }).verbs.includes('fire');
  expect(fires(last, 0)).toBe(fires(0, last));
  return fires(0, last);
}

describe('sight', () => {
  it.each([
    ['adjacent zones see each other', 'forest+3 building', true],
    ['the ends never block', 'forest open open building', true],
    ['one zone of dense cover blocks', 'open rocks open', false],
    ['one of light cover does not', 'open wood open open', true],
    ['two of light cover do', 'open wood open field open', false],
    ['ground higher than both ends blocks', 'open+1 open+2 open', false],
    ['ground as high as one end does not', 'open+2 open+2 open', true],
    ['dense cover below one end does not block', 'open+1 forest building open', true],
    ['nor does light cover', 'open+1 wood wood wood open', true],
    ['cover level with the higher end does', 'open+1 forest+1 open', false],
    ['cover in a hollow does not', 'open forest+-1 open', true],
    ['a hill stands one higher than its elevation', 'hill forest open', true],
    ['a hill blocks those level with it', 'open+1 hill open+1', false],
    ['and not those above it', 'open+2 hill open', true],
    ['obstacles and wrecks do not block', 'open open+barricade open+trench open+wreck open', true],
    ['nor does water', 'open water water open', true],
  ])('%s: %s', (_, ground, seen) => expect(seesAcross(ground)).toBe(seen));

  it('is not blocked by groups', () => {
    const tanks = { a: { at: 1, type: 'tracked' }, b: { at: 2, type: 'tracked' } };
    expect(duel({ target: { at: 3 }, red: tanks }).named('fire')).toContain('target');
  });

  const refusalOn = (ground: string[], zones: string[]) =>
    activated(ground, { at: 'a' }, { map: { zones }, red: { target: { at: 'z' } } }).refusal('fire', {
      target: 'target',
    });

  it('counts a zone once, however many of its hexes are crossed', () => {
    expect(refusalOn(['open wood wood wood open'], ['a w w w z'])).toBeNull();
  });

  it('takes a zone’s height from its highest hex', () => {
    expect(refusalOn(['open+1 open open forest open'], ['a a a f z'])).toBeNull();
  });

  it('runs between central hexes, and any clear line counts where they tie', () => {
    const ground = ['open forest open', 'open open open', 'open open open'];
    expect(refusalOn(ground, ['a .. z', '.. .. ..', '.. .. ..'])).toBe('sight');
    expect(refusalOn(ground, ['a .. z', 'a .. z', '.. .. ..'])).toBeNull();
    const screen = ['open open open', 'open forest open', 'open open open'];
    expect(refusalOn(screen, ['a .. z', 'a .. z', 'a .. z'])).toBe('sight');
  });

  it('along a hexside is blocked only if both sides block', () => {
    const zones = ['.. a', '.. ..', '.. z'];
    expect(refusalOn(['open open', 'forest open', 'open open'], zones)).toBeNull();
    expect(refusalOn(['open open', 'open forest', 'open open'], zones)).toBeNull();
    expect(refusalOn(['open open', 'forest forest', 'open open'], zones)).toBe('sight');
  });
});
