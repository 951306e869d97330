import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** What axe holds against the screen on show, however slight. */
export async function expectAccessible({ page }) {
  // Otherwise the builder sends a page all of axe again each time.
  const axeSource = (await page.evaluate(() => 'axe' in globalThis)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))).toEqual([]);
}

/** Every control can be clicked, after no more than the scrolling that a user can do. */
export async function expectAllInReach({ page }) {
  const { checked, lost } = await page.evaluate(() => {
    const screen = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const controls = [...screen.querySelectorAll('button, select, summary, input')]
      .filter((control) => control.checkVisibility() && !control.closest('[inert]'))
      .map((control) => (control.matches('input') && control.closest('label')) || control);
    const ancestorsOf = (element) => (element ? [element, ...ancestorsOf(element.parentElement)] : []);
    const isInReach = (control) => {
      const boxes = ancestorsOf(control).map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
      const putBack = ({ box, left, top }) => box.scrollTo({ left, top, behavior: 'instant' });
      control.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
      boxes.filter(({ box }) => !/auto|scroll/.test(getComputedStyle(box).overflow)).forEach(putBack);
      const { x, y, width, height } = control.getBoundingClientRect();
      const isHit = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      boxes.forEach(putBack);
      return isHit;
    };
    const lost = controls.filter((control) => !isInReach(control));
    return { checked: controls.length, lost: lost.map((control) => control.ariaLabel ?? control.textContent) };
  });
  expect(checked).toBeGreaterThan(0);
  expect(lost).toEqual([]);
}
