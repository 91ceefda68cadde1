import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { board } from '../../src/games/mines/boards.test-support.ts';
import { writeCode } from '../../src/games/mines/rules.ts';
import { axeFindings, choose, expect, openGame, openScene, test } from './support/index.ts';
import { cellAt, chooseCustom, fieldOf } from './support/mines.ts';

const CORNER = 'S... .... ..*. *...';

async function followLink(page: Page, text: string, { givingUp = false } = {}): Promise<void> {
  await page.evaluate((code) => (location.hash = `mines=${code}`), writeCode(board(text)));
  if (givingUp) await page.getByRole('button', { name: 'Open Board' }).click();
  await page.getByRole('gridcell', { name: 'start' }).click();
}

/** Shows `0000 0111 12## ####`. */
async function openCorner(page: Page, props?: object): Promise<void> {
  await openGame(page, 'mines', props);
  await followLink(page, CORNER);
}

const thirdRow = async (page: Page) => (await fieldOf(page))[2];

test('left plus right chords exactly once in all four orders', async ({ page }) => {
  await openGame(page, 'mines');
  for (const downs of [['left', 'right'] as const, ['right', 'left'] as const]) {
    for (const ups of [downs, downs.toReversed()]) {
      await followLink(page, 'S.. ... ..* ...');
      await cellAt(page, 2, 2).click({ button: 'right' });
      await cellAt(page, 1, 2).hover();
      for (const button of downs) await page.mouse.down({ button });
      await expect(cellAt(page, 2, 3)).toHaveAttribute('data-sign', '_');
      for (const button of ups) await page.mouse.up({ button });
    }
  }
  const played = await page.evaluate(() =>
    window.results.map(({ record }) => record.actions.map(([, action]) => action)),
  );
  const actions = [
    { type: 'open', cell: 0 },
    { type: 'flag', cell: 8 },
    { type: 'chord', cell: 7 },
  ];
  expect(played).toEqual([actions, actions, actions, actions]);
});

test('the middle button and the 1.5 click chord', async ({ page }) => {
  await openCorner(page);
  await cellAt(page, 2, 2).hover();
  await page.mouse.down({ button: 'right' });
  await cellAt(page, 2, 1).hover();
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.up({ button: 'right' });
  expect(await thirdRow(page)).toBe('12F1');
  await cellAt(page, 3, 2).click({ button: 'middle' });
  expect((await fieldOf(page))[3]).toBe('##11');
});

test('a press that is released outside the field opens nothing', async ({ page }) => {
  await openCorner(page);
  await cellAt(page, 2, 2).hover();
  await page.mouse.down();
  await page.mouse.move(700, 600);
  await page.mouse.up();
  await cellAt(page, 2, 2).hover();
  expect(await thirdRow(page)).toBe('12##');
});

test('Ctrl+click flags once and never opens, with or without an extra click', async ({ page }) => {
  await openCorner(page);
  await cellAt(page, 3, 2).click({ modifiers: ['Control'] });
  const cell = cellAt(page, 2, 2);
  await cell.dispatchEvent('pointerdown', { ctrlKey: true, buttons: 1, pointerType: 'mouse' });
  await cell.dispatchEvent('contextmenu', { ctrlKey: true });
  await cell.dispatchEvent('pointerup', { ctrlKey: true, pointerType: 'mouse' });
  expect(await thirdRow(page)).toBe('12FF');
  await cell.dispatchEvent('click', { ctrlKey: true });
  expect(await thirdRow(page)).toBe('12FF');
});

