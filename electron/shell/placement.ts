interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const overlap = (a: Box, b: Box) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** Where the window opens: where it last was, but wholly on a screen that is still there. */
export function placementOf(last: Box | null, primary: Box, screens: readonly Box[]) {
  const home =
    last && screens.toSorted((a, b) => overlap(b, last) - overlap(a, last)).find((one) => overlap(one, last));
  const room = home || primary;
  const [width, height] = [Math.min(last?.width ?? 1440, room.width), Math.min(last?.height ?? 900, room.height)];
  const within = (start: number, length: number, from: number, span: number) =>
    Math.max(from, Math.min(start, from + span - length));
  return {
    width,
    height,
    minWidth: Math.min(960, room.width),
    minHeight: Math.min(600, room.height),
    ...(home && { x: within(last.x, width, room.x, room.width), y: within(last.y, height, room.y, room.height) }),
  };
}
