import { expect, it } from 'vitest';
import { Host } from '../../electron/host/host.ts';
import { Profile } from '../../electron/profile/profile.ts';
import { CONCEDE } from '../../src/engine/actions.ts';
import { scratchFolder } from '../support/folder.ts';

const scratch = scratchFolder();
const host = new Host({}, new Profile(scratch.path('profile'), ['en-GB']), null);
const turnTwo = { do: 'turn', turn: 2 } as const;

function begin() {
  let { update } = host.play.start({ scenario: 0, seats: ['human', 'scripted'], seed: 3 });
  while (update.cue.do === 'proceed') update = host.play.proceed();
}

const concede = () => host.play.choose({ question: host.club.showAll(true).cue.question.id, action: CONCEDE });

it('fault 6: a player who sees one side only is told nothing, and cannot rule', () => {
  begin();
  expect([host.umpire.docket(), host.umpire.ruling(turnTwo)]).toEqual([null, { refusal: { key: 'refusal.notNow' } }]);
});

it('a battle counts in the record only if it has no ruling', () => {
  begin();
  host.club.showAll(true);
  expect(host.umpire.ruling(turnTwo)).not.toHaveProperty('refusal');
  concede();
  expect(host.home.past().results).toEqual([]);
  host.play.undo();
  host.play.undo();
  concede();
  expect(host.home.past().results).toHaveLength(1);
});

it('a free table takes a kept set of house rules, and is resumed with everything in view', async () => {
  const [{ ruleset, figures }] = host.home.catalogue().outfits;
  const { id, allowed } = figures.find((cell) => 'to' in cell.allowed && cell.value !== cell.allowed.to);
  host.home.keepRules({ ruleset, name: 'Tuesdays', figures: { [id]: allowed.to } });
  const { playbill } = await host.umpire.freeTable({ ruleset, map: 0, houseRules: 'Tuesdays' });
  expect(playbill.houseRules).toMatchObject({ name: 'Tuesdays', amendments: [{ id, to: allowed.to }] });
  host.umpire.ruling(turnTwo);
  const { opening, warnings } = await host.files.resume(host.home.past().unfinished[0].battle);
  expect([warnings, opening.update.viewer, opening.playbill]).toEqual([[], 'all', playbill]);
  expect(opening.update.frames[0].scene.turn).toBe(2);
});
