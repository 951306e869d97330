import { describe, expect, it } from 'vitest';
import { plain } from '../support/hex-game.ts';
import { DOWN, FAIL, OUT, PASS, row, STUNNED, start, UNHURT, unarmed, WOUNDED } from '../support/skirmish.ts';

const facing = (a = {}, x = {}, ground = row({})) =>
  start({ ground, blue: { a: { at: 0, ...a } }, red: { x: unarmed(8, x), y: unarmed(44) } });
const MG = { weapon: 'machine-gun' };

describe('the rate of fire', () => {
  it.each([
    [1, 1, 1, 5],
    [2, 2, 2, 4],
    [3, 2, 3, 4],
    [4, 2, 4, 3],
  ])('%i costs %i points, for %i dice that need %i', (rate, cost, dice, needs) => {
    const game = facing(MG).fire('a', 'x', { rate });
    expect([3 - game.points, game.wanted.dice, game.needs]).toEqual([cost, dice, needs]);
  });

  it('is any up to the weapon’s own, once in an activation', () => {
    const game = facing({ weapon: 'repeater' }).select('a');
    expect(game.decision.actions.flatMap(({ options }) => options?.rate ?? [])).toEqual([1, 2]);
    expect(game.fire('a', 'x').roll(FAIL).barTo('a', 'x')).toBe('fired');
  });
});

describe('what a shot needs', () => {
  it('is one less for a shooter who has moved or is mounted, and no less for both', () => {
    const rider = { posture: 'mounted' };
    const games = [facing().move('a', 1), facing(rider), facing(rider).move('a', 1)];
    expect(games.map((game) => game.fire('a', 'x').needs)).toEqual([4, 4, 4]);
  });

  it('is one less with two pistols, which both fire', () =>
    expect(facing({ weapon: 'pistol', second: 'pistol' }).fire('a', 'x', { with: 'both' }).wanted).toMatchObject({
      dice: 2,
      needs: 4,
    }));

  it.each([
    ['in cover', {}, row({ 8: 'wood' })],
    ['lying down', { posture: 'prone' }, row({})],
    ['lying in cover', { posture: 'prone' }, row({ 8: 'field' })],
  ])('is one less at a target %s, unless a point is spent to aim', (_, x, ground) => {
    const aimed = facing({}, x, ground).fire('a', 'x', { aim: 1 });
    expect([facing({}, x, ground).fire('a', 'x').needs, aimed.needs, aimed.points]).toEqual([4, 5, 1]);
  });

  it('adds up the shooter’s wound, his move, the cover and the rate', () => {
    const game = facing({ weapon: 'assault-rifle', shooting: 7, wounded: true }, {}, row({ 8: 'wood' }));
    expect(game.move('a', 1).fire('a', 'x', { rate: 3 }).needs).toBe(3);
  });

  it('counts a hedge that the line crosses at the target', () => {
    const behind = (between) =>
      start({ map: { edges: [{ kind: 'hedge', between }] }, blue: { a: { at: 0 } }, red: { x: unarmed(8) } }).fire(
        'a',
        'x',
      ).needs;
    expect(['7,0/8,0', '8,0/9,0'].map(behind)).toEqual([4, 5]);
  });
});

describe('a hit', () => {
  it('calls for a defence test, and a failure for damage', () => {
    const game = facing({}, { defence: 6 }).fire('a', 'x').roll(5);
    expect([game.due, game.needs, game.roll(7).due]).toEqual(['defence x', 6, 'damage x']);
    expect([facing().fire('a', 'x').roll(6).due, facing().fire('a', 'x').each(5, 5).due]).toEqual([
      'blue act',
      'blue act',
    ]);
  });

  it.each([
    ['open+trench', {}, 'shelter x'],
    ['building', {}, 'shelter x'],
    ['field', { posture: 'prone' }, 'shelter x'],
    ['field', {}, 'damage x'],
    ['rocks', { posture: 'mounted' }, 'damage x'],
  ])('on a man in %s, %j, who fails his defence leads to %s', (hex, x, due) =>
    expect(
      facing({}, x, row({ 8: hex }))
        .fire('a', 'x')
        .each(PASS, FAIL).due,
    ).toBe(due),
  );

  it('puts out, wounds, stuns, knocks down or spares', () => {
    const after = (face) => facing().fire('a', 'x').each(PASS, FAIL, face);
    expect([OUT, WOUNDED, STUNNED, UNHURT].map((face) => after(face).state('x'))).toEqual([
      'lost',
      'wounded',
      'stunned',
      'whole',
    ]);
    expect(after(DOWN).unit('x').posture).toBe('prone');
  });

  it('puts out a man who is wounded again, and his weapon stays on the ground', () => {
    const game = facing({}, { wounded: true, weapon: 'shotgun' }).fire('a', 'x').roll(PASS);
    expect([game.needs, game.each(FAIL, WOUNDED).state('x')]).toEqual([4, 'lost']);
    expect(game.position.state.litter).toEqual([{ at: 8, weapon: 'shotgun', state: 'ready' }]);
  });
});

