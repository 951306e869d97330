import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { replayBattle, resumeBattle } from '../../src/match/saving/loading.ts';
import { readDocument } from '../../src/scenario/files/files.ts';
import { readChecked, readScenario } from '../../src/scenario/scenario.ts';
import { give, matchOf, playOn, reloaded } from '../support/battles.ts';
import { Game } from '../support/game.ts';

// Files as version 1 of each format wrote them. They are never written again: later releases must go on opening them.
const frozen = (name: string) => readDocument(fileURLToPath(new URL(`../frozen/${name}`, import.meta.url)));

describe('zones-1.sandtable', () => {
  const open = () => readChecked(frozen('zones-1.sandtable'), readScenario);

  it('opens whole', () => {
    const { read, warnings } = open();
    const { recruits, script, board, tables } = read.setup;
    expect(warnings).toEqual([]);
    expect([recruits.length, script.triggers.length, script.plans.flat().length]).toEqual([13, 6, 7]);
    expect(script.victory).toMatchObject({ objectives: { length: 2 }, exits: { length: 2 }, headStart: [1, 0] });
    expect(board.ground).toMatchObject({ zones: { size: 15 }, roads: { length: 2 } });
    expect(board.name(board.spaceOf(board.grid.at(6, 0)))).toEqual({ en: 'The Farm', fr: 'La Ferme brûlée' });
    expect(tables).toMatchObject({ range: { character: { value: 2, origin: 'changed' } } });
  });

  it('plays to its end', () => {
    expect(playOn(matchOf(open().read, 1)).summary().finished).toBe(true);
  });
});

describe('zones-1.battle', () => {
  const open = (reader = resumeBattle) => readChecked(frozen('zones-1.battle'), reader);

  it('opens whole, in the middle of a save against a reaction’s shot', () => {
    const { read, warnings } = open();
    const game = new Game(read, true);
    expect(warnings).toEqual([]);
    expect(read.summary()).toMatchObject({ finished: false, turns: 3, actions: 160 });
    expect(read.position.fired).toEqual(['relief', 'foothold', 'counter']);
    // Earlier turns are kept as they were told. The last is told afresh, from the same dice.
    const { events, turnStart } = frozen('zones-1.battle').value;
    const throws = (log) => log.filter(({ type }) => type === 'roll').map(({ faces }) => faces);
    expect(read.events.slice(0, turnStart.events)).toEqual(events.slice(0, turnStart.events));
    expect(throws(read.events)).toEqual(throws(events));
    expect([game.stateOf('carrier'), game.stateOf('decoy')]).toEqual(['out', 'withdrawn']);
    expect(game.wanted).toMatchObject({ key: 'roll.save', unit: 'maxim', dice: 3 });
  });

  it('replays from its first answer to the same position', () => {
    expect(open(replayBattle).read.summary()).toEqual(open().read.summary());
  });

  it('goes on with the die already thrown, and plays to its end', () => {
    const game = new Game(open().read, true).roll(6, 6);
    expect(game.events('roll.save').at(-1)).toMatchObject({ faces: [2, 6, 6] });
    expect(reloaded(playOn(game.match)).summary().finished).toBe(true);
  });
});

describe('battalions-1.sandtable', () => {
  const open = () => readChecked(frozen('battalions-1.sandtable'), readScenario);

  it('opens whole', () => {
    const { read, warnings } = open();
    const { recruits, script, tables } = read.setup;
    const traitsOf = (key: string) => recruits.find((recruit) => recruit.key === key)?.traits;
    expect(warnings).toEqual([]);
    expect([recruits.length, script.triggers.length]).toEqual([13, 2]);
    expect(traitsOf('guard')).toMatchObject({ commander: 'colonel', cohesion: 'superior', light: true });
    expect(traitsOf('guns')).toMatchObject({ type: 'artillery', formation: 'march' });
    expect(traitsOf('hussars')).toMatchObject({ type: 'cavalry', order: 'charge', target: 'fusiliers' });
    expect(traitsOf('landwehr')).toMatchObject({ morale: 'shaken', losses: 5 });
    expect(tables).toMatchObject({ range: { muskets: { value: 5, origin: 'changed' } } });
  });

  it('plays to its end', () => {
    expect(playOn(matchOf(open().read, 1)).summary().finished).toBe(true);
  });
});

