const [SPACE, MINUS, POINT, ZERO] = [0x20, 0x2d, 0x2e, 0x30];
/** Few enough to be the arguments of one call. */
const MOST_WAITING = 4096;

/** A map has megabytes of it. It is gathered as character codes, since a string for each number would take twice as long. */
export class PathData {
  private written = '';
  private waiting: number[] = [];

  add(text: string): this {
    if (this.waiting.length > MOST_WAITING) this.toString();
    for (let at = 0; at < text.length; at++) this.waiting.push(text.charCodeAt(at));
    return this;
  }

  /** Each to the nearest tenth. */
  pair(x: number, y: number): this {
    this.number(x);
    this.waiting.push(SPACE);
    this.number(y);
    return this;
  }

  toString(): string {
    this.written += String.fromCharCode.apply(null, this.waiting);
    this.waiting = [];
    return this.written;
  }

  private number(value: number): void {
    const tenths = Math.abs(Math.round(value * 10));
    if (!(tenths < 2 ** 31)) return void this.add(String(value));
    if (value < 0 && tenths > 0) this.waiting.push(MINUS);
    this.whole((tenths / 10) | 0);
    const last = (tenths | 0) % 10;
    if (last > 0) this.waiting.push(POINT, ZERO + last);
  }

  private whole(count: number): void {
    if (count > 9) this.whole((count / 10) | 0);
    this.waiting.push(ZERO + (count % 10));
  }
}
