import { computed, effect, signal, untracked } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { boundsOf } from '../../src/art/drawing/geometry.ts';
import type { Point } from '../../src/board/grid.ts';
import { Turning } from '../../src/board/turning.ts';
import { boardAfter } from '../../src/board/upheaval.ts';
import type { Stage } from '../../src/match/shown/slides.ts';
import { Show } from '../battle/table/show.ts';
import { type Arrow, drawArrows, Ink } from '../club/ink.ts';
import { backdropOf, coloursFor, inColour } from '../common/backdrop.ts';
import { Gloom } from '../common/gloom.tsx';
import { type MapListener, type MapView, NO_HINTS } from '../map/types.ts';
import { useMap } from '../map/use-map.ts';
import { isInstant, isStill } from '../settings.ts';
import { ui } from '../texts/index.ts';
import { type Cast, NameTags } from './name-tags.tsx';
import { projection } from './projection.ts';
import { turnedBackdrop, turnedEvent, turnedPieces } from './turned.ts';

/** More new events than this are a jump, and are not acted out. */
const MOST_ACTED = 12;

/** The map on the projector. It repeats what the presenter's has just done, on a board that may be turned. */
class Echo implements MapListener {
  readonly map = signal<MapView | null>(null);
  /** Counts whatever may have moved a counter on the screen. */
  readonly moves = signal(0);
  /** For the mouse in this window. It is in the turned board's units. */
  readonly ink = new Ink();
  private readonly show = new Show(true);
  private readonly printed = computed(() => backdropOf(this.stage));
  private readonly board = computed(() =>
    boardAfter(this.printed.value.board, projection.slide.value?.scene.upheavals ?? []),
  );
  readonly turning = computed(() => new Turning(this.board.value, projection.quarterTurns.value));
  private told = Infinity;
  private scene = '';

  constructor(private readonly stage: Stage) {
    this.ink.isOn.value = true;
  }

  press: MapListener['press'] = (spot) => this.ink.press(spot);

  moved(): void {
    this.moves.value = this.moves.peek() + 1;
  }

  attach(map: MapView): (() => void)[] {
    const backdrop = computed(() => turnedBackdrop(this.turning.value, this.printed.value));
    const dressed = (then: () => void) => effect(() => backdrop.value && then());
    const turned = (point: Point) => this.turning.value.point(point);
    const frame = () => {
      const region = projection.region.value;
      if (region) map.frame(boundsOf(region.map(turned)));
      else map.fit();
    };
    const stops = [
      effect(() => {
        map.setBackdrop(backdrop.value);
        this.scene = '';
      }),
      dressed(() => this.follow(map)),
      dressed(frame),
      dressed(() => map.setHits(this.show.hits.value)),
      dressed(() => {
        const theirs = projection.arrows.value.map(([from, to]): Arrow => [turned(from), turned(to)]);
        map.setSketch('ink', drawArrows([...theirs, ...this.ink.arrows.value]));
      }),
    ];
    this.map.value = map;
    return stops;
  }

  private follow(map: MapView): void {
    const [slide, turning] = [projection.slide.value, this.turning.value];
    if (!slide || projection.stage.value !== this.stage) return;
    untracked(() => {
      const { events, scene, told } = slide;
      const news = told - this.told;
      this.told = told;
      if (news < 0 || news > MOST_ACTED) this.show.takeUp(events);
      else if (news > 0) {
        for (const event of events.slice(-news))
          void this.show.perform(turnedEvent(turning, event), map, false).then(() => this.moved());
      }
      // A counter that is on its way must not be put back where it was.
      if (JSON.stringify(scene) === this.scene && news >= 0) return;
      this.scene = JSON.stringify(scene);
      map.setPieces(turnedPieces(turning, scene));
      map.setHints({ ...NO_HINTS, active: scene.allowance?.unit ?? null });
      if (isStill.value || isInstant.value) map.finish();
      this.moved();
    });
  }
}

export function ProjectedMap({ stage, cast }: { stage: Stage; cast: Cast }) {
  const echo = useMemo(() => new Echo(stage), [stage]);
  const host = useMap(echo, (map) => echo.attach(map));
  const colours = coloursFor(stage);
  return (
    <section class="map-pane" aria-label={ui('map.label')}>
      <div class="map" data-ink ref={host} />
      <Gloom range={projection.slide.value?.scene.sightLimit ?? null} scale={stage.scale} />
      <NameTags map={echo.map.value} moves={echo.moves} cast={cast} styleOf={({ side }) => inColour(colours[side])} />
      <Pointers echo={echo} />
    </section>
  );
}

function Pointers({ echo }: { echo: Echo }) {
  const [dot, ring, map] = [projection.dot.value, projection.ring.value, echo.map.value];
  void echo.moves.value;
  if (!map) return null;
  const at = (point: Point) => {
    const { x, y } = map.inWindow(echo.turning.value.point(point));
    return { left: `${x}px`, top: `${y}px` };
  };
  return (
    <>
      {ring && <i class="ring" style={{ ...at(ring.centre), width: `${2 * ring.radius * map.scale()}px` }} />}
      {dot && <i class="dot" style={at(dot)} />}
    </>
  );
}