describe('battalions-1.battle', () => {
  const open = (reader = resumeBattle) => readChecked(frozen('battalions-1.battle'), reader);

  it('opens whole, between the two dice of an impact', () => {
    const { read, warnings } = open();
    const unit = (key: string) => read.position.units.find((one) => one.key === key);
    expect(warnings).toEqual([]);
    expect(read.summary()).toMatchObject({ finished: false, turns: 3, actions: 120 });
    expect(read.position.fired).toEqual(['relief']);
    expect(unit('colonel')).toMatchObject({ order: 'charge', target: 'landwehr' });
    expect(unit('line')).toMatchObject({ formation: 'square', facing: 'north' });
    expect(unit('stragglers')).toMatchObject({ fate: 'lost' });
    expect(read.awaited).toMatchObject({ missing: 1, roll: { key: 'roll.impact', unit: unit('landwehr').id } });
  });

  it('replays from its first answer to the same position', () => {
    expect(open(replayBattle).read.summary()).toEqual(open().read.summary());
  });

  it('goes on with the die already thrown, and plays to its end', () => {
    const match = open().read;
    give(match, { faces: [2] });
    playOn(match);
    const throws = match.events.filter(({ key, unit }) => key === 'roll.impact' && unit === 9);
    expect(throws.map(({ faces }) => faces)).toContainEqual([5, 2]);
    expect(reloaded(match).summary().finished).toBe(true);
  });
});

describe('cohesion-1.sandtable', () => {
  const open = () => readChecked(frozen('cohesion-1.sandtable'), readScenario);

  it('opens whole', () => {
    const { read, warnings } = open();
    const { recruits, script, tables } = read.setup;
    const traitsOf = (key: string) => recruits.find((recruit) => recruit.key === key)?.traits;
    expect(warnings).toEqual([]);
    expect([recruits.length, script.triggers.length]).toEqual([14, 5]);
    expect(traitsOf('king')).toMatchObject({ type: 'chief', bonus: 1 });
    expect(traitsOf('count')).toMatchObject({ type: 'commander', command: 3, markers: 1 });
    expect(traitsOf('levy')).toMatchObject({ commander: 'colonel', cohesion: 7, column: true, status: 'disordered' });
    expect(traitsOf('howitzers')).toMatchObject({ type: 'artillery', strength: 6, facing: 'south-east' });
    expect(traitsOf('stragglers')).toMatchObject({ exhausted: true, movement: 4 });
    expect(tables).toMatchObject({ assaultTable: { 7: { outcome: { value: 'uncertain', origin: 'changed' } } } });
  });

  it('plays to its end', () => {
    expect(playOn(matchOf(open().read, 1)).summary().finished).toBe(true);
  });
});

describe('cohesion-1.battle', () => {
  const open = (reader = resumeBattle) => readChecked(frozen('cohesion-1.battle'), reader);

  it('opens whole, between the two dice of an assault', () => {
    const { read, warnings } = open();
    const unit = (key: string) => read.position.units.find((one) => one.key === key);
    expect(warnings).toEqual([]);
    expect(read.summary()).toMatchObject({ finished: false, turns: 3, actions: 172 });
    expect(read.position).toMatchObject({ fired: ['relief', 'flood'], state: { active: unit('count').id } });
    expect(unit('fusiliers').mark).toEqual({ from: 100, at: 74, charge: false });
    expect(unit('levy')).toMatchObject({ status: 'disordered', column: true });
    expect(read.awaited).toMatchObject({ missing: 1, roll: { key: 'roll.assault', unit: unit('hussars').id } });
  });

  it('replays from its first answer to the same position', () => {
    expect(open(replayBattle).read.summary()).toEqual(open().read.summary());
  });

  it('goes on with the die already thrown, and plays to its end', () => {
    const match = open().read;
    give(match, { faces: [2] });
    expect(match.events.findLast(({ key }) => key === 'roll.assault')).toMatchObject({ faces: [5, 2] });
    expect(reloaded(playOn(match)).summary().finished).toBe(true);
  });
});

