import { describe, expect, it } from 'vitest';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { otherSide, SIDES } from '../../src/board/basics.ts';
import { luckFrom } from '../../src/engine/dice/chance.ts';
import { eventsSeenBy } from '../../src/engine/events.ts';
import { viewOf } from '../../src/engine/view.ts';
import { sceneOf } from '../../src/match/shown/scene.ts';
import { slideOf } from '../../src/match/shown/slides.ts';
import { Sitting } from '../../src/match/sitting.ts';
import { RULESETS } from '../../src/rules/registry.ts';
import { Game as Battalions, battleOf } from '../support/battalions.ts';
import { give, matchOf, sinkOf, whimsicalAnswer } from '../support/battles.ts';
import { scratchFolder } from '../support/folder.ts';
import { Game } from '../support/game.ts';
import { scenarioOf } from '../support/sketch.ts';

const scratch = scratchFolder();

/** Where a presenter who sees everything stands once all is shown. */
const present = ({ story, wanted }) => ({ viewer: 'all', moment: 1e9, told: story.length, due: wanted ? [6] : null });

/** A battle whose presenter sees everything. `sent` is every message that the projector's window is given. */
function projected(scenario, audience) {
  const host = new Host({}, new Profile(scratch.path('profile'), ['en']), null);
  const sent = [];
  host.projector.lamp = { light: () => false, send: (changes) => sent.push(changes) };
  host.begin({ scenario, seed: 1, seats: ['human', 'human'], dice: 'typed' });
  host.club.showAll(true);
  const { match } = host.sitting();
  const project = () => host.projector.projectBattle({ vantage: present(match), audience });
  return { host, match, sent, project };
}

describe('fault 6: the projector is sent the same, message for message,', () => {
  const blueWith = (marker, traps, briefing) => ({
    blue: { marker: { at: 0, hidden: true, ...marker }, post: { at: 1 } },
    blueSide: { briefing },
    red: { rifles: { at: 7 } },
    map: { obstacles: [{ kind: 'traps', at: traps, side: 'blue' }] },
    triggers: [{ id: 'hush', when: { is: 'turn', from: 1 }, effects: { do: 'message', side: 'blue', text: briefing } }],
  });
  const sentFor = (audience) =>
    [
      [blueWith({ name: 'Gun', type: 'heavy', experience: 'veteran' }, '2,0', 'Wait.'), 3, ['prone']],
      [blueWith({ name: 'Scouts', state: 'stressed' }, '3,0', 'Attack!'), 2, []],
    ].map(([sketch, score, deeds]) => {
      const { match, sent, project } = projected(scenarioOf(sketch), audience);
      const game = new Game(match, true);
      const steps = [
        () => game.act('activate', { unit: 'marker' }),
        () => game.scoreAll(score),
        ...[...deeds, 'end'].map((verb) => () => game.act(verb)),
        () => game.act('activate', { unit: 'rifles' }),
        () => game.scoreAll(3),
      ];
      for (const step of [() => {}, ...steps]) {
        step();
        project();
      }
      return sent;
    });

  it.each(['both', 1])('whatever a marker is or does, for the audience %s', (audience) => {
    const [one, other] = sentFor(audience);
    expect(other).toEqual(one);
    expect(one.at(-1).slide.events.map(({ key }) => key)).toContain('roll.command');
  });

  it.each([0, 'all'])('but not for the audience %s, which holds those secrets', (audience) => {
    const [one] = sentFor(audience);
    for (const secret of ['Gun', 'traps', 'Wait.'])
      expect(JSON.stringify(one.map(({ slide }) => slide))).toContain(secret);
  });

  it('whatever orders are being given unseen', () => {
    const force = (side, at, behind) => ({
      [`${side}-chief`]: { at: at + behind, type: 'brigadier', order: 'move' },
      [`${side}-foot`]: { at, commander: `${side}-chief` },
    });
    const scenario = battleOf({ blue: force('blue', 10, -1), red: force('red', 16, 1) });
    const sentWith = (audience) =>
      [[], [['order-charge', { unit: 'blue-foot', target: 'red-foot' }]]].map((chits) => {
        const { match, sent, project } = projected(scenario, audience);
        const words = new Battalions(scenario);
        project();
        for (const [verb, details] of [...chits, ['seal', {}]]) {
          give(match, { side: 0, action: words.action(verb, details) });
          project();
        }
        return sent;
      });
    const [[none, charge], [ownNone, ownCharge]] = [sentWith('both'), sentWith(0)];
    expect(charge).toEqual(none);
    expect(ownCharge).not.toEqual(ownNone);
  });
});

describe.each(RULESETS)('throughout a battle of $id', (ruleset) => {
  it('the room sees each piece as its enemy does, and no secret event or throw', () => {
    const match = matchOf(sinkOf(ruleset), 2, 'typed');
    const sitting = new Sitting(match);
    match.onStep = null;
    let kept = 0;
    for (; match.awaited; give(match, whimsicalAnswer(match))) {
      if (match.answers.length % 3 > 0) continue;
      const { position, story, wanted } = match;
      const slide = slideOf(sitting, present(match), 'both');
      const ofOneSide = SIDES.map((side) => sceneOf(viewOf(position, side), side));
      for (const part of ['counters', 'marks'])
        for (const piece of slide.scene[part]) expect(ofOneSide[otherSide(piece.side)][part]).toContainEqual(piece);
      for (const { obstacles } of ofOneSide) expect(obstacles).toEqual(expect.arrayContaining(slide.scene.obstacles));
      expect(slide.scene.area).toEqual([]);
      expect(slide.events.filter((event) => event.secret !== undefined || 'prospects' in event)).toEqual([]);
      expect(Object.keys(slide.names).filter((id) => !position.units[id].seen)).toEqual([]);
      expect(slide.due !== null).toBe(wanted !== null && !position.units[wanted.roll.unit]?.hidden);
      const luck = position.luck;
      position.luck = luckFrom(99);
      expect(slideOf(sitting, present(match), 'both')).toEqual(slide);
      position.luck = luck;
      kept += Number(JSON.stringify(slide.scene) !== JSON.stringify(slideOf(sitting, present(match), 'all').scene));
      expect(slide.told).toBe(eventsSeenBy(story, 'both').length);
    }
    expect(kept).toBeGreaterThan(0);
  });
});

describe('while the presenter has stopped before a roll that the computer has already made', () => {
  function stopped() {
    const { host, match, sent } = projected(
      scenarioOf({ blue: { rifles: { at: 0 } }, red: { post: { at: 7 } } }),
      'both',
    );
    const { cue, frames } = host.club.handDice({ dice: 'seeded' });
    host.play.choose({ question: cue.question.id, action: { verb: 'activate', unit: 0 } });
    const told = match.events.findIndex(({ type }) => type === 'roll');
    host.projector.projectBattle({
      vantage: { viewer: 'all', moment: frames[0].moment, told, due: [] },
      audience: 'both',
    });
    return { host, told, slide: sent.at(-1).slide };
  }

  it('the projector has its terms, but not its dice or what came of them', () => {
    const { slide } = stopped();
    expect(slide.due).toMatchObject({ key: 'roll.command', dice: [{ id: 'dice.unharmed', value: 3 }] });
    expect(JSON.stringify(slide)).not.toMatch(/"(faces|scores|result)"/);
    expect(slide.scene.allowance).toBeNull();
  });

  it('the room can still be handed that very roll', () => {
    const { host, told } = stopped();
    const { cue, history } = host.club.handDice({ dice: 'typed', told });
    expect([cue.throw.key, history.length]).toEqual(['roll.command', told]);
  });
});
