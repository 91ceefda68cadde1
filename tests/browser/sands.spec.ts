import type { Locator, Page } from '@playwright/test';
import { fingersOn } from './support/arcade.ts';
import { axeFindings, expect, openGame, test } from './support/index.ts';

// The map is smaller than the canvas, so it lies in the middle and a cell's place on the screen is known.
const MAP = `; computer: none
; goals: move, build turbine, destroy
Y1=======....
=========....
=========....
=========....
.T1..........
.............
.............
...........H2`;
const [COLUMNS, ROWS] = [13, 8];
const HEADROOM = 72;

async function start(page: Page, props: object = {}) {
  await page.clock.install();
  const game = await openGame(page, 'sands', {
    levels: [MAP],
    style: { width: '100%', height: '100%' },
    ...props,
  });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  return game;
}

/** In long frames, since each one is painted. */
async function play(page: Page, seconds: number) {
  for (let step = 0; step < seconds * 10; step++) await page.clock.fastForward(100);
}

async function placeOf(page: Page, cell: number, x: number, y: number): Promise<[number, number]> {
  const box = (await page.locator('.cde-canvas').boundingBox())!;
  return [
    box.x + box.width / 2 + (x - COLUMNS / 2) * cell,
    box.y + (box.height + HEADROOM) / 2 + (y - ROWS / 2) * cell,
  ];
}

function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name: new RegExp(`^${name}`) });
}

/** How many pixels of a canvas have the blue of the player's house. */
function bluePixels(canvas: Locator): Promise<number> {
  return canvas.evaluate((element: HTMLCanvasElement) => {
    const { data } = element.getContext('2d')!.getImageData(0, 0, element.width, element.height);
    return data.filter((red, index) => index % 4 === 0 && data[index + 2]! - red > 100).length;
  });
}

test('the mouse selects, orders and builds, and map, minimap and portraits are painted', async ({ page }) => {
  const game = await start(page);
  await button(page, 'Start').click();
  await play(page, 0.3);
  for (const canvas of ['.cde-canvas', '.cde-sands-minimap', '.cde-sands-portrait']) {
    expect(await bluePixels(page.locator(canvas).first())).toBeGreaterThan(50);
  }

  await page.mouse.move(...(await placeOf(page, 32, 0.2, 3.7)));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(page, 32, 3, 6)));
  await page.mouse.up();
  await expect(game).toContainText('Tank, 100%');
  await page.mouse.click(...(await placeOf(page, 32, 2.5, 6.5)), { button: 'right' });
  await button(page, 'Turbine').click();
  await play(page, 7.6);
  await button(page, 'Turbine Place').click();
  await page.mouse.click(...(await placeOf(page, 32, 6, 6)));
  await expect(game).toContainText('Buildings need flat rock.');
  await page.mouse.click(...(await placeOf(page, 32, 6, 2)));
  await play(page, 0.6);
  await expect(page.locator('.cde-sands-objective')).toHaveText('Defeat House Korrath');
  await expect(page.getByRole('application')).toBeFocused();
  await button(page, 'Refinery').click();
  await page.clock.resume();
  expect(await axeFindings(page)).toEqual([]);
});

test('the keyboard reaches the panel, and gets the map back to place a building', async ({ page }) => {
  const game = await start(page);
  await page.getByRole('application').focus();
  for (const key of ['Space', 'KeyE', 'Enter', 'ArrowDown', 'Enter', 'Tab']) await page.keyboard.press(key);
  await expect(button(page, 'Turbine')).toBeFocused();
  await page.keyboard.press('Enter');
  await play(page, 7.6);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('application')).toBeFocused();
  await page.keyboard.press('Space');
  await play(page, 0.6);
  await expect(game).toContainText('0 / 70');
  await expect(page.locator('.cde-sands-objective')).toHaveText('Defeat House Korrath');
});

test('a demo plays behind the briefing, and the game begins untouched by it', async ({ page }) => {
  const game = await start(page);
  const canvas = page.locator('.cde-canvas');
  const picture = () => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  await play(page, 1);
  expect(await bluePixels(canvas)).toBeGreaterThan(1000);
  const before = await picture();
  await play(page, 0.5);
  expect(await picture()).not.toBe(before);
  await button(page, 'Start').click();
  await expect(game).toContainText('0:00');
  await expect(game).toContainText('2,000');
});

test('the minimap shows the last enemy gone', async ({ page }) => {
  const game = await start(page, { levels: ['; computer: none\n.T1T1T1.C2.'] });
  const redPixels = () =>
    page.locator('.cde-sands-minimap').evaluate((element: HTMLCanvasElement) => {
      const { data } = element.getContext('2d')!.getImageData(0, 0, element.width, element.height);
      return data.filter((red, index) => index % 4 === 0 && red - data[index + 1]! > 200).length;
    });
  await button(page, 'Start').click();
  await play(page, 0.3);
  expect(await redPixels()).toBeGreaterThan(0);
  await play(page, 4);
  await expect(game).toContainText('Victory');
  expect(await redPixels()).toBe(0);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('taps select and order, and the whole panel fits', async ({ page }) => {
    const game = await start(page, { locale: 'de' });
    await button(page, 'Start').tap();
    await page.touchscreen.tap(...(await placeOf(page, 24, 1.5, 4.5)));
    await expect(game).toContainText('Panzer, 100');
    await page.touchscreen.tap(...(await placeOf(page, 24, 4.5, 6.5)));
    await play(page, 0.6);
    await expect(game).toContainText('Baue: Turbine');
    for (const name of ['Werfer', 'Abwählen', 'Gruppe 5'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await page.clock.resume();
    expect(await axeFindings(page)).toEqual([]);
  });

  test('no tap on a tile cancels its job, and a long press does', async ({ page }) => {
    const game = await start(page);
    await button(page, 'Start').tap();
    const { x, y, width, height } = (await button(page, 'Turbine').boundingBox())!;
    for (const [across, down] of [
      [6, 6],
      [width - 6, 6],
      [width - 6, height - 6],
    ] as const)
      await page.touchscreen.tap(x + across, y + down);
    await expect(page.locator('.cde-sands-count')).toHaveText('3');
    const touch = await fingersOn(page);
    await touch('touchStart', { x: x + width / 2, y: y + height / 2 });
    await play(page, 0.7);
    await touch('touchEnd');
    await expect(game).toContainText('Cancelled and refunded: Turbine');
    await expect(page.locator('.cde-sands-count')).toHaveText('2');
  });

  test('no banner covers the panel', async ({ page }) => {
    await start(page);
    await expect(page.locator('.cde-sands-panel')).toHaveCount(0);
    await button(page, 'Start').tap();
    await page.keyboard.press('Escape');
    const plate = (await page.locator('.cde-banner-plate').boundingBox())!;
    expect(plate.y + plate.height).toBeLessThan((await page.locator('.cde-sands-panel').boundingBox())!.y);
  });
});
