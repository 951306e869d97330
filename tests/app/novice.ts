/** Makes one decision by mouse, as an eager beginner would: it reacts, rallies, shoots, or else heads for the middle. */
export async function decide(window) {
  const { page } = window;
  const offered = (name) => page.locator('.action-bar').getByRole('button', { name }).count();
  const marked = (mark) => page.locator(`.map-legend [data-marks~="${mark}"]`);

  for (const name of [/^React with/, /^Rally/, 'Stand fast']) if (await offered(name)) return window.press(name);
  if (await marked('ready').count()) {
    await window.clickOnMap(marked('ready').first());
    return window.press(/^(Activate|React with)/);
  }
  if (await marked('target').count()) {
    await window.clickOnMap(marked('target').first());
    return window.press(/^(Fire|Charge|Detect|Bribe|Board)/);
  }
  const map = await page.locator('.map').boundingBox();
  const places = page.locator('.map-legend [data-place]');
  const spots = await places.evaluateAll((all) => all.map((entry) => entry.getBoundingClientRect().toJSON()));
  if (spots.length === 0) return window.press(/^End/);
  const distances = spots.map(({ x, y }) => Math.hypot(x - map.x - map.width / 2, y - map.y - map.height / 2));
  await window.clickOnMap(places.nth(distances.indexOf(Math.min(...distances))));
  // Where counters cover the whole zone, the click opens a menu.
  if (await page.locator('.offer-menu').count()) await window.press(/^(Move|Fall back|Take the ground)/);
}

export const isOver = async ({ page }) => (await page.locator('dialog.result').count()) > 0;

/** Plays to the result screen, and gives the number of decisions that it took. */
export async function finish(window) {
  let decisions = 0;
  for (; !(await isOver(window)); decisions++) await decide(window);
  return decisions;
}
