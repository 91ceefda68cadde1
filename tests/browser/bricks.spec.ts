import type { Locator, Page } from '@playwright/test';
import { afterAMoment, fingersOn, middleOfColor, onCanvas } from './support/arcade.ts';
import { axeFindings, choose, expect, openGame, openScene, test } from './support/index.ts';
import { expectStatus, openStill, pixelsLike } from './support/levelGames.ts';

const RED: [number, number, number] = [229, 64, 58];
const GREEN: [number, number, number] = [84, 185, 72];
const MAGENTA: [number, number, number] = [255, 0, 255];
const GREEN_ROW = '4'.repeat(20);

const SPRITES = [
  ...Array.from({ length: 10 }, (_, digit) => `brick-${digit}`),
  ...['wide', 'multi', 'slow', 'catch', 'laser', 'fire', 'life'].map((power) => `capsule-${power}`),
  ...'silver silver-cracked gold ball fireball paddle paddle-wide cannon shot'.split(' '),
  ...'frame-side frame-top frame-corner backdrop'.split(' '),
];

/** Green bricks are cut from the sheet's magenta half, and all else from its black one. */
function atlasOf(names: string[], imagePath: string): string {
  const parts = names.map(
    (name) =>
      `<SubTexture name="${name}.png" x="${name === 'brick-4' ? 2 : 22}" y="2" width="16" height="16"/>`,
  );
  return `<TextureAtlas imagePath="${imagePath}">${parts.join('')}</TextureAtlas>`;
}