test('the context menu is cancelled on the field and nowhere else', async ({ page }) => {
  await openCorner(page);
  const opens = (element: Element) =>
    element.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
  expect(await cellAt(page, 2, 2).evaluate(opens)).toBe(false);
  expect(await page.locator('body').evaluate(opens)).toBe(true);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  for (const withMenu of [false, true]) {
    test(`a long press sets one flag, ${withMenu ? 'with' : 'without'} a context menu`, async ({ page }) => {
      await openCorner(page);
      const cell = cellAt(page, 3, 2);
      const { x, y } = (await cell.boundingBox())!;
      const devTools = await page.context().newCDPSession(page);
      await devTools.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: x + 9, y: y + 9 }],
      });
      await expect(cell).toHaveAccessibleName('flag');
      if (withMenu) await cell.dispatchEvent('contextmenu');
      await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      expect(await thirdRow(page)).toBe('12#F');
    });
  }

  test('a tap opens, or flags in flag mode', async ({ page }) => {
    await openCorner(page);
    // With the clock still, a slow machine cannot turn a tap into a long press.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await cellAt(page, 3, 2).tap();
    await page.getByRole('button', { name: 'Flag Mode' }).tap();
    await cellAt(page, 2, 2).tap();
    expect(await thirdRow(page)).toBe('12F1');
  });
});

