import { between, boundsOf, cornersOf, distance, grown, ORIGIN, union } from '../../src/art/drawing/geometry.ts';
import { onSameGrid } from '../../src/art/land/changes.ts';
import { mapBounds } from '../../src/art/land/ground.ts';
import { bareSpot, openSpot } from '../../src/art/pieces/spots.ts';
import { squareOf, standAt } from '../../src/art/pieces/stacks.ts';
import { HEX_RADIUS, NOWHERE, type Point } from '../../src/board/grid.ts';
import { Clock, easeInOut } from './clock.ts';
import { type Grip, type Pointing, watchGestures } from './gestures.ts';
import { arrivals } from './images.ts';
import { Scene } from './scene.ts';
import { Screen } from './screen.ts';
import type { MapListener, MapView, Pick, Spot } from './types.ts';

/** A zoom has settled when it has not changed for this long. */
const SETTLING_MS = 140;

/** Puts a map in the host, which must have a size of its own. Nothing shows until it is given a backdrop. */
export async function createMapView(host: HTMLElement, listener: MapListener): Promise<MapView> {
  const screen = await Screen.open(host);
  const { camera } = screen;
  const clock = new Clock(draw);
  const lifetime = new AbortController();
  let scene: Scene | null = null;
  let hovered: Pick | null = null;
  let settling: ReturnType<typeof setTimeout> | undefined;

  function draw(): void {
    if (lifetime.signal.aborted) return;
    const { region, resolution } = camera;
    if (scene?.refresh({ region, resolution, zooming: settling !== undefined })) clock.redraw();
    screen.render();
  }

  function moved(): void {
    clock.redraw();
    if (!lifetime.signal.aborted) listener.moved();
  }

  function zoomed(): void {
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = undefined;
      clock.redraw();
    }, SETTLING_MS);
    moved();
  }

  function spotAt(point: Point, shift = false): Spot {
    const board = scene?.backdrop.board;
    const hex = board?.grid.atPoint(point) ?? NOWHERE;
    const counter = standAt(scene?.counters.stands ?? [], point)?.counter;
    return { point, hex, space: counter?.at ?? board?.spaceOf(hex) ?? NOWHERE, counter: counter?.id ?? null, shift };
  }

  const spotUnder = (point: Point & { shift?: boolean }) => spotAt(camera.toMap(screen.inView(point)), point.shift);

  function pick({ x, y }: Point): Pick | null {
    const { space, counter } = spotUnder({ x, y });
    return space === NOWHERE ? null : { space, counter, point: { x, y } };
  }

  function grip(at: Pointing): Grip | undefined {
    const drag = listener.press?.(spotUnder(at));
    return (
      drag && {
        move: (point) => drag.move?.(spotUnder(point)),
        release: (point, moved) => drag.release?.(spotUnder(moved ? point : at), moved),
        cancel: () => drag.cancel?.(),
      }
    );
  }

  function hover(point: Pointing | null): void {
    listener.point?.(point && spotUnder(point));
    if (!listener.hover) return;
    const found = point && pick(point);
    if (found?.space === hovered?.space && found?.counter === hovered?.counter) return;
    hovered = found;
    change((shown) => shown.setHover(found?.space ?? null));
    listener.hover(found);
  }

  function change(edit: (shown: Scene) => void): void {
    if (scene) edit(scene);
    clock.redraw();
  }

  watchGestures(
    screen.canvas,
    {
      grip,
      hover,
      click: (point) => listener.click?.(pick(point)),
      drag(right, down) {
        camera.drag(right, down);
        moved();
      },
      zoom(factor, point) {
        camera.zoom(factor, screen.inView(point));
        zoomed();
      },
    },
    lifetime.signal,
  );
  lifetime.signal.addEventListener(
    'abort',
    arrivals.subscribe(() => clock.redraw()),
  );
  screen.watch(() => {
    if (screen.measure()) zoomed();
    // Resizing blanks the canvas, and the next frame would come too late to hide that.
    draw();
  }, lifetime.signal);

  return {
    setBackdrop(backdrop) {
      if (lifetime.signal.aborted) return;
      clock.endAll();
      const { board, art, ...dress } = backdrop;
      const { board: old, art: oldArt, ...oldDress } = scene?.backdrop ?? {};
      const isNew = !old || !onSameGrid(old, board);
      hovered = null;
      if (scene && !isNew && art === oldArt && JSON.stringify(dress) === JSON.stringify(oldDress)) scene.reshape(board);
      else {
        scene?.destroy();
        scene = new Scene(backdrop, clock);
        screen.world.addChild(scene.node);
        screen.measure();
      }
      if (isNew) camera.fit(mapBounds(board));
      moved();
    },
    setPieces: (pieces) => change((shown) => shown.setPieces(pieces)),
    setHints: (hints) => change((shown) => shown.setHints(hints)),
    setHits: (hits) => change((shown) => shown.counters.mark({ hits })),
    setTracing: (tracing) => change((shown) => shown.setTracing(tracing)),
    setNumbering: (numbering) => change((shown) => shown.setNumbering(numbering)),
    setGuide(guide) {
      change((shown) => shown.setGuide(guide));
      if (!scene) return;
      const picture = guide?.whole ? [grown(boundsOf(cornersOf(guide.scan)), HEX_RADIUS)] : [];
      camera.roam(union([mapBounds(scene.backdrop.board), ...picture]));
    },
    setThread: (thread) => change((shown) => shown.setThread(thread)),
    setWay: (way) => change((shown) => shown.setWay(way)),
    setSketch: (layer, sketch) => change((shown) => shown.setSketch(layer, sketch)),
    glide: async (counter, to, ms) => scene?.counters.glide(counter, to, ms),
    travel: async (...trip) => scene?.travel(...trip),
    strike: async (blow, from, at, ms) => scene?.strike(blow, from, at, ms),
    async bringIntoView(space, ms) {
      if (!scene) return;
      const { board } = scene.backdrop;
      const bounds = grown(boundsOf(board.hexesOf(space).map((hex) => board.grid.centre(hex))), 2 * HEX_RADIUS);
      const [from, to] = [camera.centre, camera.centreToShow(bounds)];
      if (distance(from, to) < 1) return;
      await clock.run(ms, (share) => {
        camera.lookAt(between(from, to, easeInOut(share)));
        moved();
      });
    },
    point(space) {
      hovered = null;
      change((shown) => shown.setHover(space));
    },
    finish: () => clock.endAll(),
    zoomBy(factor) {
      camera.zoom(factor);
      zoomed();
    },
    fit() {
      camera.fit();
      zoomed();
    },
    frame(bounds) {
      camera.frame(bounds);
      zoomed();
    },
    lookAt(point) {
      camera.lookAt(point);
      moved();
    },
    region: () => camera.region,
    scale: () => camera.resolution / devicePixelRatio,
    inWindow: (point) => screen.inWindow(point),
    onMap: (point) => screen.onMap(point),
    spotAt,
    pointOfSpace: (space) =>
      screen.inWindow(scene ? openSpot(scene.backdrop.board, space, scene.counters.stands) : ORIGIN),
    pointOfCounter(counter) {
      const stand = scene?.counters.standOf(counter);
      const spot = scene && stand && bareSpot(scene.counters.stands, stand);
      return spot ? screen.inWindow(spot) : null;
    },
    boundsOfCounter(counter) {
      const stand = scene?.counters.standOf(counter);
      if (!stand) return null;
      const { left, top, right, bottom } = squareOf(stand);
      return boundsOf([screen.inWindow({ x: left, y: top }), screen.inWindow({ x: right, y: bottom })]);
    },
    destroy() {
      if (lifetime.signal.aborted) return;
      lifetime.abort();
      clearTimeout(settling);
      clock.stop();
      scene = null;
      screen.destroy();
    },
  };
}
