import { SIDES, type Side } from '../../../board/basics.ts';
import type { ExportOptions } from '../../../board/exports.ts';
import { type Audience, type BattleEvent, eventsSeenBy } from '../../../engine/events.ts';
import type { Position } from '../../../engine/position.ts';
import { causeOf, standingOf, verdictOf } from '../../../engine/script/victory.ts';
import { isFaceDown, viewOf } from '../../../engine/view.ts';
import type { Match } from '../../../match/match.ts';
import { reportOf } from '../../../match/report/report.ts';
import { coloursOf } from '../../../scenario/scenario.ts';
import { entriesOf, upshotOf } from '../../../texts/story.ts';
import type { Wording } from '../../../texts/wording.ts';
import { tableauOf, wordsFor } from '../subject.ts';
import { Atlas } from './atlas.ts';
import type { Chapter } from './chapters.ts';
import { type Child, Html, tag } from './html.ts';

/** Tells one battle to one audience. */
export class Chronicler {
  readonly atlas = new Atlas();
  readonly words: Wording;

  constructor(
    private readonly match: Match,
    private readonly audience: Audience,
    options: ExportOptions,
  ) {
    this.words = wordsFor(match.terms.scenario, match.position, audience, options.language);
  }

  outcome(): Child {
    const { words, match } = this;
    const { result, turn } = match.position;
    const [verdict, cause] = result
      ? [verdictOf(result), causeOf(result)]
      : [{ key: 'aar.unfinished' }, { key: 'aar.stops', values: { turn } }];
    return [
      tag(
        'div',
        { class: 'verdict', ...this.inColour(result?.winner) },
        tag('h2', {}, words.say(verdict)),
        tag('p', {}, words.say(cause)),
      ),
      tag(
        'div',
        { class: 'sides' },
        SIDES.map((side) => this.account(side)),
      ),
    ];
  }

  headingOf({ events: [first] }: Chapter): string {
    return first?.type === 'turn' ? this.words.say(first) : this.words.word('aar.setUp');
  }

  chapter(chapter: Chapter, index: number, before?: Position): Html {
    const { words } = this;
    const { position } = chapter;
    const events = eventsSeenBy(chapter.events, this.audience);
    const fallen = position ? this.lostIn(position).filter(({ id }) => before?.units[id]?.fate !== 'lost') : [];
    const headlines = [
      ...events
        .filter(({ type, unit }) => (type === 'message' || type === 'result') && unit === undefined)
        .map((event) => this.line(event.side, words.say(event))),
      ...SIDES.map((side) => {
        const names = fallen.filter((unit) => unit.side === side).map(({ name }) => words.text(name));
        return (
          names.length > 0 &&
          this.line(side, words.word('aar.lost', { side: words.side(side), names: names.join(', ') }))
        );
      }),
    ];
    const story = entriesOf(events)
      .filter(({ head, details }) => head.type !== 'turn' || upshotOf({ head, details }).length > 0)
      .map((entry) => {
        const upshot = upshotOf(entry).map((event) => ` ${words.say(event)}`);
        return this.line(
          this.sideOf(entry.head),
          entry.head.type !== 'turn' && words.say(entry.head),
          tag('span', {}, upshot),
        );
      });
    const points = position && index > 0 && standingOf(viewOf(position, this.audience)).points;
    const score = points && SIDES.map((side) => tag('b', this.inColour(side), `${words.side(side)} ${points[side]}`));
    return tag(
      'section',
      { class: 'turn', id: `turn-${index}` },
      tag('header', {}, tag('h2', {}, this.headingOf(chapter)), tag('span', { class: 'score' }, score)),
      position ? this.figure(chapter, position, before, fallen) : tag('p', { class: 'faint' }, words.word('aar.noMap')),
      tag('ul', { class: 'headlines' }, headlines),
      story.length > 0 &&
        tag('details', { open: '' }, tag('summary', {}, words.word('aar.story')), tag('ol', { class: 'story' }, story)),
    );
  }

  private figure(chapter: Chapter, position: Position, before: Position | undefined, fallen: Position['units']): Html {
    const { words, match, audience } = this;
    const seen = (at: Position) => tableauOf({ scenario: match.terms.scenario, match }, at, audience, words.language);
    const map = this.atlas.map(seen(position), before && seen(before).counters, fallen);
    return tag(
      'figure',
      {},
      tag(
        'div',
        { role: 'img', 'aria-label': words.word('aar.map', { heading: this.headingOf(chapter) }) },
        new Html(map),
      ),
      before && tag('figcaption', {}, words.word('aar.legend')),
    );
  }

  /** A side's points, and once the battle is over what it lost. */
  private account(side: Side): Html {
    const { words, match } = this;
    const { points, lines } = standingOf(viewOf(match.position, this.audience));
    const muster = reportOf(match)?.musters[side];
    const colour = coloursOf(match.terms.scenario)[side];
    const pair = (name: string, left: string, right: string) =>
      tag(name, {}, tag('span', {}, left), tag('span', {}, right));
    return tag(
      'section',
      this.inColour(side),
      pair('h3', words.side(side), words.word('aar.points', { points: points[side] })),
      tag('p', { class: 'faint' }, words.word('aar.seat', { seat: match.terms.seats[side] })),
      tag(
        'ul',
        {},
        lines
          .filter((line) => line.side === side)
          .map((line) => pair('li', words.say(line.reason), String(line.points))),
      ),
      muster && [
        muster.alternative &&
          tag(
            'p',
            {},
            words.word('aar.alternative', { name: words.text(muster.alternative.name) || muster.alternative.number }),
          ),
        tag('p', {}, words.word('aar.toll', { lost: muster.lost.length, fielded: muster.fielded })),
        tag(
          'div',
          { class: 'lost' },
          muster.lost.map((counter) =>
            tag(
              'span',
              { role: 'img', 'aria-label': words.text(counter.name) },
              new Html(this.atlas.counter(counter, colour, words.language)),
            ),
          ),
        ),
      ],
    );
  }

  private lostIn(position: Position): Position['units'] {
    return viewOf(position, this.audience).units.filter(
      (unit) => unit.fate === 'lost' && !unit.dummy && !isFaceDown(unit),
    );
  }

  private sideOf({ unit, side }: BattleEvent): Side | undefined {
    return unit === undefined ? side : this.match.position.units[unit]?.side;
  }

  private line(side: Side | undefined, ...children: Child[]): Html {
    return tag('li', this.inColour(side), children);
  }

  private inColour(side: Side | null | undefined) {
    return typeof side === 'number' ? { style: `--side:${coloursOf(this.match.terms.scenario)[side]}` } : {};
  }
}