describe('squads-1.sandtable', () => {
  const open = () => readChecked(frozen('squads-1.sandtable'), readScenario);

  it('opens whole', () => {
    const { read, warnings } = open();
    expect(warnings).toEqual([]);
    const traitsOf = (key: string) => read.setup.recruits.find((recruit) => recruit.key === key)?.traits;
    expect([read.setup.recruits.length, read.setup.script.triggers.length]).toEqual([16, 7]);
    expect(traitsOf('major')).toMatchObject({ type: 'leader', morale: 9, leadership: 1, horses: 'ridden' });
    expect(traitsOf('dragoons')).toMatchObject({ horses: 'held', weapons: ['light'] });
    expect(traitsOf('shaken')).toMatchObject({ broken: true, desperate: true });
    expect(traitsOf('lame')).toMatchObject({ type: 'wagon', pointsLost: 10 });
    expect(read.setup.tables).toMatchObject({
      fireTable: { 5: { 8: { value: 'm3', origin: 'changed' } } },
      allowance: { horse: { value: 12, origin: 'changed' } },
    });
  });

  it('plays to its end', () => {
    expect(playOn(matchOf(open().read, 1)).summary().finished).toBe(true);
  });
});

describe('squads-1.battle', () => {
  const open = (reader = resumeBattle) => readChecked(frozen('squads-1.battle'), reader);

  it('opens whole, between the two dice of a charge', () => {
    const { read, warnings } = open();
    expect(warnings).toEqual([]);
    expect(read.summary()).toMatchObject({ finished: false, turns: 2, actions: 122 });
    expect(read.position.units[16].key).toBe('cossacks');
    expect(read.awaited).toMatchObject({ missing: 1, roll: { key: 'roll.charge', unit: 16 } });
  });

  it('replays from its first answer to the same position', () => {
    expect(open(replayBattle).read.summary()).toEqual(open().read.summary());
  });

  it('goes on with the die already thrown, and plays to its end', () => {
    const match = open().read;
    give(match, { faces: [2] });
    expect(match.events.findLast(({ key }) => key === 'roll.charge')).toMatchObject({ faces: [5, 2] });
    expect(reloaded(playOn(match)).summary().finished).toBe(true);
  });
});

describe('skirmish-1.sandtable', () => {
  const open = () => readChecked(frozen('skirmish-1.sandtable'), readScenario);

  it('opens whole', () => {
    const { read, warnings } = open();
    expect(warnings).toEqual([]);
    const traitsOf = (key: string) => read.setup.recruits.find((recruit) => recruit.key === key)?.traits;
    expect([read.setup.recruits.length, read.setup.script.triggers.length]).toEqual([12, 7]);
    expect(traitsOf('rider')).toMatchObject({ second: 'pistol', blade: 'sword', posture: 'mounted', watching: true });
    expect(traitsOf('hunter')).toMatchObject({ weapon: 'panzerschreck', mines: 1, morale: 7, horse: true });
    expect(traitsOf('flamer')).toMatchObject({ weaponState: 'jammed', carrier: 'jeep' });
    expect(read.setup.tables).toMatchObject({
      damage: { 2: { value: 'wounded', origin: 'changed' } },
      weapon: { rifle: { reload: { value: 1, origin: 'changed' } } },
    });
  });

  it('plays to its end', () => {
    expect(playOn(matchOf(open().read, 1)).summary().finished).toBe(true);
  });
});

describe('skirmish-1.battle', () => {
  const open = (reader = resumeBattle) => readChecked(frozen('skirmish-1.battle'), reader);

  it('opens whole, between the two dice of a shot, with a fire burning and weapons on the ground', () => {
    const { read, warnings } = open();
    expect(warnings).toEqual([]);
    expect(read.summary()).toMatchObject({ finished: false, turns: 2, actions: 101 });
    expect(read.position.state).toMatchObject({ fires: [{ spaces: [5, 6], until: 4 }], litter: { length: 2 } });
    expect(read.awaited).toMatchObject({ missing: 1, roll: { key: 'roll.shot', unit: 5 } });
  });

  it('replays from its first answer to the same position', () => {
    expect(open(replayBattle).read.summary()).toEqual(open().read.summary());
  });

  it('goes on with the die already thrown, and plays to its end', () => {
    const match = open().read;
    give(match, { faces: [0] });
    expect(match.events.findLast(({ key }) => key === 'roll.shot')).toMatchObject({ faces: [3, 0] });
    expect(reloaded(playOn(match)).summary().finished).toBe(true);
  });
});
