import { expect } from '@playwright/test';

/**
 * Runs in the page. Watches the map for so long while making a gesture, and gives the time taken by each frame in which it
 * was drawn. A `pan` drags it round a figure of eight; a `zoom` turns the wheel to three times closer and back.
 */
export async function drawnFrames({ gesture, ms }) {
  const canvas = document.querySelector('.map canvas');
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The map is drawn with WebGL here, and this measures it without.');
  let isDrawn = false;
  context.drawImage = (...image) => {
    isDrawn = true;
    CanvasRenderingContext2D.prototype.drawImage.apply(context, image);
  };
  canvas.setPointerCapture = () => {};
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const [clientX, clientY] = [left + width / 2, top + height / 2];
  const point = (type, time) => {
    const [radius, angle] = [height / 3, (time / ms) * 2 * Math.PI];
    const at = { clientX: clientX + radius * Math.sin(2 * angle), clientY: clientY + radius * Math.sin(angle) };
    canvas.dispatchEvent(new PointerEvent(type, { ...at, button: 2, isPrimary: true }));
  };
  const wheelAt = (time) => -600 * Math.sin((Math.min(time, ms) / ms) * Math.PI);
  const turn = (deltaY) => canvas.dispatchEvent(new WheelEvent('wheel', { clientX, clientY, deltaY }));

  const now = () => new Promise((done) => requestAnimationFrame(() => done(performance.now())));
  const taken = [];
  const start = await now();
  if (gesture === 'pan') point('pointerdown', 0);
  for (let [before, time] = [0, 0]; before < ms; ) {
    if (gesture === 'pan') point('pointermove', time);
    if (gesture === 'zoom') turn(wheelAt(time) - wheelAt(before));
    [before, time] = [time, (await now()) - start];
    if (isDrawn) taken.push(time - before);
    isDrawn = false;
  }
  if (gesture === 'pan') point('pointerup', ms);
  delete context.drawImage;
  return taken;
}

/** Waits until the map has printed all that is in view. */
export const settle = ({ page }) =>
  expect.poll(() => page.evaluate(drawnFrames, { ms: 300 }), { intervals: [0] }).toEqual([]);
