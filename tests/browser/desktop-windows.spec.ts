import type { Locator, Page } from '@playwright/test';
import {
  boxOf,
  buttonOf,
  drag,
  expectActive,
  gameIn,
  panelOf,
  pull,
  reloadWhenStored,
  titleOf,
  windowOf,
} from './support/desktop.ts';
import { choose, expect, openScene, test } from './support/index.ts';
import { countResources, globalListeners } from './support/resources.ts';

async function openNotes(page: Page, props: object = {}): Promise<Locator> {
  await openScene(page, 'desktop', { defaultOpen: ['notes'], ...props });
  await windowOf(page, 'Notes').first().waitFor();
  return windowOf(page, 'Notes');
}

const areaOf = (page: Page) => boxOf(page.locator('.cde-workspace'));

/** How many pixels of a title, side by side, a pointer can press. */
function reachOf(window: Locator): Promise<number> {
  return titleOf(window).evaluate((title) => {
    const { left, width, top, height } = title.getBoundingClientRect();
    const points = Array.from({ length: width }, (_, x) =>
      document.elementFromPoint(left + x, top + height / 2),
    );
    return points.filter((element) => element === title).length;
  });
}

test('under a scaled ancestor a dragged window stays with the pointer', async ({ page }) => {
  const notes = await openNotes(page, { boxes: [{ height: '100%', transform: 'scale(0.5, 0.8)' }] });
  const before = await boxOf(notes);
  await pull(titleOf(notes), 120, -90);
  for (const release of [false, true]) {
    if (release) await page.mouse.up();
    const { x, y } = await boxOf(notes);
    expect(Math.abs(x - before.x - 120)).toBeLessThanOrEqual(1);
    expect(Math.abs(y - before.y + 90)).toBeLessThanOrEqual(1);
  }
});

test('a drag ends over an iframe, and a cancelled one puts the window back', async ({ page }) => {
  const notes = await openNotes(page, { host: true, boxes: [{ width: 600, height: 400 }] });
  const before = await boxOf(notes);
  await pull(titleOf(notes), 60, 30);
  await titleOf(notes).dispatchEvent('pointercancel', { pointerId: 1 });
  await page.mouse.move(400, 300);
  await page.mouse.up();
  expect(await boxOf(notes)).toEqual(before);

  await drag(titleOf(notes), 0, (await boxOf(page.locator('iframe'))).y + 50 - before.y);
  const dropped = await boxOf(notes);
  await page.mouse.move(200, 100);
  expect(dropped.y).toBeGreaterThan(before.y);
  expect(await boxOf(notes)).toEqual(dropped);
});

test('a readout tells the place or size while a window is dragged', async ({ page }) => {
  const notes = await openNotes(page);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillText = function (text) {
      this.canvas.title = text;
    };
  });
  const readout = notes.locator('.cde-readout');
  const { x, y, width, height } = await boxOf(notes);
  await pull(titleOf(notes), 30, -20);
  await expect(readout).toHaveAttribute('title', `(${x + 30}, ${y - 20})`);
  await page.mouse.up();
  await pull(notes.locator('[data-edge="e"]'), 40, 0);
  await expect(readout).toHaveAttribute('title', `${width + 40} × ${height}`);
  await page.mouse.up();
  await expect(readout).toHaveCount(0);
});

test('each of the eight handles moves its own sides', async ({ page }) => {
  const notes = await openNotes(page);
  for (const edge of ['n', 'e', 's', 'w', 'ne', 'se', 'sw', 'nw']) {
    const [north, east, south, west] = ['n', 'e', 's', 'w'].map((side) => Number(edge.includes(side)));
    const at = edge.length === 1 ? undefined : { x: east ? 0.92 : 0.08, y: south ? 0.92 : 0.08 };
    const { x, y, width, height } = await boxOf(notes);
    await drag(notes.locator(`[data-edge="${edge}"]`), (east - west) * 20, (south - north) * 10, at);
    expect(await boxOf(notes)).toEqual({
      x: x - west * 20,
      y: y - north * 10,
      width: width + (east + west) * 20,
      height: height + (north + south) * 10,
    });
  }
});

test('40 px of the title stay within reach after drags, shrinking and a reload', async ({ page }) => {
  const notes = await openNotes(page);
  await drag(titleOf(notes), -620, 0, { x: 0.98, y: 0.5 });
  expect(await reachOf(notes)).toBeGreaterThanOrEqual(40);
  await drag(titleOf(notes), 1150, 520, { x: 0.9, y: 0.5 });
  expect(await reachOf(notes)).toBeGreaterThanOrEqual(40);
  await page.setViewportSize({ width: 400, height: 300 });
  await expect.poll(() => reachOf(notes)).toBeGreaterThanOrEqual(40);
  await reloadWhenStored(page);
  await expect.poll(() => reachOf(notes)).toBeGreaterThanOrEqual(40);
});

