import { afterAMoment, fingersOn, flick, middleOfColor, onCanvas } from './support/arcade.ts';
import { axeFindings, choose, expect, test } from './support/index.ts';
import { expectStatus, openStill } from './support/levelGames.ts';

const RED = [240, 82, 63];
const YELLOW = [255, 201, 51];

test('keys and the mouse move the red paddle, and a miss is a point for the computer', async ({ page }) => {
  await openStill(page, 'paddle', { seed: 1 });
  await page.getByRole('button', { name: 'Start' }).click();
  // The goal line is red too, but is in the middle of the height.
  const height = async (): Promise<number> => (await middleOfColor(page, RED)).y;

  const { x, y } = await onCanvas(page, 0.5, 0.95);
  await page.mouse.move(x, y);
  await expect.poll(afterAMoment(page, height)).toBeGreaterThan(0.55);
  await page.keyboard.down('ArrowUp');
  await page.clock.runFor(900);
  expect(await height()).toBeLessThan(0.45);
  await page.clock.runFor(1500);
  await expectStatus(page, 'Computer', '1');
});

test('the title stands still while a menu is open', async ({ page }) => {
  await openStill(page, 'paddle');
  const plate = page.locator('.cde-banner-plate');
  const before = await plate.boundingBox();
  await choose(page, 'Options');
  await expect(page.getByRole('button', { name: 'Start' })).toBeDisabled();
  expect(await plate.boundingBox()).toEqual(before);
});

test('a duel is played to eleven and names its winner', async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 340 });
  const game = await openStill(page, 'paddle', { seed: 1, style: { width: '100%', height: '100%' } });
  await choose(page, 'Game', 'Two Players');
  await page.keyboard.press('Space');
  await page.keyboard.down('w');
  await page.keyboard.down('ArrowDown');
  await expect(async () => {
    await page.clock.runFor(5000);
    expect(await game.getAttribute('data-scene')).toBe('over');
  }).toPass({ intervals: [0] });
  await expect(page.locator('.cde-banner')).toContainText(/(Red|Yellow) wins!/);
  expect(await page.evaluate(() => window.results)).toMatchObject([{ preset: 'duel' }]);
  await page.clock.resume();
  expect(await axeFindings(page)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a tap counts straight after a flick over the court', async ({ page }) => {
    const game = await openStill(page, 'paddle', { style: { width: '100%', height: '100%' } });
    await page.getByRole('button', { name: 'Start' }).tap();
    await flick(page, await onCanvas(page, 0.2, 0.5));
    // A key would end the fling.
    await page.getByRole('application').blur();
    await page.clock.runFor(50);
    await page.getByRole('button', { name: 'Resume' }).tap();
    await expect(game).toHaveAttribute('data-scene', 'playing');
  });

  test('the court stands upright, and two fingers move two paddles at once', async ({ page }) => {
    await openStill(page, 'paddle', { preset: 'duel', style: { width: '100%', height: '100%' } });
    await page.getByRole('button', { name: 'Start' }).tap();
    const touch = await fingersOn(page);
    await touch('touchStart', await onCanvas(page, 0.5, 0.9), await onCanvas(page, 0.5, 0.1));
    await touch('touchMove', await onCanvas(page, 0.2, 0.9), await onCanvas(page, 0.7, 0.1));
    const places = async (): Promise<number[]> => [
      (await middleOfColor(page, RED, 0.9, 0.98)).x,
      (await middleOfColor(page, YELLOW, 0.02, 0.1)).x,
    ];
    await expect.poll(afterAMoment(page, places)).toEqual([expect.closeTo(0.2, 1), expect.closeTo(0.7, 1)]);
  });
});
