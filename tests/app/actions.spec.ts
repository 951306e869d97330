import { expect } from '@playwright/test';
import { loadedDice, rowOfZones } from './small-maps.ts';
import { test } from './window.ts';

const TWO_PLAYERS = { seed: 1, seats: ['Player', 'Player'] };
/** Activations give 3 orders; regulars always pass; green troops always fail. */
const houseRules = loadedDice({ weak: 0, average: 3, strong: 2 });
const marked = (mark) => new RegExp(`\\b${mark}\\b`);

test('looking commits nothing; a road carries a group further than the ground would', async ({ launch, folder }) => {
  const zones = {
    Camp: '..',
    Pines: 'fo',
    Firs: 'fo',
    Larches: 'fo',
    Glade: '..',
    Thicket: 'fo',
    Far: '..',
    Post: '..',
  };
  const road = ['Camp', 'Pines', 'Firs', 'Larches', 'Glade'];
  const window = await launch(
    rowOfZones(folder, {
      zones,
      road,
      houseRules,
      blue: [{ name: 'Squad', at: 'Camp' }],
      red: [{ name: 'Sentry', at: 'Post' }],
    }),
  );
  await window.begin(TWO_PLAYERS);

  await window.clickOnMap(window.counter('Squad'));
  await expect(window.page.getByRole('region', { name: 'Unit card' })).toContainText('Small arms, range 4');
  await expect(window.place('Larches')).toHaveAttribute('data-label', '1');
  await expect(window.place('Glade')).toHaveAttribute('data-label', '2');
  await window.clickOnMap(window.place('Larches'));
  await expect(window.counter('Squad')).toHaveAttribute('data-at', 'Camp');
  await expect(window.log).toHaveText('Turn 1 of 3');

  await window.activate('Squad');
  await expect(window.page.getByRole('img', { name: 'Orders: 3 left' })).toBeVisible();
  expect(await window.litPlaces()).toEqual(['Firs', 'Larches', 'Pines']);
  await window.clickOnMap(window.place('Larches'));
  await expect(window.counter('Squad')).toHaveAttribute('data-at', 'Larches');
  await expect(window.page.getByRole('img', { name: 'Orders: 2 left' })).toBeVisible();
  await window.press('End activation');
  await expect(window.counter('Squad')).toHaveAttribute('data-marks', marked('spent'));
  await expect(window.button('Squad: has acted')).toBeVisible();
  await expect(window.page.locator('.mover')).toHaveText('Red: your move');
});

test('wire holds a group to one zone, and mines stop one that fails its test', async ({ launch, folder }) => {
  const zones = { Camp: '..', Wire: '..', Mines: '..', Beyond: '..', Forest: 'fo', Post: '..' };
  const obstacles = [
    { kind: 'wire', at: 'Wire' },
    { kind: 'mines', at: 'Mines' },
  ];
  const blue = [{ name: 'Recruits', at: 'Camp', experience: 'green' }];
  const window = await launch(
    rowOfZones(folder, { zones, obstacles, houseRules, blue, red: [{ name: 'Sentry', at: 'Post' }] }),
  );
  await window.begin(TWO_PLAYERS);

  await window.activate('Recruits');
  expect(await window.litPlaces()).toEqual(['Wire']);
  await window.clickOnMap(window.place('Wire'));
  expect(await window.litPlaces()).toEqual(['Camp', 'Mines']);
  await window.hover(window.place('Mines'));
  await expect(window.page.locator('.ground-card')).toContainText('Risk on the way Stressed 100%');
  await window.clickOnMap(window.place('Mines'));
  await expect(window.counter('Recruits')).toHaveAttribute('data-at', 'Mines');
  await expect(window.counter('Recruits')).toHaveAttribute('data-marks', 'warning spent');
});

