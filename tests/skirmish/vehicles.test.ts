import { describe, expect, it } from 'vitest';
import { oddsOf } from '../../src/engine/dice/odds.ts';
import { plain } from '../support/hex-game.ts';
import { FAIL, OUT, PASS, row, STUNNED, start, UNHURT, unarmed, WOUNDED } from '../support/skirmish.ts';

const ROAD = [new Array(45).fill('open+road').join(' ')];
const FIELD = plain(25, 25);
const jeep = (at, more = {}) => ({ at, type: 'jeep', ...more });
const afield = (more = {}) => start({ ground: FIELD, blue: { v: jeep('12,12', more) }, red: { x: unarmed('0,0') } });

describe('a vehicle', () => {
  it.each([
    [2, 30, 60],
    [3, 40, 70],
  ])('for %i points drives %i cm, or %i on a road', (points, field, road) =>
    expect(
      [plain(45), ROAD].map((ground) => 2.5 * start({ ground, blue: { v: jeep(0) } }).reachOf('v', points)),
    ).toEqual([field, road]),
  );

  it('reverses 5 cm for two points, and 10 cm for three, and keeps its heading', () => {
    const backed = (to) => start({ blue: { v: jeep(10) } }).do('v', 'drive', { to });
    expect([backed(8).points, backed(6).due, backed(6).unit('v').heading]).toEqual([1, 'red pick', 'east']);
    expect(
      start({ blue: { v: jeep(10) } })
        .select('v')
        .destinations('drive')[0],
    ).toBe(6);
  });

  it('for a point goes 5 cm and then turns by 45 degrees', () => {
    const game = afield().do('v', 'turn', { by: -1 });
    expect([game.at('v'), game.unit('v').heading, game.points]).toEqual(['14,12', 'north-east', 2]);
  });

  it('turns about for three points', () => {
    const game = afield().do('v', 'about');
    expect([game.at('v'), game.unit('v').heading, game.due]).toEqual(['12,12', 'west', 'red pick']);
  });

  it.each([
    ['north', 0],
    ['north-east', 45],
    ['south-east', 135],
    ['west', 270],
  ])('heading %s follows the true line across the hexes', (heading, degrees) => {
    const game = afield({ heading }).select('v');
    const { path } = game.decision.actions.find((action) => action.path?.length === 10);
    const [column, line] = game.position.board.grid.label(path.at(-1)).split(',').map(Number);
    const bearing = (Math.atan2(column + (line % 2) / 2 - 12, ((12 - line) * Math.sqrt(3)) / 2) * 180) / Math.PI;
    expect(Math.abs(((bearing - degrees + 540) % 360) - 180)).toBeLessThan(3);
  });

  it('follows the bends of a road', () => {
    const roads = [{ path: '12,12 13,12 14,12 14,13 14,14 14,15 14,16' }];
    const game = start({ ground: FIELD, map: { roads }, blue: { v: jeep('12,12') }, red: { x: unarmed('0,0') } });
    expect(game.do('v', 'drive', { to: '14,16' }).unit('v').heading).toBe('south');
  });

  it('fires, drives 20 cm and fires again for three points', () => {
    const game = start({ blue: { v: jeep(0) }, red: { x: unarmed(20) } })
      .fire('v', 'x', { rate: 3 })
      .rollAll(FAIL);
    expect([game.points, game.barTo('v', 'x')]).toEqual([2, 'fired']);
    expect(game.act('drive', { to: 8 }).fire('v', 'x').roll(FAIL).due).toBe('red pick');
    expect(
      start({ blue: { v: jeep(0) }, red: { x: unarmed(20) } })
        .fire('v', 'x')
        .roll(FAIL)
        .act('drive', { to: 9 }).due,
    ).toBe('red pick');
  });

  it('plays the sheet’s example: 30 cm and a turn to the left, and then 60 cm of road and a shot', () => {
    const first = start({ blue: { v: jeep(0) } })
      .do('v', 'drive', { to: 12 })
      .act('turn', { by: -1 });
    expect([first.at('v'), first.unit('v').heading, first.due]).toEqual(['14,0', 'north-east', 'red pick']);
    const second = start({ ground: ROAD, blue: { v: jeep(0) } })
      .do('v', 'drive', { to: 24 })
      .fire('v', 'foe');
    expect([second.needs, second.roll(FAIL).due]).toEqual([4, 'red pick']);
  });

  it('on wheels is stopped by a wood, and on tracks by a building', () => {
    const reach = (type) =>
      start({ ground: row({ 3: 'wood', 6: 'building' }), blue: { v: { at: 0, type } } }).reachOf('v');
    expect(['truck', 'half-track'].map(reach)).toEqual([2, 5]);
  });

  it('is boarded and left for a point, and carries a man along', () => {
    const game = start({ blue: { a: { at: 0 }, v: jeep(1) } }).do('a', 'board', { target: 'v' });
    expect(game.points).toBe(2);
    game.act('end').do('foe', 'end').do('v', 'drive', { to: 13 }).nextTurn();
    expect([game.at('a'), game.do('a', 'alight', { to: 14 }).points, game.at('a')]).toEqual(['13,0', 2, '14,0']);
  });

  it('tows one weapon, unless it is a motorcycle, and has only so many seats', () => {
    const mayBoard = (type, a, more = {}) =>
      start({ blue: { a: { at: 0, ...a }, v: { at: 1, type }, ...more } })
        .select('a')
        .verbs.includes('board');
    const [gun, aboard] = [{ weapon: 'gun' }, { at: 1, carrier: 'v' }];
    expect([
      mayBoard('truck', gun),
      mayBoard('truck', gun, { b: { ...aboard, ...gun } }),
      mayBoard('motorcycle', gun),
    ]).toEqual([true, false, false]);
    expect([mayBoard('motorcycle', {}), mayBoard('motorcycle', {}, { b: aboard }), mayBoard('light-tank', {})]).toEqual(
      [true, false, false],
    );
  });
});

