import { describe, expect, it } from 'vitest';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { CONCEDE } from '../../src/engine/actions.ts';
import { reportOf } from '../../src/match/report/report.ts';
import { battleText } from '../../src/match/saving/saving.ts';
import { Sitting } from '../../src/match/sitting.ts';
import { setAt } from '../../src/scenario/edit/draft.ts';
import { withoutUnderlay, withPicture, withUnderlay } from '../../src/scenario/edit/pictures.ts';
import { reviewOf } from '../../src/scenario/review/review.ts';
import { scenarioText } from '../../src/scenario/writing.ts';
import { give, matchOf, playOn, reloaded } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';
import { scenarioOf } from '../support/sketch.ts';

const scratch = scratchFolder();
const NAMES = ['Scan', 'Rifles', 'Sniper', 'Relief', 'Spare'];
const urlOf = (name) => `data:image/png;base64,${name}`;
const picturesIn = (anything) => NAMES.filter((name) => JSON.stringify(anything).includes(urlOf(name)));
const lie = { x: 0, y: 0, width: 500, height: 100, angle: 0, fade: 0, art: false };

/** Blue has one unit in sight, one hidden, and one that comes in turn 2. */
const scenarioWith = (art) =>
  scenarioOf({
    map: { underlay: { picture: 'Scan', ...lie, art } },
    pictures: Object.fromEntries(NAMES.map((name) => [name, urlOf(name)])),
    blue: {
      rifles: { at: 0, picture: 'rifles' },
      sniper: { at: 1, picture: 'sniper', symbol: 'flamethrower', hidden: true },
    },
    red: { post: { at: 7 } },
    triggers: [
      {
        id: 'relief',
        when: { is: 'turn', from: 2 },
        effects: { do: 'reinforce', side: 'blue', units: [{ id: 'relief', at: '0,0', picture: 'relief' }] },
      },
    ],
  });
const openedBy = (side, scenario) => {
  const match = matchOf(scenario, 1, 'seeded', side === 0 ? ['human', 'scripted'] : ['scripted', 'human']);
  return { match, opening: new Sitting(match).open() };
};

describe('in play', () => {
  it('a window gets a unit’s picture and symbol only once it has the unit face up', () => {
    const [blue, red] = [0, 1].map((side) => openedBy(side, scenarioWith(false)));
    expect([blue.opening.update, blue.opening.playbill, red.opening].map(picturesIn)).toEqual([
      ['Rifles', 'Sniper'],
      ['Rifles'],
      ['Rifles'],
    ]);
    const symbols = [blue, red].map(({ opening }) => JSON.stringify(opening.update).includes('flamethrower'));
    expect(symbols).toEqual([true, false]);
    playOn(red.match, ({ position }) => position.turn === 2);
    expect(picturesIn(new Sitting(red.match).open())).toContain('Relief');
  });

  it('the report shows them', () => {
    const { match } = openedBy(0, scenarioWith(false));
    match.position.units[0].fate = 'lost';
    give(match, { side: match.decision.side, action: CONCEDE });
    expect(picturesIn(reportOf(match))).toEqual(['Rifles']);
  });

  it.each([false, true])('with art %s, the window and the saved battle have the map’s picture, or not', (art) => {
    const { match, opening } = openedBy(0, scenarioWith(art));
    expect(opening.playbill.art?.source).toBe(art ? urlOf('Scan') : undefined);
    expect(picturesIn(battleText(match))).toEqual(NAMES.slice(art ? 0 : 1, -1));
    expect(new Sitting(reloaded(match)).open().playbill).toEqual(opening.playbill);
  });
});

describe('in a draft', () => {
  const draft = scenarioWith(false).file;
  const PICTURE = ['sides', 1, 'units', 0, 'picture'];
  const given = (from, name, wanted) => withPicture(from, urlOf(name), wanted, (so, key) => setAt(so, PICTURE, key));

  it('a picture comes in under a key of its own, or under the one that it has', () => {
    const fresh = given(draft, 'Other', 'Rifles');
    expect(fresh.sides[1].units[0].picture).toBe('rifles2');
    expect(fresh.pictures).toMatchObject({ rifles: urlOf('Rifles'), rifles2: urlOf('Other') });
    const shared = given(fresh, 'Sniper', 'post');
    expect([shared.sides[1].units[0].picture, Object.keys(shared.pictures)]).toEqual([
      'sniper',
      ['scan', 'rifles', 'sniper', 'relief'],
    ]);
  });

  it('one that nothing uses is dropped, and is not saved', () => {
    expect(picturesIn(scenarioText(draft))).toEqual(NAMES.slice(0, -1));
    expect(picturesIn(withoutUnderlay(draft))).toEqual(['Rifles', 'Sniper', 'Relief']);
    expect(picturesIn(withUnderlay(draft, urlOf('Spare'), lie))).toEqual(NAMES.slice(1));
  });

  it('a key that names no picture is an error where it stands', () => {
    const faulty = setAt(setAt(draft, PICTURE, 'constructor'), ['map', 'underlay', 'picture'], 'scam');
    expect(reviewOf(faulty, 'en').checks.filter(({ severity }) => severity === 'error')).toMatchObject([
      { path: ['map', 'underlay', 'picture'], message: expect.stringMatching(/Unknown picture .*scam.*scan/) },
      { path: PICTURE },
    ]);
  });

  it('pictures that are not sent again are still checked against, and outlast a crash', async () => {
    const start = () => new Host({}, new Profile(scratch.path('profile'), ['en']), null);
    const host = start();
    await host.files.design({ draft: withoutUnderlay(draft) });
    await host.workshop.review(draft);
    const { checks } = await host.workshop.review({ ...draft, turns: 9, pictures: null });
    expect(checks.filter(({ severity }) => severity === 'error')).toEqual([]);
    const after = start();
    expect((await after.files.design({ recover: after.home.past().drafts[0].draft })).draft).toEqual({
      ...draft,
      turns: 9,
    });
  });
});
