import type { Page } from '@playwright/test';
import { axeFindings, choose, expect, openGame, test } from './support/index.ts';
import { expectStatus, openStill, pixelsLike } from './support/levelGames.ts';
import { plantEntries } from './support/storage.ts';

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

function down(cells: number): string[] {
  return Array<string>(cells).fill('s');
}

async function openLevel(page: Page, text: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await choose(page, 'Game', 'Open Level…');
  await (await chooser).setFiles({ name: 'cave.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('after the last life, the pearls go into the high scores under a name', async ({ page }) => {
  const game = await openStill(page, 'diver');
  await page.getByRole('button', { name: 'Start' }).click();
  await press(page, 'd', 'ArrowRight', 'd', 's', 'ArrowDown');
  await expectStatus(page, 'Pearls', '1');
  // Once into the cell ahead of the shark, and twice into its own.
  await press(page, 'a', 'a', ...down(4));
  await expectStatus(page, 'Lives', '2');
  await press(page, ...down(6), ...down(6));
  await expect(game).toHaveAttribute('data-scene', 'over');

  await page.clock.resume();
  await page.getByLabel('Your name').fill('Nemo');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('columnheader', { name: 'Pearls' })).toBeVisible();
  await expect(page.getByRole('row').nth(1).getByRole('cell')).toContainText(['1', 'Nemo', '1', '0:00', '1']);
  expect(await axeFindings(page)).toEqual([]);
});

test('a new tenth place is in sight on a low screen', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  const earlier = Array.from({ length: 9 }, (_, seed) => {
    const data = {
      id: `${seed}`,
      table: 'standard',
      date: 0,
      time: 1,
      seed,
      ranked: true,
      name: 'Ada',
      won: false,
      score: 5,
    };
    return [`results/diver/standard/${seed}`, { format: 1, data }];
  });
  await plantEntries(page, Object.fromEntries(earlier));
  await openStill(page, 'diver', { seed: 99, storage: 'browser' });
  await page.getByRole('button', { name: 'Start' }).click();
  await press(page, 'd', ...down(18));
  await page.clock.resume();
  await page.getByLabel('Your name').press('Enter');
  await expect(page.getByRole('row').nth(10)).toHaveAttribute('aria-current', 'true');
  await expect(page.getByRole('row').nth(10)).toBeInViewport({ ratio: 0.9 });
});

test('the picture marks what a shark sees, and rock stops its view', async ({ page }) => {
  const redIn = async (lane: string): Promise<number> => {
    const levels = [`####\n#DP#\n####\n${lane}`];
    await page.evaluate(() => window.render(null));
    await page.evaluate((props) => window.render(props), { levels, storage: 'memory' });
    await page.locator('.cde-game-frame:not([data-loading])').waitFor();
    await page.getByRole('button', { name: 'Start' }).click();
    await page.clock.runFor(50);
    return pixelsLike(page, [207, 70, 88], 10);
  };
  await openStill(page, 'diver');
  const [none, blocked, open] = [await redIn('#..#'), await redIn('#.H#'), await redIn('#H.#')];
  expect(blocked).toBeGreaterThan(none + 100);
  expect(open).toBeGreaterThan(blocked + 400);
});

test('a faulty file leaves the game alone, and a good one is played', async ({ page }) => {
  const game = await openGame(page, 'diver');
  await openLevel(page, 'D.#P\n.?##');
  await expect(page.getByText('Line 1, column 4: This pearl cannot be reached from the boat.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectStatus(page, 'To find', '6');

  await openLevel(page, '; <b>Tiny</b>\r\nd.p\r\n');
  await expect(page.locator('.cde-banner')).toContainText('Level 1: <b>Tiny</b>');
  await page.getByRole('button', { name: 'Start' }).click();
  await press(page, 'd', 'd');
  await expect(game).toHaveAttribute('data-scene', 'over');
  expect(await page.evaluate(() => window.results)).toMatchObject([{ won: true, score: 1 }]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a swipe and a tap on the pad each move one cell', async ({ page }) => {
    await openGame(page, 'diver', { levels: ['DPP\n.P.\n.P.'] });
    await page.getByRole('button', { name: 'Start' }).tap();
    const devTools = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...xs: number[]): Promise<unknown> =>
      devTools.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x) => ({ x, y: 200 })) });
    await touch('touchStart', 80);
    for (const x of [130, 180, 230]) await touch('touchMove', x);
    await touch('touchEnd');
    await expectStatus(page, 'Pearls', '1');
    await page.getByRole('button', { name: 'Down' }).tap();
    await expectStatus(page, 'Pearls', '2');
  });
});
