interface Motion {
  /** Moves on to the present, and ends if its time is up. */
  advance(): void;
  end(): void;
}

/** How long after its time a motion is ended by a timer, because a hidden window gets no frames. */
const GRACE_MS = 40;

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;
export const easeInOut = (share: number): number => share * share * (3 - 2 * share);

/** Asks for frames only while something has changed or is moving. */
export class Clock {
  private readonly motions = new Set<Motion>();
  private request: number | null = null;
  private stopped = false;

  constructor(private readonly draw: () => void) {}

  redraw(): void {
    if (this.stopped) return;
    this.request ??= requestAnimationFrame(() => {
      for (const motion of [...this.motions]) motion.advance();
      this.request = null;
      if (this.stopped) return;
      this.draw();
      if (this.motions.size > 0) this.redraw();
    });
  }

  /** Calls `step` with the share of the time that has passed; the last call is always with 1. */
  run(ms: number, step: (share: number) => void): Promise<void> {
    if (this.stopped) return Promise.resolve();
    return new Promise((resolve) => {
      const start = performance.now();
      const end = () => {
        clearTimeout(timer);
        if (!this.motions.delete(motion)) return;
        resolve();
        step(1);
        this.redraw();
      };
      const advance = () => {
        const share = (performance.now() - start) / ms;
        if (share < 1) step(share);
        else end();
      };
      const motion = { advance, end };
      const timer = setTimeout(end, ms + GRACE_MS);
      this.motions.add(motion);
      if (ms > 0) this.redraw();
      else end();
    });
  }

  endAll(): void {
    for (const motion of [...this.motions]) motion.end();
  }

  stop(): void {
    this.endAll();
    this.stopped = true;
  }
}
