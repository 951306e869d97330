import type { Language } from '../src/board/basics.ts';
import type { Phrase } from '../src/engine/events.ts';
import { type Dictionary, Wording } from '../src/texts/wording.ts';

export const LANGUAGE: Language = 'en';

export const SCREEN_TEXTS: Dictionary = {
  en: {
    'common.close': 'Close',
    'notice.failed': 'Something went wrong',
    'notice.notOpened': 'The file could not be opened',
    'notice.notSaved': 'The battle was not saved',
    'notice.warnings': 'The file opened, with warnings',

    'start.tagline': 'Tabletop battles, with every roll explained.',
    'start.open': 'Open a battle or scenario…',
    'start.first': 'Start here',
    'start.size': '{turns, plural, one {# turn} other {# turns}}',
    'start.versus': '{first} against {second}',
    'start.mapOf': 'The map of {title}',

    'briefing.back': 'All scenarios',
    'briefing.by': 'By {author}',
    'briefing.rules': 'How it plays',
    'briefing.playedBy': '{side}: played by',
    'briefing.seed': 'Dice seed',
    'briefing.anySeed': 'random',
    'briefing.start': 'Begin the battle',
    'briefing.watch': 'Watch the battle',
    'seat.human': 'Player',
    'seat.scripted': 'Computer',

    'battle.leave': 'Scenarios',
    'battle.save': 'Save',
    'battle.saved': 'Saved as {name}',
    'battle.briefing': 'Briefing and key',
    'battle.yourMove': '{side}: your move',
    'battle.theirMove': '{side} to move',
    'battle.over': 'The battle is over',
    'battle.showResult': 'Show the result',
    'battle.pause': 'Pause',
    'battle.resume': 'Go on',
    'battle.speed': 'Speed',
    'speed.slow': 'Slow',
    'speed.normal': 'Normal',
    'speed.fast': 'Fast',
    'speed.instant': 'Instant',
    'map.label': 'Battle map',
    'map.zoomIn': 'Zoom in',
    'map.zoomOut': 'Zoom out',
    'map.fit': 'Show the whole map',
    'mark.spent': 'Has acted',
    'mark.faceDown': 'Face down',
    'mark.ready': 'May be picked',
    'mark.target': 'A possible target',
    'mark.hit': '{hits, plural, one {# hit} other {# hits}}',
    'mark.lit': 'In reach: {at}',
    'actions.label': 'Actions',
    'actions.waive.go': 'Nor against this enemy',
    'actions.waive.go.hint': 'Do not ask again until {unit} has finished',
    'actions.waive.turn': 'Nor this turn',
    'actions.waive.turn.hint': 'Do not ask again until the next turn',
    'actions.where': '{action}: click a lit place on the map.',
    'actions.looking': 'Looking at {unit}.',
    'actions.back': 'Click the ground to go back.',
    'allowance.left': '{label}: {left} left',
    'allowance.secret': '{label}: unknown',

    'standing.label': 'Score',
    'standing.level': 'If it ended now: a draw',
    'standing.leads': 'If it ended now: {side} ({grade})',
    'standing.points': '{points, plural, one {# point} other {# points}}',
    'standing.margins': 'A lead of {marginal} is a marginal victory, {clear} a clear one, and {decisive} decisive.',
    'standing.nothing': 'Nothing scored',
    'roster.ready': '{name}: yet to act',
    'roster.spent': '{name}: has acted',
    'roster.lost': '{name}: lost',
    'roster.exited': '{name}: got through',
    'roster.withdrawn': '{name}: withdrawn',

    'card.label': 'Unit card',
    'card.none':
      'Click any counter to see its card, where it could go and what it could shoot. Looking commits nothing.',
    'card.marker': 'A face-down marker. It may hide a unit, or be a dummy.',
    'ground.objective': 'Objective: {points, plural, one {# point} other {# points}}',
    'ground.risk': 'Risk on the way',
    'ground.exit': 'Exit for {side}',
    'log.label': 'Log',
    'origin.printed.hint': 'This rule is printed on the game’s player aid.',
    'origin.inferred.hint': 'This rule is the best reading of a gap in the game’s player aid.',
    'origin.house.hint': 'This rule is Sandtable’s own, added to make a whole game.',
    'origin.changed.hint': 'This scenario’s house rules have changed this figure.',
    'ground.terrain': 'Terrain',
    'odds.estimate': 'An estimate: there are too many throws to count.',
    'dice.label': 'Dice',
    'dice.die': 'Face {face}, scoring {score}',

    'curtain.title': 'Over to {side}',
    'curtain.body': 'The other player should look away.',
    'curtain.lift': 'Show my side',
    'result.losses': 'Lost: {names}',
    'result.noLosses': 'No losses',
    'result.look': 'Look at the map',
    'result.again': 'Play again',
    'result.seed': 'Dice seed {seed}',
  },
};

const wording = new Wording(LANGUAGE, [SCREEN_TEXTS]);

/** The screens' own words. */
export const ui = (key: string, values?: Phrase['values']): string => wording.word(key, values);
export const written = wording.text.bind(wording);
