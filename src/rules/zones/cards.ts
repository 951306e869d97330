import type { Space } from '../../board/board.ts';
import type { Badge, UnitSymbol } from '../../board/pieces.ts';
import type { Fact, Presenter } from '../../engine/contracts/presenter.ts';
import type { Phrase } from '../../engine/events.ts';
import { carrierOf } from '../../engine/toolbox/passengers.ts';
import { commandPenalty } from './command.ts';
import { extraHitsOf, rangeOf, spottingOf } from './fire.ts';
import { coverIn, coverOf, obstaclesIn } from './ground.ts';
import { EXPERIENCES, type Group, has, SKILLS, type Skill, weaponOf } from './group.ts';
import { allowanceOf } from './movement.ts';
import { stintOf, type ZonePosition, type Zones } from './state.ts';
import { DIFFICULTIES } from './tables.ts';

/** For each type, the symbols that a skill calls for, and then its plain one. */
const SYMBOLS: Record<Group['type'], [Partial<Record<Skill, UnitSymbol>>, UnitSymbol]> = {
  infantry: [
    {
      flamethrower: 'flamethrower',
      sapper: 'engineer',
      sniper: 'sniper',
      scout: 'reconnaissance',
      'anti-tank': 'anti-tank',
    },
    'infantry',
  ],
  character: [{ leader: 'leader', observer: 'observer', sniper: 'sniper', briber: 'agent' }, 'leader'],
  cavalry: [{}, 'cavalry'],
  light: [{ indirect: 'mortar', 'anti-tank': 'anti-tank' }, 'machine-gun'],
  medium: [{ indirect: 'mortar', 'anti-tank': 'anti-tank' }, 'machine-gun'],
  heavy: [{ automatic: 'machine-gun', 'anti-tank': 'anti-tank' }, 'artillery'],
  tracked: [{ transport: 'carrier' }, 'armour'],
  wheeled: [{}, 'truck'],
};

function symbolOf(group: Group): UnitSymbol {
  if (group.dummy) return 'unknown';
  if (group.type === 'wheeled' && group.armoured) return 'armoured-car';
  const [bySkill, plain] = SYMBOLS[group.type];
  return Object.entries(bySkill).find(([skill]) => group.skills.some((own) => own === skill))?.[1] ?? plain;
}

const softTarget = (group: Group) => ({ ...group, armoured: false });

export const counter: Presenter<Zones>['counter'] = (view, group) => {
  const { tables, state } = view;
  const badges: [Badge, boolean][] = [
    ['warning', group.state === 'stressed'],
    ['danger', group.state === 'shocked'],
    ['prone', group.prone],
    ['concealed', group.hidden],
    ['reacted', group.reacted],
  ];
  const extraHits = extraHitsOf(tables, group, softTarget(group))?.value;
  const figures = [extraHits ? `+${extraHits}` : '–', rangeOf(tables, group) || '–', allowanceOf(tables, group, 0)];
  return {
    symbol: symbolOf(group),
    figures: group.dummy ? [] : figures.map(String),
    rank: group.dummy ? 0 : EXPERIENCES.indexOf(group.experience) + 1,
    badges: badges.filter(([, shown]) => shown).map(([badge]) => badge),
    spent: (group.activated || state.passed[group.side]) && stintOf(view, group.id) === null,
    carrier: carrierOf(view, group)?.id ?? null,
  };
};

const fact = (label: string, value: string, values?: Phrase['values']): Fact => ({
  label: { key: label },
  value: { key: value, values },
});

export function unitCard(view: ZonePosition, group: Group): Fact[] {
  const { tables } = view;
  if (group.dummy) return [fact('card.type', 'card.dummy')];
  const weapon = weaponOf(group);
  const [practicable = 0, difficult = 0, veryDifficult = 0] = [0, 1, 2].map((worst) =>
    allowanceOf(tables, group, worst),
  );
  const extra = extraHitsOf(tables, group, softTarget(group))?.value ?? 0;
  const penalty = -(commandPenalty(view, group.side, group.at)?.value ?? 0);
  const carrier = carrierOf(view, group);
  const facts = [
    carrier !== undefined && { label: { key: 'card.aboard' }, value: { key: 'card.aboardIs', unit: carrier.id } },
    fact('card.type', `type.${group.type}`, { armoured: String(group.armoured) }),
    fact('card.state', 'card.stateIs', {
      state: group.state,
      dice: tables.dice[group.state].value,
      prone: String(group.prone),
    }),
    fact('card.quality', 'card.qualityIs', { experience: group.experience, morale: group.morale }),
    fact('card.weapon', weapon === 'none' ? 'card.unarmed' : 'card.weaponIs', {
      weapon,
      range: rangeOf(tables, group),
      extra,
    }),
    fact('card.move', 'card.moveIs', { practicable, difficult, veryDifficult }),
    fact('card.target', 'card.targetIs', {
      spotting: spottingOf(tables, group).value,
      cover: coverOf(view, group, null),
    }),
    penalty > 0 && fact('card.command', 'card.commandIs', { penalty }),
    group.hidden && fact('card.hidden', 'card.hiddenIs'),
    group.reacted && fact('card.reaction', 'card.reactionIs'),
    ...SKILLS.filter((skill) => has(group, skill)).map((skill) =>
      fact(`skill.${skill}`, `skill.${skill}.is`, { purses: group.purses, missions: group.missions }),
    ),
  ];
  return facts.filter((line) => line !== false);
}

export function groundCard(view: ZonePosition, zone: Space): Fact[] {
  const { board, tables } = view;
  const kinds = [...new Set(obstaclesIn(view, zone).map(({ kind }) => kind))];
  const rows = [tables.terrain[board.terrain(zone)], ...kinds.map((kind) => tables.obstacle[kind])];
  const worst = Math.max(...rows.map(({ difficulty }) => DIFFICULTIES.indexOf(difficulty.value)));
  const facts = [
    fact('card.going', `difficulty.${DIFFICULTIES[worst]}`),
    fact('card.cover', `cover.${coverIn(view, zone)}`),
    board.hasRoad(zone) && fact('card.road', 'card.roadIs'),
    board.elevation(zone) !== 0 && fact('card.height', 'card.heightIs', { height: board.elevation(zone) }),
    ...kinds.map((kind) => fact(`obstacle.${kind}`, `obstacle.${kind}.is`)),
  ];
  return facts.filter((line) => line !== false);
}