describe('armour', () => {
  it('of 6 or more is proof against small arms', () => {
    const bar = (v) =>
      start({ blue: { a: { at: 0 } }, red: { v: { at: 8, type: 'half-track', ...v } } }).barTo('a', 'v');
    expect([{}, { heading: 'north' }, { dents: 1 }].map(bar)).toEqual(['proof', null, null]);
  });

  it('is met by a shell where it strikes, and by no splinter', () => {
    const game = start({
      blue: { a: { at: 0, weapon: 'gun' } },
      red: { v: { at: 20, type: 'medium-tank' }, w: { at: 21, type: 'medium-tank' } },
    });
    expect([game.fire('a', 'v').roll(PASS).needs, game.passAll()]).toEqual([5, ['defence v']]);
  });
});

describe('damage to a vehicle', () => {
  const damaged = (face, v = {}, more = {}) =>
    start({
      ground: plain(45, 3),
      blue: { a: { at: '0,1', weapon: 'piat' } },
      red: { v: { at: '8,1', type: 'half-track', ...v }, y: unarmed('44,1'), ...more },
    })
      .fire('a', 'v')
      .each(PASS, FAIL, face);
  const itsVerbs = (game) => game.act('end').select('v').verbs;
  const turnsOf = (game) =>
    game
      .act('end')
      .select('v')
      .decision.actions.flatMap(({ options }) => options?.by ?? []);

  it('on 0 destroys it and all aboard, and hurts everyone within 10 cm', () => {
    const game = damaged(
      0,
      {},
      { rider: unarmed('8,1', { carrier: 'v' }), near: unarmed('12,1'), far: unarmed('13,1') },
    );
    expect([game.state('v'), game.state('rider'), game.due, game.roll(UNHURT).passAll()]).toEqual([
      'lost',
      'lost',
      'damage near',
      ['morale near'],
    ]);
    expect(game.position.obstacles.map(({ kind }) => kind)).toEqual(['wreck']);
  });

  it('on 1 makes the driver test his defence, and without him it does not move', () => {
    expect([damaged(1).needs, damaged(1).roll(5).state('v')]).toEqual([5, 'whole']);
    expect([OUT, STUNNED, WOUNDED].map((face) => itsVerbs(damaged(1).each(FAIL, face)).includes('drive'))).toEqual([
      false,
      false,
      true,
    ]);
  });

  it('on 2 immobilises it', () => expect(itsVerbs(damaged(2))).toEqual(['end', 'fire', 'put-down', 'select']));

  it('on 3 jams the turret in a random direction, for good', () =>
    expect([0, 2, 4].map((face) => damaged(3).roll(face).act('end').barTo('v', 'a'))).toEqual([null, 'arc', 'arc']));

  it('on 4 destroys a weapon', () => {
    const tank = { type: 'light-tank' };
    expect([
      damaged(4).unit('v').weapon,
      damaged(4, tank).roll(4).unit('v').weapon,
      damaged(4, tank).roll(5).unit('v').second,
    ]).toEqual(['none', 'none', 'none']);
  });

  it('on 5 makes a gunner test his defence', () => {
    expect(damaged(5).each(FAIL, OUT).act('end').barTo('v', 'a')).toBe('unmanned');
    expect(damaged(5).each(FAIL, WOUNDED).act('end').fire('v', 'a').needs).toBe(4);
  });

  it('on 6 stops it turning left, and on 7 right', () =>
    expect([turnsOf(damaged(6)), turnsOf(damaged(7))]).toEqual([[1], [-1]]));

  it.each([8, 9])('on %i takes one off its defence', (face) =>
    expect(damaged(face).act('reload', { with: 'weapon' }).nextTurn().fire('a', 'v').roll(PASS).needs).toBe(2),
  );

  it('that leaves it unable to move or fire has it abandoned, and its passengers jump', () => {
    const game = damaged(2, { type: 'truck' }, { rider: unarmed('8,1', { carrier: 'v' }) });
    expect([game.state('v'), game.due, game.unit('rider').carrier]).toEqual(['lost', 'defence rider', null]);
  });
});

it('a vehicle that cannot move is abandoned when its only weapon runs out of ammunition', () => {
  const game = start({ blue: { v: jeep(0, { damage: ['immobile'] }), a: { at: 20 } }, red: { x: unarmed(10) } });
  expect(game.fire('v', 'x').each(0, 0).state('v')).toBe('lost');
});

it('the odds of a long burst at a vehicle have too many branches, and are a labelled estimate', () => {
  const game = start({ blue: { gunner: { at: 0, weapon: 'machine-gun' } }, red: { v: jeep(6) } }).select('gunner');
  const oddsAt = (rate) => oddsOf(game.decision, game.action('fire', { target: 'v', with: 'weapon', rate, aim: 0 }));
  const [single, long] = [oddsAt(1), oddsAt(4)];
  const unhurt = ({ units }) => units[0].chances.find(({ outcome }) => outcome === 'outcome.unhurt').p;
  const { shots, shift } = game.position.tables.rate[4];
  const skill = game.unit('gunner').shooting;
  const harmByDie = ((1 - unhurt(single)) * (skill + shift.value)) / skill;
  expect([single.exact, long.exact]).toEqual([true, false]);
  expect(Math.abs(unhurt(long) - (1 - harmByDie) ** shots.value)).toBeLessThan(0.025);
});