test('a shot hits both groups in a zone, and a shaken group rallies', async ({ launch, folder }) => {
  const red = [
    { name: 'Recruits', at: 'Copse', experience: 'green' },
    { name: 'Regulars', at: 'Copse' },
  ];
  const blue = [{ name: 'Squad', at: 'Camp', state: 'stressed' }];
  const window = await launch(
    rowOfZones(folder, { zones: { Camp: 'wo', Gap: '..', Copse: 'wo' }, houseRules, blue, red }),
  );
  await window.begin(TWO_PLAYERS);

  await window.activate('Squad');
  await expect(window.counter('Recruits')).toHaveAttribute('data-marks', marked('target'));
  await window.clickOnMap(window.counter('Recruits'));
  await expect(window.page.locator('.odds-for')).toHaveText(['RecruitsShocked 100%', 'RegularsUnharmed 100%']);
  await window.press(/^Fire/);
  await expect(window.counter('Recruits')).toHaveAttribute('data-hits', '2');
  await expect(window.counter('Regulars')).toHaveAttribute('data-hits', '2');
  await expect(window.counter('Recruits')).toHaveAttribute('data-marks', marked('danger'));
  await expect(window.counter('Regulars')).not.toHaveAttribute('data-marks', /warning|danger/);
  await expect(window.page.getByRole('list', { name: 'Dice' }).getByRole('listitem')).toHaveText([
    /^Precision · Squad · needs 2\s*33\s*2 dice hit/,
    /^Save · Recruits · needs 2\s*000/,
    /^Save · Regulars · needs 2\s*333/,
  ]);
  await window.log.getByText('Squad fired at Recruits').click();
  await expect(window.log.locator('.working').first()).toContainText('2 dicestressed (average dice)inferred');

  await window.press('Do not react');
  await window.press('End activation');
  await window.activate('Recruits');
  await window.press(/^Rally\b(?!,)/);
  await expect(window.counter('Recruits')).toHaveAttribute('data-marks', marked('warning'));
  await window.press('Do not react');
  await window.press(/^Rally\b(?!,)/);
  await expect(window.counter('Recruits')).not.toHaveAttribute('data-marks', /warning|danger/);
});

test('a reaction shoots the computer’s group and stops it', async ({ launch, folder }) => {
  const zones = { Hedge: 'wo', Near: '..', Middle: '..', Far: '..', Start: '..' };
  const red = [
    { name: 'Recruits', at: 'Start', experience: 'green', weapon: 'none', plan: { do: 'assault', at: 'Near' } },
  ];
  const blue = [{ name: 'Picket', at: 'Hedge', state: 'stressed' }];
  const noBonus = { ...houseRules, 'precision.open': 0 };
  const window = await launch(rowOfZones(folder, { zones, first: 'red', houseRules: noBonus, blue, red, turns: 1 }));
  await window.begin({ seed: 1 });

  await expect(window.counter('Recruits')).toHaveAttribute('data-at', 'Far');
  await window.press('React with Picket');
  await window.clickOnMap(window.counter('Recruits'));
  await window.press(/^Fire/);
  await window.press('End reaction');
  await expect(window.counter('Picket')).toHaveAttribute('data-marks', 'warning reacted ready');
  await expect(window.counter('Recruits')).toHaveAttribute('data-marks', /^danger spent/);
  await expect(window.counter('Recruits')).toHaveAttribute('data-at', 'Far');
  await expect(window.log).toContainText('That ended its activation, in Far.');
});

test('a charge wins its melee, takes the objective and ends the battle', async ({ launch, folder }) => {
  const zones = { Camp: '..', Lane: '..', Farm: 'or', Rear: '..' };
  const red = [
    { name: 'Recruits', at: 'Farm', experience: 'green', morale: 'hesitant', prone: true },
    { name: 'Cook', at: 'Rear', type: 'character', prone: true },
  ];
  const victory = { objectives: [{ id: 'farm', at: 'Farm', points: 3, heldBy: 'red' }] };
  const window = await launch(
    rowOfZones(folder, { zones, victory, houseRules, turns: 1, blue: [{ name: 'Squad', at: 'Camp' }], red }),
  );
  await window.begin(TWO_PLAYERS);
  await expect(window.page.locator('.verdict')).toHaveText('If it ended now: Red (clear)');

  await window.activate('Squad');
  await window.clickOnMap(window.counter('Recruits'));
  await window.press('Charge');
  await expect(window.counter('Squad')).toHaveAttribute('data-at', 'Lane');
  await expect(window.counter('Recruits')).toHaveCount(0);
  await expect(window.button('Recruits: lost')).toBeVisible();
  await window.clickOnMap(window.place('Farm'));
  await expect(window.counter('Squad')).toHaveAttribute('data-at', 'Farm');
  await expect(window.page.getByRole('region', { name: 'Score' })).toContainText('Farm3');

  await window.press('Pass');
  await expect(window.page.getByRole('dialog', { name: 'Clear victory: Blue' })).toContainText('Lost: Recruits');
});

test('a curtain keeps one player’s ambush from the other', async ({ launch, folder }) => {
  const red = [{ name: 'Partisans', at: 'Copse', hidden: true }];
  const window = await launch(
    rowOfZones(folder, {
      zones: { Camp: 'wo', Gap: '..', Copse: 'wo' },
      houseRules,
      blue: [{ name: 'Squad', at: 'Camp' }],
      red,
    }),
  );
  await window.begin({ ...TWO_PLAYERS, curtain: 'Blue' });
  expect(await window.page.content()).not.toContain('Partisans');

  await window.press('Pass');
  await expect(window.page.getByRole('heading', { name: 'Over to Red' })).toBeVisible();
  expect(await window.page.content()).not.toContain('Partisans');
  await window.button('Show my side').click();
  await expect(window.counter('Partisans')).toHaveAttribute('data-marks', 'concealed ready');
});

