import type { Locator, Page } from '@playwright/test';
import { hints } from '../../src/games/mines/rules.ts';
import { choose, expect, test } from './support/index.ts';
import { cellAt, fieldOf } from './support/mines.ts';

const SIDE = 9;

const windowOf = (page: Page): Locator => page.getByRole('dialog', { name: 'Mines', exact: true });
const launcherOf = (page: Page): Locator => page.getByRole('toolbar').getByRole('button', { name: 'Mines' });
const placeOf = async (page: Page) => (await windowOf(page).boundingBox())!;

async function awaitGame(page: Page): Promise<void> {
  await page.locator('.cde-game-frame:not([data-loading])').waitFor();
  await expect(page.getByRole('grid')).toBeFocused();
}

/** Wins whatever board comes up, from the numbers on the page alone. Gives the time as the scores write it. */
async function win(page: Page, open: (x: number, y: number) => Promise<void>): Promise<string> {
  await open(4, 4);
  // A win flags the mines.
  for (let field = await fieldOf(page); !field.join('').includes('F'); field = await fieldOf(page)) {
    const cell = hints(field, 10).at(-1)!.safe[0]!;
    await open(cell % SIDE, Math.floor(cell / SIDE));
  }
  const seconds = Number(/[\d.]+/.exec(await page.getByText(/^Won in/).innerText()));
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.type('Ada');
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(3).padStart(6, '0')}`;
}

async function expectHighScore(page: Page, time: string): Promise<void> {
  const row = page.getByRole('dialog', { name: 'High Scores' }).getByRole('row', { name: 'Ada' });
  await expect(row).toContainText(time);
}

test.beforeEach(async ({ page }) => {
  await page.goto('site/');
  await awaitGame(page);
});

test('by mouse: open Mines, drag its window, win, and find the time after a reload', async ({ page }) => {
  await windowOf(page).getByRole('button', { name: 'Close' }).click();
  await expect(windowOf(page)).toBeHidden();
  await launcherOf(page).click();
  await awaitGame(page);

  const { x, y } = await placeOf(page);
  await page.mouse.move(x + 100, y + 15);
  await page.mouse.down();
  await page.mouse.move(x - 100, y - 25, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => placeOf(page)).toMatchObject({ x: x - 200, y: y - 40 });

  const time = await win(page, (column, row) => cellAt(page, column, row).click());
  await page.getByRole('button', { name: 'OK' }).click();
  await expectHighScore(page, time);

  await page.reload();
  await awaitGame(page);
  await choose(windowOf(page), 'Game');
  await choose(page, 'High Scores…');
  await expectHighScore(page, time);
});

test('by keyboard: open Mines, move its window, win, and find the time after a reload', async ({ page }) => {
  async function press(...keys: string[]): Promise<void> {
    for (const key of keys) await page.keyboard.press(key);
  }
  await press('F4', 'c');
  await expect(windowOf(page)).toBeHidden();
  await press('F9', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await expect(launcherOf(page)).toBeFocused();
  await press('Enter');
  await awaitGame(page);

  const before = await placeOf(page);
  await press('F4', 'm', 'ArrowLeft', 'ArrowLeft', 'Enter');
  await expect.poll(async () => (await placeOf(page)).x).toBeLessThan(before.x);
  await expect(page.getByRole('grid')).toBeFocused();

  let cursor = { x: 4, y: 4 };
  const steps = (count: number, back: string, forth: string): string[] =>
    Array.from({ length: Math.abs(count) }, () => (count < 0 ? back : forth));
  const time = await win(page, async (x, y) => {
    await press(...steps(x - cursor.x, 'ArrowLeft', 'ArrowRight'));
    await press(...steps(y - cursor.y, 'ArrowUp', 'ArrowDown'), 'Space');
    cursor = { x, y };
  });
  await press('Enter');
  await expectHighScore(page, time);

  await page.reload();
  await awaitGame(page);
  await press('Alt+g', 'h');
  await expectHighScore(page, time);
});

test('the window takes the size of the field', async ({ page }) => {
  await choose(page, 'Game', 'Expert');
  await expect.poll(async () => (await placeOf(page)).width).toBeGreaterThan(30 * 26);
  const sizes = (grid: Element) => [grid.clientWidth, grid.scrollWidth, grid.clientHeight, grid.scrollHeight];
  await expect.poll(() => page.getByRole('grid').evaluate(sizes)).toEqual([780, 780, 416, 416]);
});