test('a window snaps to halves, the whole and edges, and comes back to its size', async ({ page }) => {
  const notes = await openNotes(page);
  const [area, normal] = [await areaOf(page), await boxOf(notes)];
  await drag(titleOf(notes), 1 - (normal.x + 140), 0);
  expect(await boxOf(notes)).toEqual({ ...area, width: 640 });
  await drag(titleOf(notes), 1279 - 300, 100);
  expect(await boxOf(notes)).toEqual({ ...area, x: 640, width: 640 });
  await drag(titleOf(notes), -300, -15);
  expect(await boxOf(notes)).toEqual(area);
  await titleOf(notes).dblclick();
  expect(await boxOf(notes)).toEqual(normal);
  await drag(titleOf(notes), 6 - normal.x, 0);
  expect(await boxOf(notes)).toEqual({ ...normal, x: 0 });
  await titleOf(notes).dblclick();
  expect(await boxOf(notes)).toEqual(area);
});

test("the frame's buttons, the icon and the root menu work by mouse", async ({ page }) => {
  const notes = await openNotes(page);
  await buttonOf(notes, 'Minimize').click();
  await expect(notes).toBeHidden();
  const icon = page.locator('.cde-icon').getByRole('button', { name: 'Notes' });
  await icon.click();
  await choose(page, 'Restore');
  await buttonOf(notes, 'Minimize').click();
  await icon.dblclick();
  await expectActive(notes);

  await buttonOf(notes, 'Window menu').click();
  await expect(page.getByRole('menu')).toBeVisible();
  await buttonOf(notes, 'Window menu').click();
  await expect(page.getByRole('menu')).toBeHidden();
  await titleOf(notes).click({ button: 'right' });
  await choose(page, 'Right Half');
  await page.mouse.click(100, 300, { button: 'right' });
  await choose(page, 'Applications', 'Notes');
  await buttonOf(notes, 'Window menu').dblclick();
  await expect(notes).toHaveCount(0);
  await buttonOf(windowOf(page, 'Notes (2)'), 'Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test("after 1,000 raises a dialog is above its owner and the host's modal above all", async ({ page }) => {
  const notes = await openNotes(page, { host: true, defaultOpen: ['notes', 'notes'] });
  await buttonOf(notes, 'Ask').click();
  await page.evaluate(async () => {
    const frames = document.querySelectorAll('.cde-window');
    for (let raise = 1; raise <= 1000; raise++) {
      frames[raise % 2]!.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
      await Promise.resolve();
    }
  });
  expect(Number(await notes.evaluate((frame) => frame.style.zIndex))).toBeGreaterThan(1000);
  const { x, y } = await boxOf(titleOf(windowOf(page, 'Question')));
  const topmost = () =>
    page.evaluate((at) => document.elementFromPoint(at.x + 9, at.y + 9)!.outerHTML, { x, y });
  expect(await topmost()).toContain('Question');
  await page.locator('#modal').evaluate((modal: HTMLElement) => (modal.hidden = false));
  expect(await topmost()).toContain('id="modal"');
});

test('a crash stays in its window, which can be restarted', async ({ page, errors }) => {
  const notes = await openNotes(page, { defaultOpen: ['notes', 'notes'] });
  const other = windowOf(page, 'Notes (2)');
  await other.getByLabel('Body').fill('kept');
  await buttonOf(notes, 'Break').click();
  await expect(notes.getByRole('alert')).toContainText('Broken on purpose');
  await expect(buttonOf(notes, 'Restart')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(notes.getByLabel('Heading')).toBeFocused();
  await expect(other.getByLabel('Body')).toHaveValue('kept');
  expect(errors.splice(0).join()).toContain('Broken on purpose');
});

test("an app names its window, opens a third party's game, which pauses when left, and closes", async ({
  page,
}) => {
  const notes = await openNotes(page);
  await notes.getByLabel('Heading').fill('<b>Plans</b>');
  const plans = windowOf(page, '<b>Plans</b>');
  await buttonOf(plans, 'Play').click();
  const snake = windowOf(page, 'Snake');
  const game = await gameIn(snake);
  expect(await boxOf(snake.locator('.cde-game-view'))).toMatchObject({ width: 560, height: 448 });
  await expectActive(snake);
  // The snake would reach the wall while a slow machine is still clicking.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await page.keyboard.press('Space');
  await expect(game).toHaveAttribute('data-scene', 'playing');
  await page.keyboard.press('F8');
  await expect(game).toHaveAttribute('data-scene', 'paused');
  await page.clock.resume();
  await buttonOf(plans, 'Done').click();
  await expect(plans).toHaveCount(0);
  await expectActive(snake);
});

test("a game's window follows the screen, the font and the language", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto('site/?open=paddle');
  await gameIn(windowOf(page, 'Paddle'));
  const court = await boxOf(page.locator('canvas'));
  expect(court.width).toBeGreaterThan(960);
  expect((await boxOf(page.locator('.cde-surface'))).height - court.height).toBeLessThan(4);
  await buttonOf(page, 'Close').click();

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('site/?open=mines,style-manager');
  const mines = await gameIn(page.locator('.cde-window', { has: page.locator('[data-game="mines"]') }));
  const width = async (): Promise<number> => (await boxOf(mines)).width;
  async function restyle(topic: string, choice: string): Promise<void> {
    await buttonOf(page, topic).click();
    await windowOf(page, 'Style Manager').getByText(choice).click();
    await buttonOf(page, 'OK').or(buttonOf(page, 'Aceptar')).click();
  }
  const usual = await width();
  await restyle('Font', '18 px');
  await expect.poll(width).toBeGreaterThan(1.25 * usual);

  // So low that only its menu bar can widen the window.
  await page.setViewportSize({ width: 1280, height: 500 });
  await restyle('Font', '21 px');
  await expect.poll(width).toBeLessThan(1.25 * usual);
  const english = await width();
  await restyle('Language', 'Español');
  await expect.poll(width).toBeGreaterThan(english);
  const [first, last] = [mines.getByRole('menuitem').first(), mines.getByRole('menuitem').last()];
  expect((await boxOf(last)).y).toBe((await boxOf(first)).y);
});

test('two desktops in small boxes take no focus and share nothing', async ({ page }) => {
  const box = { width: 600, height: 400, display: 'inline-block' };
  await openScene(page, 'desktop', { host: true, boxes: [box, box], defaultOpen: ['mines'] });
  const [first, second] = [page.locator('.cde-desktop').first(), page.locator('.cde-desktop').last()];
  for (const desktop of [first, second]) {
    await gameIn(windowOf(desktop, 'Mines'));
    const outer = await boxOf(desktop);
    for (const part of [windowOf(desktop, 'Mines'), panelOf(desktop)]) {
      const { x, y, width, height } = await boxOf(part);
      expect(Math.min(x - outer.x, y - outer.y)).toBeGreaterThanOrEqual(0);
      expect(Math.min(outer.x + 600 - x - width, outer.y + 400 - y - height)).toBeGreaterThanOrEqual(0);
    }
  }
  await expect(page.getByLabel('Search')).toBeFocused();
  await buttonOf(first, 'Two').click();
  await expect(windowOf(first, 'Mines')).toBeHidden();
  await expect(windowOf(second, 'Mines')).toBeVisible();
});

test('mounting and unmounting leaves no listener, timer or observer behind', async ({ page }) => {
  await countResources(page);
  await openScene(page, 'desktop', null);
  async function afterMounts(count: number) {
    for (let mount = 0; mount < count; mount++) {
      await page.evaluate(() => window.render({ defaultOpen: ['notes'], storage: 'memory' }));
      await buttonOf(page, 'Window menu').press('Enter');
      await page.evaluate(() => window.render(null));
    }
    await expect.poll(() => page.evaluate(() => Math.max(...Object.values(window.resources)))).toBe(0);
    return globalListeners(page);
  }
  expect(await afterMounts(1)).toBe(await afterMounts(10));
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 900, height: 700 } });

  test('one tap presses a button once, and a drag does not scroll the page', async ({ page }) => {
    const notes = await openNotes(page, { boxes: [{ height: 650, marginBottom: 2000 }] });
    const normal = await boxOf(notes);
    await buttonOf(notes, 'Maximize').tap();
    await expect.poll(() => boxOf(notes)).toEqual(await areaOf(page));
    await buttonOf(notes, 'Restore').tap();
    await expect.poll(() => boxOf(notes)).toEqual(normal);

    const devTools = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove', dy: number) =>
      devTools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [{ x: normal.x + 100, y: normal.y + 20 + dy }],
      });
    await touch('touchStart', 0);
    for (const dy of [-30, -60, -100]) await touch('touchMove', dy);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => boxOf(notes)).toEqual({ ...normal, y: normal.y - 100 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
