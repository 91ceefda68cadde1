import type { Page } from '@playwright/test';
import { boxOf } from './support/desktop.ts';
import { axeFindings, choose, expect, openGame, test } from './support/index.ts';
import { expectStatus, openStill, pixelsLike } from './support/levelGames.ts';

const FUR: [number, number, number] = [0xf7, 0x86, 0x2b];
/** The wall can only be cleared by a held jump. */
const WALL = '..ooo\n..#\n..#\nS.#\n#######';

async function start(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Start' }).click();
}

test('a tap on the jump key hops, holding it clears a wall, and P pauses', async ({ page }) => {
  const game = await openStill(page, 'jump', { levels: [WALL, WALL] });
  await start(page);
  await page.keyboard.down('d');
  await page.clock.runFor(500);
  await page.keyboard.press('Space');
  await page.clock.runFor(1000);
  await expectStatus(page, 'Coins', '0');

  await page.keyboard.up('d');
  await page.keyboard.press('p');
  await page.clock.runFor(5000);
  await expectStatus(page, 'Time', '0:01');
  await page.keyboard.press('p');

  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('Space');
  await page.clock.runFor(2000);
  await expect(game).toHaveAttribute('data-scene', 'levelDone');
  await expectStatus(page, 'Level', '2');
});

test('a hero who returns is seen to blink three times', async ({ page }) => {
  await openStill(page, 'jump', { levels: ['S^...\n#####'] });
  await start(page);
  await page.keyboard.down('d');
  await page.clock.runFor(400);
  await page.keyboard.up('d');
  await expectStatus(page, 'Lives', '2');
  await page.clock.runFor(750);
  let film = '';
  for (let frame = 0; frame < 24; frame++) {
    film += (await pixelsLike(page, FUR, 2)) > 20 ? '@' : ' ';
    await page.clock.runFor(100);
  }
  expect(film.trimStart().replace(/(.)\1+/g, '$1')).toBe('@ @ @ @');
});

test('later levels are locked, and each level has a table of best times', async ({ page }) => {
  await openGame(page, 'jump');
  await choose(page, 'Game', 'Start at Level');
  await expect(page.getByRole('menuitemradio', { name: 'Level 2' })).toBeDisabled();
  await choose(page, 'Level 1', 'Game', 'High Scores…');
  await expect(page.getByRole('option', { name: /best times/ })).toHaveCount(8);
  expect(await axeFindings(page)).toEqual([]);
});

test.describe('on a phone that lies on its side', () => {
  test.use({ viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true });

  test('the title fits, and the pad takes no room from the picture', async ({ page }) => {
    await page.goto('site/?open=jump&lang=de');
    await expect(page.getByRole('button', { name: 'Start' })).toBeInViewport({ ratio: 1 });
    await page.getByRole('button', { name: 'Start' }).tap();
    const [picture, pad] = [await boxOf(page.locator('.cde-canvas')), await boxOf(page.locator('.cde-pad'))];
    expect(picture.y + picture.height).toBeCloseTo(pad.y + pad.height, -1);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('two thumbs run and jump at once', async ({ page }) => {
    const game = await openStill(page, 'jump', { levels: [WALL], style: { height: 600 } });
    await page.getByRole('button', { name: 'Start' }).tap();
    await page.clock.runFor(100);
    const touchPoints = await Promise.all(
      ['Right', 'Jump'].map(async (name, id) => {
        const { x, y } = (await page.getByRole('button', { name, exact: true }).boundingBox())!;
        return { x: x + 20, y: y + 20, id };
      }),
    );
    expect(touchPoints.map(({ x }) => (x < 180 ? 'left' : 'right'))).toEqual(['left', 'right']);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await expect(page.locator('.cde-pad-button[data-down]')).toHaveCount(2);
    await page.clock.runFor(2500);
    await expect(game).toHaveAttribute('data-scene', 'over');
    expect(await page.evaluate(() => window.results)).toMatchObject([{ won: true }]);
  });
});