test('a minute in a hidden tab changes neither a paused nor a finished game', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openCorner(page);
  await page.clock.pauseAt(60_000);
  const timer = page.locator('[role="timer"]');
  async function hideForAMinute(): Promise<void> {
    const before = await timer.textContent();
    for (const value of ['hidden', 'visible']) {
      await page.evaluate((value) => {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
      if (value === 'hidden') await page.clock.fastForward(60_000);
    }
    await expect(timer).toHaveText(before!);
  }

  await hideForAMinute();
  await expect(page.getByRole('grid')).toBeHidden();
  await page.getByRole('button', { name: 'Resume' }).click();
  await cellAt(page, 2, 2).click();
  await hideForAMinute();
  expect(await page.evaluate(() => window.results[0]!.time)).toBeLessThan(61_000);
});

test('a move in one of two games leaves the other unchanged', async ({ page }) => {
  await openScene(page, 'twoMines');
  const games = page.locator('.cde-game-frame:not([data-loading])');
  await expect(games).toHaveCount(2);
  const untouched = await games.last().innerHTML();
  await cellAt(games.first(), 4, 4).click();
  await page.keyboard.press('Home');
  await page.keyboard.press('m');
  await expect(cellAt(games.first(), 4, 4)).toHaveAccessibleName('empty');
  expect(await games.last().innerHTML()).toBe(untouched);
});

test('the keyboard plays, hears each result, and gets a hint', async ({ page }) => {
  await openCorner(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('End', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'f');
  await expect(page.locator('.cde-spoken[role="status"]')).toHaveText('flag');
  await expect(page.getByRole('grid')).toHaveAttribute(
    'aria-activedescendant',
    (await cellAt(page, 2, 2).getAttribute('id'))!,
  );
  await press('h');
  await expect(page.getByText('The yellow 1 has all its mines, so the green cell is safe.')).toBeVisible();
  await expect(cellAt(page, 3, 2)).toHaveAccessibleName('covered, safe');
  await press('o');
  await expect(cellAt(page, 0, 3)).toHaveAccessibleName('covered, 50%');
  expect(await axeFindings(page)).toEqual([]);
  await press('Enter', 'Space', 'Control+End', 'ArrowLeft', 'Space');
  expect(await page.evaluate(() => window.results)).toMatchObject([{ won: true, assisted: true }]);
});

test('under forced colours the game is in high contrast, and its cells keep their covers', async ({
  page,
}) => {
  await openGame(page, 'mines', { theme: 'honey' });
  const cell = cellAt(page, 0, 0);
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await expect(cell).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await expect(cell).toHaveCSS('box-shadow', /inset/);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(cell).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.emulateMedia({ forcedColors: 'none' });
  await expect(cell).toHaveCSS('background-color', 'rgb(230, 215, 174)');
});

test('the page is the same whatever the covered cells hold', async ({ page }) => {
  await openGame(page, 'mines');
  const pages = [];
  for (const text of ['S.*.*...', 'S.*....*']) {
    await followLink(page, text, { givingUp: pages.length > 0 });
    pages.push(await page.getByRole('grid').innerHTML());
  }
  expect(pages[0]).toBe(pages[1]);
});

test('a move touches only the cells that change', async ({ page }) => {
  await openCorner(page);
  const touched = await page.getByRole('grid').evaluateHandle((grid) => {
    const cells = new Set<Element>();
    new MutationObserver((records) => {
      for (const { target } of records) if ((target as Element).role) cells.add(target as Element);
    }).observe(grid.firstElementChild!, { subtree: true, attributes: true, childList: true });
    return cells;
  });
  await cellAt(page, 3, 2).click();
  expect(await touched.evaluate((cells) => [...cells].map((cell) => cell.ariaLabel))).toEqual(['1']);
});

test('a loss shows what was safe, and can be undone', async ({ page }) => {
  await openCorner(page, { theme: 'graphite' });
  await cellAt(page, 2, 2).click();
  await expect(page.getByRole('gridcell', { name: 'covered, safe' })).toHaveCount(3);
  expect(await axeFindings(page)).toEqual([]);
  await page.getByRole('button', { name: 'Undo (unranked)' }).click();
  expect(await thirdRow(page)).toBe('12##');
  await expect(page.getByRole('grid')).toBeFocused();
});

test('cells scale with the room, and the game fits 320 pixels', async ({ page }) => {
  await openGame(page, 'mines');
  const cellWidth = async () => (await cellAt(page, 0, 0).boundingBox())!.width;
  expect(await cellWidth()).toBe(32);
  await page.evaluate(() => window.render({ style: { width: 600, height: 700 } }));
  await expect.poll(cellWidth).toBeGreaterThan(55);
  await page.setViewportSize({ width: 320, height: 600 });
  await page.evaluate(() => window.render({ preset: 'expert' }));
  await expect(page.getByRole('gridcell')).toHaveCount(480);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('Custom refuses impossible numbers, offers a classic board, and plays 200×200', async ({ page }) => {
  await openGame(page, 'mines');
  await chooseCustom(page, 9, 9, 80);
  await expect(page.getByRole('alert')).toHaveText('Enter a whole number from 1 to 72.');
  await expect(page.getByRole('button', { name: 'OK' })).toBeDisabled();
  await page.getByRole('textbox', { name: 'Mines' }).fill('60');
  await expect(page.getByRole('alert')).toContainText('at most 32 mines');
  await page.getByRole('button', { name: 'Play Classic' }).click();
  await expect(page.getByText('This board may need guesses.')).toBeVisible();

  await chooseCustom(page, 200, 200, 8000);
  await page.keyboard.press('Enter');
  await expect(cellAt(page, 100, 100)).toBeInViewport();
  await expect(page.getByRole('grid')).toBeFocused();
  await page.keyboard.press('Control+End');
  await page.keyboard.press('Space');
  await expect(cellAt(page, 199, 199)).toHaveAccessibleName('empty');
  await expect(cellAt(page, 199, 199)).toBeInViewport();
});

test('a board travels as a link and as an MBF file', async ({ page, context }) => {
  await openGame(page, 'mines', { seed: 5 });
  await cellAt(page, 4, 4).click();
  const field = await fieldOf(page);
  await choose(page, 'Board', 'Share…');
  await expect(page.getByRole('alertdialog')).toContainText('no longer be ranked');
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const link = await page.getByLabel('Link').inputValue();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save MBF' }).click(),
  ]);
  const buffer = await readFile(await download.path());

  const friend = await context.newPage();
  await friend.goto(link);
  // This tab shares the first one's storage, and so its saved game.
  await friend.getByRole('button', { name: 'Open Board' }).click();
  await friend.getByRole('gridcell', { name: 'start' }).click();
  expect(await fieldOf(friend)).toEqual(field);
  expect(friend.url()).not.toContain('#');

  async function openFile(bytes: Buffer): Promise<void> {
    await choose(friend, 'Board', 'Open…');
    const chooser = friend.waitForEvent('filechooser');
    await friend.getByRole('button', { name: 'MBF File…' }).click();
    await (
      await chooser
    ).setFiles({ name: 'board.mbf', mimeType: 'application/octet-stream', buffer: bytes });
  }
  await openFile(buffer.subarray(0, -1));
  await expect(friend.getByRole('alertdialog')).toContainText('It ends before its last mine.');
  await friend.getByRole('button', { name: 'OK' }).click();
  expect(await fieldOf(friend)).toEqual(field);
  await openFile(buffer);
  await expect(friend.getByRole('gridcell', { name: 'start' })).toBeVisible();
});