test('the map pans and zooms, and a counter is still where it is clicked', async ({ launch, folder }) => {
  const window = await launch(
    rowOfZones(folder, {
      zones: { Camp: '..', Gap: '..', Post: '..' },
      blue: [{ name: 'Squad', at: 'Gap' }],
      red: [{ name: 'Sentry', at: 'Post' }],
    }),
  );
  await window.begin({ seed: 1 });
  const left = async (name) => (await window.counter(name).boundingBox()).x;
  const apart = async () => (await left('Sentry')) - (await left('Squad'));
  const before = await apart();

  await window.hover(window.counter('Squad'));
  await window.page.mouse.wheel(0, -200);
  await expect.poll(apart).toBeGreaterThan(1.3 * before);
  const { x, y } = await window.counter('Squad').boundingBox();
  await window.page.mouse.down();
  await window.page.mouse.move(x - 60, y, { steps: 3 });
  await window.page.mouse.up();
  await expect.poll(() => left('Squad')).toBeLessThan(x - 50);
  await expect(window.button('Activate Squad')).toHaveCount(0);
  await window.clickOnMap(window.counter('Sentry'));
  await expect(window.page.getByRole('region', { name: 'Unit card' })).toContainText('Sentry');

  await window.button('Show the whole map').click();
  await expect.poll(apart).toBeCloseTo(before, 0);
});

test('a double click answers one question, and a side can decline its own reactions for a turn', async ({
  launch,
  folder,
}) => {
  const zones = { Camp: '..', Gap: '..', Middle: '..', Far: '..', Post: '..' };
  const blue = ['Squad', 'Reserve'].map((name) => ({ name, at: 'Camp' }));
  const window = await launch(rowOfZones(folder, { zones, houseRules, blue, red: [{ name: 'Sentry', at: 'Post' }] }));
  const mover = window.page.locator('.mover');
  await window.begin(TWO_PLAYERS);
  await window.activate('Squad');
  await window.clickOnMap(window.place('Middle'));
  await expect(window.counter('Squad')).toHaveAttribute('data-at', 'Gap');

  await window.button('Do not react').dblclick({ delay: 150 });
  await window.ready();
  await expect(window.counter('Squad')).toHaveAttribute('data-at', 'Middle');
  await expect(window.prompt).toContainText('must roll a 3');

  await window.press('Ignore all this turn');
  await expect(mover).toHaveText('Blue: your move');
  await window.press('End activation');
  await window.activate('Sentry');
  await window.press('Go prone');
  await expect(window.prompt).toContainText('React to Sentry?');
});

test('a mortar shells by a click on its target, sappers lay wire, and a lorry leaves by its exit', async ({
  launch,
  folder,
}) => {
  const zones = { Gate: '..', Camp: '..', Forest: 'fo', Gap: '..', Post: 'wo' };
  const blue = [
    { name: 'Mortar', at: 'Camp', type: 'light', skills: ['indirect'] },
    { name: 'Sappers', at: 'Camp' },
    { name: 'Lorry', at: 'Gate', type: 'wheeled' },
  ];
  const victory = { exits: [{ name: 'the gate', side: 'blue', at: 'Gate', points: 2 }] };
  const file = rowOfZones(folder, {
    zones,
    victory,
    houseRules,
    blue,
    stock: { wire: 1 },
    red: [{ name: 'Sentry', at: 'Post', experience: 'veteran' }],
  });
  const window = await launch(file);
  await window.begin(TWO_PLAYERS);

  await window.activate('Mortar');
  await window.clickOnMap(window.counter('Sentry'));
  await window.press('Adjust fire');
  await expect(window.counter('Sentry')).toHaveAttribute('data-hits', '4');
  await window.press('End activation');
  await window.press('Pass');

  await window.activate('Sappers');
  await window.press('Lay wire…');
  expect(await window.litPlaces()).toEqual(['Camp', 'Forest', 'Gate']);
  await window.clickOnMap(window.place('Forest'));
  await window.press('Lay wire');
  await window.hover(window.place('Forest'));
  await expect(window.page.locator('.ground-card')).toContainText('Wire');
  await window.press('End activation');

  await window.activate('Lorry');
  await window.press('Leave the map');
  await expect(window.button('Lorry: got through')).toBeVisible();
  await expect(window.page.getByRole('region', { name: 'Score' })).toContainText('1 unit got through2');
});