async function serveSheet(page: Page): Promise<void> {
  const body = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">
    <path d="M0 0h20v20H0z" fill="#f0f"/><path d="M20 0h20v20H20z"/></svg>`;
  await page.route('**/own-sheet.svg', (route) => route.fulfill({ contentType: 'image/svg+xml', body }));
}

async function start(page: Page, props: object = {}): Promise<Locator> {
  const game = await openStill(page, 'bricks', { seed: 1, ...props });
  // The sheet loads in real time.
  await expect.poll(() => pixelsLike(page, RED, 4)).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Start' }).click();
  return game;
}

async function paddleAt(page: Page): Promise<number> {
  return (await middleOfColor(page, RED, 0.91, 0.94)).x;
}

function pictureOf(page: Page): Promise<string> {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

async function pick(page: Page, text: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await choose(page, 'Game', 'Open Level…');
  await (await chooser).setFiles({ name: 'wall.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function drop(page: Page, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'wall.txt'));
    return transfer;
  }, text);
  await page.locator('canvas').dispatchEvent('drop', { dataTransfer });
}

for (const [way, open] of Object.entries({ 'Open Level…': pick, 'dropping a file': drop })) {
  test(`${way}: a bad level leaves the running game untouched, and a good one is played`, async ({
    page,
  }) => {
    const game = await start(page, { levels: [GREEN_ROW] });
    await page.keyboard.press('Space');
    await page.clock.runFor(2000);
    await expectStatus(page, 'Score', '10');
    await page.keyboard.press('p');
    const before = await pictureOf(page);

    await open(page, '; Bad\nGG?\nG');
    const problem = page.getByText('Line 2, column 3: “?” is not a symbol of this game.');
    await expect.poll(afterAMoment(page, () => problem.isVisible())).toBe(true);
    await expect(page.getByText('The level has no brick that can break.')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(problem).toBeHidden();
    await expect(game).toHaveAttribute('data-scene', 'paused');
    await expectStatus(page, 'Score', '10');
    expect((await pictureOf(page)) === before).toBe(true);

    await open(page, '\uFEFF; <b>Mine</b>\r\n  44s\r\n');
    await expect(page.locator('.cde-banner')).toContainText('Level 1: <b>Mine</b>');
    await page.getByRole('button', { name: 'Start' }).click();
    await page.clock.runFor(50);
    await expectStatus(page, 'Score', '0');
    // Five columns stand in the middle, and the green bricks are the third and the fourth of them.
    expect((await middleOfColor(page, GREEN)).x * 512).toBeCloseTo(268, -0.5);
  });
}

test('the levels prop replaces the levels, and its games are not ranked', async ({ page }) => {
  const game = await start(page, { levels: [`; Only\n${GREEN_ROW}`] });
  await page.keyboard.down('ArrowLeft');
  await expect(async () => {
    await page.keyboard.press('Space');
    await page.clock.runFor(3000);
    expect(await game.getAttribute('data-scene')).toBe('over');
  }).toPass({ intervals: [0] });
  expect(await page.evaluate(() => window.results)).toMatchObject([{ won: false, details: { level: 1 } }]);
  await page.clock.resume();
  await choose(page, 'Game', 'High Scores…');
  await expect(page.getByText('No results yet.')).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);
});

test('a released key stops the paddle; with Keep Moving only Down does', async ({ page }) => {
  const driftAfter = async (key: string): Promise<number> => {
    await page.keyboard.down(key);
    await page.clock.runFor(64);
    await page.keyboard.up(key);
    await page.clock.runFor(32);
    const from = await paddleAt(page);
    await page.clock.runFor(128);
    return (await paddleAt(page)) - from;
  };
  await start(page);
  expect(await driftAfter('a')).toBe(0);
  expect(await paddleAt(page)).toBeLessThan(0.48);
  await choose(page, 'Options', 'Keep Moving');
  // The menu has paused the game, which needs a moment to regain its pace.
  await page.clock.runFor(700);
  expect(await driftAfter('ArrowRight')).toBeGreaterThan(0.1);
  expect(await driftAfter('s')).toBe(0);
});

test('the paddle follows the mouse, and a click launches the ball', async ({ page }) => {
  await start(page, { levels: [GREEN_ROW] });
  const { x, y } = await onCanvas(page, 0.25, 0.5);
  await page.mouse.click(x, y);
  await page.clock.runFor(2200);
  expect(await paddleAt(page)).toBeCloseTo(0.25, 1);
  await expectStatus(page, 'Score', '10');
});

test.describe('a skin', () => {
  test('replaces the art, and changing it keeps the game', async ({ page }) => {
    await serveSheet(page);
    const props = { seed: 1, levels: [GREEN_ROW] };
    await start(page, props);
    await page.keyboard.press('Space');
    await page.clock.runFor(2000);
    await page.evaluate((next) => window.render(next), {
      ...props,
      skin: { atlas: atlasOf(SPRITES, 'own-sheet.svg') },
    });
    await expect.poll(() => pixelsLike(page, MAGENTA, 4)).toBeGreaterThan(18 * 24 * 16 * 0.8);
    expect(await pixelsLike(page, GREEN, 4)).toBe(0);
    await expectStatus(page, 'Score', '10');
  });

  test('that lacks names or its image says which', async ({ page, errors }) => {
    await serveSheet(page);
    const names = SPRITES.filter((name) => name !== 'ball' && name !== 'gold');
    await openScene(page, 'game', { skin: { atlas: atlasOf(names, 'own-sheet.svg') } }, 'bricks');
    await expect(page.getByRole('alert')).toContainText('The sprite sheet has no "gold", "ball".');
    await openScene(
      page,
      'game',
      { skin: { atlas: atlasOf(SPRITES, 'own-sheet.svg'), image: 'lost.png' } },
      'bricks',
    );
    await expect(page.getByRole('alert')).toContainText('The image "lost.png" could not be loaded.');
    expect(errors.splice(0).filter((error) => !/SpriteError|404/.test(error))).toEqual([]);
  });
});

test('the demo plays behind the title, and scores nothing', async ({ page }) => {
  await openGame(page, 'bricks');
  await expect.poll(() => pixelsLike(page, GREEN, 4)).toBeGreaterThan(0);
  const before = await pictureOf(page);
  await expect.poll(async () => (await pictureOf(page)) === before).toBe(false);
  await expectStatus(page, 'Score', '0');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a finger below the field moves the paddle, and lifting it launches the ball', async ({ page }) => {
    await start(page, { levels: [GREEN_ROW], style: { width: '100%', height: '100%' } });
    const touch = await fingersOn(page);
    await touch('touchStart', await onCanvas(page, 0.5, 1.1));
    await touch('touchMove', await onCanvas(page, 0.8, 1.1));
    await expect.poll(afterAMoment(page, () => paddleAt(page))).toBeCloseTo(0.8, 1);
    await page.clock.runFor(2200);
    await expectStatus(page, 'Score', '0');
    await touch('touchEnd');
    await page.clock.runFor(2200);
    await expectStatus(page, 'Score', '10');
  });
});
