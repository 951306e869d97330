import { expect } from '@playwright/test';
import { Grid } from '../../src/board/grid.ts';

/** The editor, driven as a designer drives it. Hexes are written "column,row"; "selected" is the selected counter. */
export class Designer {
  constructor(window) {
    this.window = window;
    this.page = window.page;
    this.panel = window.page.locator('.editor > .panel');
  }

  /** Waits until the map is up and the draft has been checked. */
  async ready() {
    await this.page.locator('.editor[data-reviewed="true"] .landmark').waitFor({ state: 'attached' });
  }

  async open(tab) {
    await this.page.getByRole('tab', { name: tab }).click();
  }

  /** Where a hex's centre is in the window; or the point midway between several. */
  async pointOf(...hexes) {
    await this.ready();
    const { x, y, scale, counter, ...layout } = JSON.parse(
      await this.page.locator('.landmark').getAttribute('data-view'),
    );
    if (hexes[0] === 'selected') return [counter.x, counter.y];
    const grid = new Grid(layout);
    const centres = hexes.map((hex) => grid.centre(grid.at(...hex.split(',').map(Number))));
    const mean = (axis) => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
    return [x + mean('x') * scale, y + mean('y') * scale];
  }

  async click(...hexes) {
    for (const hex of hexes) await this.page.mouse.click(...(await this.pointOf(hex)));
    await this.ready();
  }

  /** Through some hexes. A list of hexes stands for the point between them. */
  async drag(...stops) {
    const points = [];
    for (const stop of stops) points.push(await this.pointOf(...[stop].flat()));
    await this.page.mouse.move(...points[0]);
    await this.page.mouse.down();
    for (const point of points.slice(1)) await this.page.mouse.move(...point, { steps: 3 });
    await this.page.mouse.up();
    await this.ready();
  }

  press(name) {
    return this.panel
      .getByRole('button', { name, exact: typeof name === 'string' })
      .first()
      .click();
  }

  field(label) {
    return this.panel.getByLabel(label, { exact: true });
  }

  choose(label, option) {
    return this.panel.getByRole('combobox', { name: label }).last().selectOption({ label: option });
  }

  /** Takes a unit from the palette, and puts one down on each hex. */
  async place(name, ...hexes) {
    await this.panel.locator('.palette').getByRole('button', { name, exact: true }).click();
    await this.click(...hexes);
    await this.page.keyboard.press('Escape');
  }

  /** Saves under a new name, and gives what was written. */
  async save(file) {
    await this.ready();
    const saved = await this.window.save(file);
    await expect(this.page.locator('.toast')).toContainText('Saved');
    return saved;
  }
}