describe('a long burst', () => {
  const burst = (features = {}) =>
    start({
      ground: row(features),
      blue: { a: { at: 0, ...MG } },
      red: { x: unarmed(8), y: unarmed(10), z: unarmed(11) },
    }).fire('a', 'x', { rate: 4 });

  it('gives its best die to the first target, and the others to whomever the shooter likes within 5 cm', () => {
    const game = burst().roll(8, 1, 2, 3);
    expect(game.named('assign')).toEqual(['x', 'y']);
    game.act('assign', { target: 'y' }).act('assign', { target: 'y' });
    expect(game.passAll()).toEqual(['defence x', 'defence y', 'defence y']);
  });

  it('has no die for a man in cover that would only hit one in the open', () =>
    expect(burst({ 10: 'field' }).roll(1, 3, 9, 9).passAll()).toEqual(['defence x', 'defence x']));

  it('leaves its 0s to the last', () => {
    const game = burst().roll(0, 1, 9, 9);
    expect([game.due, game.roll(PASS).due]).toEqual(['defence x', 'fumble a']);
  });

  it('is the only rate that spreads', () => {
    const game = start({ blue: { a: { at: 0, ...MG } }, red: { x: unarmed(8), y: unarmed(9) } });
    expect(game.fire('a', 'x', { rate: 3 }).roll(1, 1, 9).passAll()).toEqual(['defence x', 'defence x']);
  });
});

describe('a fumble', () => {
  const blue = { a: { at: 3 }, beside: { at: 1 }, ahead: { at: 12 } };
  const fumbled = (face, force = blue) =>
    start({ blue: force, red: { x: unarmed(10) } })
      .fire('a', 'x')
      .each(0, face);

  it('may leave the weapon without ammunition for good', () =>
    expect(fumbled(0).nextTurn().barTo('a', 'x')).toBe('empty'));

  it('may send a friend within 5 cm of the target, or of the shooter, straight to the damage table', () => {
    expect([1, 2, 3, 4].map((face) => fumbled(face).due)).toEqual([
      'damage ahead',
      'damage ahead',
      'damage beside',
      'damage beside',
    ]);
    const apart = { a: { at: 3 }, beside: { at: 0 }, ahead: { at: 13 } };
    expect([1, 3].map((face) => fumbled(face, apart).due)).toEqual(['blue act', 'blue act']);
  });

  it('may jam the weapon, which takes two points to put right', () => {
    const game = fumbled(5).nextTurn();
    expect([game.barTo('a', 'x'), game.act('repair', { with: 'weapon' }).points, game.barTo('a', 'x')]).toEqual([
      'jammed',
      1,
      'unloaded',
    ]);
  });

  it('may drop the weapon, which takes a point to pick up', () => {
    const game = fumbled(8);
    expect([game.unit('a').weapon, game.act('pick-up', { index: 0 }).points, game.unit('a').weapon]).toEqual([
      'none',
      1,
      'rifle',
    ]);
  });

  it('is at one less for a burst', () => {
    const after = (rate) =>
      facing(MG)
        .fire('a', 'x', { rate })
        .roll(0, ...new Array(rate - 1).fill(FAIL))
        .roll(8)
        .unit('a');
    expect([after(2).weapon, after(3).weaponState]).toEqual(['none', 'jammed']);
  });
});

describe('reloading', () => {
  const stateAfter = (weapon, ...rates) => {
    const game = facing({ weapon });
    for (const rate of rates) game.fire('a', 'x', { rate }).rollAll(FAIL).nextTurn();
    return game.unit('a').weaponState;
  };

  it('is due after each shot at a rate of 1, after a long burst, and otherwise after the third time', () => {
    const states = [
      stateAfter('rifle', 1),
      stateAfter('machine-gun', 4),
      stateAfter('machine-gun', 3, 1),
      stateAfter('machine-gun', 3, 1, 2),
    ];
    expect(states).toEqual(['unloaded', 'unloaded', 'ready', 'unloaded']);
  });

  it('of a bazooka takes a loader in the next hex, and that of the other rockets does not', () => {
    const mayReload = (weapon, at) =>
      start({ blue: { a: { at: 0, weapon, weaponState: 'unloaded' }, b: { at } } })
        .select('a')
        .verbs.includes('reload');
    expect([
      mayReload('bazooka', 1),
      mayReload('bazooka', 2),
      mayReload('piat', 2),
      mayReload('panzerschreck', 2),
    ]).toEqual([true, false, true, true]);
  });

  it('is not for a panzerfaust, which is used once', () =>
    expect(facing({ weapon: 'panzerfaust' }).fire('a', 'x').roll(FAIL).unit('a').weapon).toBe('none'));
});

it('a cumbersome weapon does not move and fire in one activation, either way round', () => {
  expect(facing(MG).move('a', 1).barTo('a', 'x')).toBe('cumbersome');
  expect(facing(MG).fire('a', 'x').roll(FAIL).verbs).not.toContain('move');
  expect(facing().fire('a', 'x').roll(FAIL).verbs).toContain('move');
});

it('a wood blocks the line, and a hill sees over it', () => {
  const from = (hex) =>
    start({
      ground: plain(45, 1, { '0,0': hex, '2,0': 'wood' }),
      blue: { a: { at: 0 } },
      red: { x: unarmed(20) },
    }).barTo('a', 'x');
  expect(['open', 'open+3'].map(from)).toEqual(['sight', null]);
});
