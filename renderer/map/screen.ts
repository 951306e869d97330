import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js';
import { ORIGIN, shift } from '../../src/art/drawing/geometry.ts';
import type { Point } from '../../src/board/grid.ts';
import { Camera } from './camera.ts';

/** The canvas that fills the host, and the camera that maps it to the sheet. It is sized in device pixels. */
export class Screen {
  readonly camera = new Camera();
  readonly world = new Container();
  readonly canvas: HTMLCanvasElement;
  private readonly stage = new Container({ children: [this.world] });
  private size = { width: 0, height: 0, density: 0 };
  /** The canvas's corner in the window, as last measured. To ask for it makes the browser lay the page out. */
  private corner = ORIGIN;

  static async open(host: HTMLElement): Promise<Screen> {
    // Pixi's housekeeping would ask for every frame for ever; textures here are freed as they are dropped.
    Ticker.system.autoStart = false;
    const renderer = await autoDetectRenderer({
      preference: ['webgl', 'canvas'],
      backgroundAlpha: 0,
      skipExtensionImports: true,
      failIfMajorPerformanceCaveat: false,
    });
    return new Screen(host, renderer);
  }

  private constructor(
    private readonly host: HTMLElement,
    private readonly renderer: Renderer,
  ) {
    this.canvas = renderer.canvas;
    Object.assign(this.canvas.style, { position: 'absolute', left: '0', top: '0', touchAction: 'none' });
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    host.prepend(this.canvas);
    this.measure();
  }

  /** Follows the host's size. True if it had changed. */
  measure(): boolean {
    const [width, height, density] = [this.host.clientWidth, this.host.clientHeight, window.devicePixelRatio];
    const { size } = this;
    this.corner = this.canvas.getBoundingClientRect();
    if (width * height === 0 || (width === size.width && height === size.height && density === size.density))
      return false;
    this.size = { width, height, density };
    const [across, down] = [Math.floor(width * density), Math.floor(height * density)];
    this.renderer.resize(across, down);
    Object.assign(this.canvas.style, { width: `${across / density}px`, height: `${down / density}px` });
    this.camera.resize(width, height, density);
    return true;
  }

  /** Calls back when the host's size or the display's density may have changed. */
  watch(changed: () => void, signal: AbortSignal): void {
    const observer = new ResizeObserver(changed);
    observer.observe(this.host);
    signal.addEventListener('abort', () => observer.disconnect());
    const watchDensity = () => {
      const densityChanged = () => {
        changed();
        watchDensity();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', densityChanged, {
        once: true,
        signal,
      });
    };
    watchDensity();
    this.canvas.addEventListener('webglcontextrestored', changed, { signal });
  }

  /** From the window's CSS pixels to the view's. */
  inView(point: Point): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return shift(point, -left, -top);
  }

  /** From the map to the window's CSS pixels. */
  inWindow(point: Point): Point {
    return shift(this.camera.toScreen(point), this.corner.x, this.corner.y);
  }

  onMap(point: Point): Point {
    return this.camera.toMap(shift(point, -this.corner.x, -this.corner.y));
  }

  render(): void {
    this.world.position.copyFrom(this.camera.offset);
    this.world.scale.set(this.camera.resolution);
    this.renderer.render(this.stage);
  }

  destroy(): void {
    this.stage.destroy({ children: true });
    this.renderer.destroy({ removeView: true });
  }
}
