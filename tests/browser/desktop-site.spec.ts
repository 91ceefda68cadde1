import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { hints } from '../../src/games/mines/rules.ts';
import { palettes } from '../../src/theme/color/palettes.ts';
import {
  boxOf,
  buttonOf,
  drag,
  expectActive,
  gameIn,
  panelOf,
  press,
  reloadWhenStored,
  titleOf,
  walkTo,
  windowOf,
} from './support/desktop.ts';
import { gameIds } from './support/games.ts';
import { axeFindings, choose, expect, test } from './support/index.ts';
import { cellAt, fieldOf } from './support/mines.ts';
import { countResources } from './support/resources.ts';
import { serveFolder } from './support/server.ts';

async function visit(page: Page, address: string = 'site/'): Promise<Locator> {
  await page.goto(address);
  await gameIn(windowOf(page, 'Mines'));
  return windowOf(page, 'Mines');
}

/** Wins Beginner as a player would: from the numbers on the page, opening only what they prove safe. */
async function win(mines: Locator, open: (x: number, y: number) => Promise<void>): Promise<void> {
  const game = await gameIn(mines);
  for (let cell = 40; ;) {
    const before = await fieldOf(mines);
    await open(cell % 9, Math.floor(cell / 9));
    await expect.poll(() => fieldOf(mines)).not.toEqual(before);
    if ((await game.getAttribute('data-scene')) !== 'playing') return;
    cell = hints(await fieldOf(mines), 10).at(-1)!.safe[0]!;
  }
}

/** Leaves a game in progress that no first move can have won, and gives its field. */
async function beginExpert(mines: Locator): Promise<string[]> {
  await choose(mines, 'Game', /Expert/);
  await cellAt(mines, 4, 4).click();
  await expect(cellAt(mines, 4, 4)).toHaveAttribute('data-sign', '0');
  const field = await fieldOf(mines);
  await choose(mines, 'Game', 'Pause');
  return field;
}

async function expectResumed(mines: Locator, field: string[]): Promise<void> {
  await buttonOf(mines, 'Resume').click();
  await expect.poll(() => fieldOf(mines)).toEqual(field);
}

const faceOf = (page: Page) =>
  page.locator('.cde-desktop').evaluate((root) => getComputedStyle(root).getPropertyValue('--cde-1-face'));

test('by mouse: open Mines, drag it, win, and find the time after a reload', async ({ page }) => {
  const mines = await visit(page);
  await buttonOf(mines, 'Close').click();
  await buttonOf(panelOf(page), 'Mines').click();
  await gameIn(mines);
  const start = await boxOf(mines);
  await drag(titleOf(mines), -200, -50);
  await win(mines, (x, y) => cellAt(mines, x, y).click());
  await page.getByLabel('Your name').fill('Mouse');
  await buttonOf(page, 'OK').click();
  const row = page.getByRole('row', { name: /Mouse.*\d:\d\d/ });
  const entry = await row.innerText();

  await reloadWhenStored(page);
  await gameIn(mines);
  expect(await boxOf(mines)).toEqual({ ...start, x: start.x - 200, y: start.y - 50 });
  await choose(mines, 'Game', 'High Scores…');
  await expect(row).toHaveText(entry, { useInnerText: true });
});

test('by keyboard alone: the same walk', async ({ page }) => {
  const mines = await visit(page);
  await press(page, 'F4', 'c');
  await walkTo(buttonOf(page, 'Games'));
  await press(page, 'Enter', 'Enter');
  await gameIn(mines);
  const start = await boxOf(mines);
  await press(page, 'F4', 'm', 'ArrowLeft', 'ArrowUp', 'Enter');
  let cursor = { x: 4, y: 4 };
  const steps = (count: number, back: string, forward: string): string[] =>
    Array.from({ length: Math.abs(count) }, () => (count < 0 ? back : forward));
  await win(mines, async (x, y) => {
    await press(page, ...steps(x - cursor.x, 'ArrowLeft', 'ArrowRight'));
    await press(page, ...steps(y - cursor.y, 'ArrowUp', 'ArrowDown'), 'Enter');
    cursor = { x, y };
  });
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.type('Keys\n');
  const row = page.getByRole('row', { name: /Keys.*\d:\d\d/ });
  await row.waitFor();

  await reloadWhenStored(page);
  await gameIn(mines);
  expect(await boxOf(mines)).toEqual({ ...start, x: start.x - 16, y: start.y - 16 });
  await press(page, 'Alt+g', 'h');
  await expect(row).toBeVisible();
});

test('a reload restores windows, sizes, stacking, workspaces and each game, paused', async ({ page }) => {
  const first = await visit(page);
  const firstField = await beginExpert(first);
  await drag(first.locator('[data-edge="e"]'), -60, 0);
  const firstBox = await boxOf(first);
  await buttonOf(page, 'Two').click();
  await buttonOf(panelOf(page), 'Mines').click();
  const second = windowOf(page, 'Mines (2)');
  await gameIn(second);
  const secondField = await beginExpert(second);
  await buttonOf(panelOf(page), 'Solitaire').click();
  await gameIn(windowOf(page, 'Solitaire'));
  await press(page, 'F8');

  await reloadWhenStored(page);
  await expect(windowOf(page, 'Solitaire')).toBeVisible();
  await expectActive(second);
  await expectResumed(second, secondField);
  await expect(first).toBeHidden();
  await buttonOf(page, 'One').click();
  await expectResumed(first, firstField);
  expect(await boxOf(first)).toEqual(firstBox);
});

test('the address opens apps and sets language and theme; unknown values are ignored', async ({ page }) => {
  await page.goto('site/?open=solitaire,nothing,diver&lang=de&theme=midnight');
  await expect(page.locator('.cde-title')).toHaveText(['Solitär', 'Taucher']);
  expect(await faceOf(page)).toBe(palettes.midnight[0]);
  await reloadWhenStored(page);
  await expect(page.locator('.cde-title')).toHaveText(['Solitär', 'Taucher']);
  await page.goto('site/?open=constructor&lang=xx&theme=__proto__');
  await expect(page.locator('.cde-title')).toHaveText(['Solitaire', 'Diver']);
  expect(await faceOf(page)).toBe(palettes.default[0]);
});

test("a game's code loads when it is opened, under the busy light, and can be tried again", async ({
  page,
  errors,
}) => {
  await visit(page);
  let fail!: () => void;
  const failure = new Promise<void>((resolve) => (fail = resolve));
  await page.route('**/*.js', (route) => failure.then(() => route.abort()));
  await buttonOf(panelOf(page), 'Solitaire').click();
  await expect(page.locator('[data-busy]')).toBeVisible();
  fail();
  await expect(buttonOf(page, 'Restart')).toBeVisible();
  await expect(page.locator('[data-busy]')).toBeHidden();
  await page.unrouteAll({ behavior: 'wait' });
  await buttonOf(page, 'Restart').click();
  await gameIn(windowOf(page, 'Solitaire'));
  await expectActive(windowOf(page, 'Solitaire'));
  expect(errors.splice(0).filter((error) => !/Failed to (load|fetch)/.test(error))).toEqual([]);
});

test('an idle desktop asks for no frames, and every app opens under a strict CSP', async ({ page }) => {
  const server = await serveFolder(process.env.TEST_FOLDER!, {
    'content-security-policy': "default-src 'self'",
  });
  await countResources(page);
  await visit(page, `${server.url}site/`);
  await expect.poll(() => page.evaluate(() => window.resources.frames)).toBe(0);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  const tools = ['scores', 'style-manager', 'application-manager', 'help-viewer'];
  await page.goto(`${server.url}site/?open=${[...gameIds, ...tools].join()}`);
  await expect(page.locator('.cde-game-frame:not([data-loading])')).toHaveCount(gameIds.length);
  await expect(page.locator('.cde-window-app')).toHaveCount(tools.length);
  await page.close();
  await server.close();
});

test('where storage is forbidden the desktop runs, and says so once', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await visit(page, 'site/?open=mines,mines');
  await expect(page.getByRole('alert')).toHaveText([/Storage is not available/]);
});

test('while opening the database hangs, Mines opens all the same', async ({ page }) => {
  await page.addInitScript(() => {
    // A connection that never gives way, and an upgrade that waits for it, block every later request.
    indexedDB.open('cde-games', 1).onsuccess = (event) => Object.assign(window, { kept: event.target });
    indexedDB.open('cde-games', 2);
  });
  await visit(page);
  await expect(page.getByRole('alert')).toHaveText([/Storage is not available/]);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('a menu too long for the screen stays below its title, so that the tap chooses nothing', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 480 });
    const mines = await visit(page);
    const title = mines.getByRole('menuitem', { name: 'Game', exact: true });
    await title.tap();
    const [above, menu] = [await boxOf(title), await boxOf(page.getByRole('menu'))];
    expect(menu.y).toBeGreaterThanOrEqual(Math.floor(above.y + above.height));
    expect(menu.y + menu.height).toBeLessThanOrEqual(480);
    await page.getByRole('menuitem', { name: 'Statistics…' }).tap();
    await expect(windowOf(page, 'Statistics')).toBeVisible();
  });

  test('games open maximised above a panel whose buttons suit a finger', async ({ page }) => {
    const mines = await visit(page);
    const panel = await boxOf(panelOf(page));
    expect(panel).toMatchObject({ x: 0, width: 360 });
    expect(await boxOf(mines)).toEqual({ x: 0, y: 0, width: 360, height: panel.y });
    await buttonOf(page, 'Games').tap();
    for (const button of await page.locator('.cde-panel button:visible, .cde-title-button').all()) {
      const { width, height } = await boxOf(button);
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    }
    expect(await axeFindings(page)).toEqual([]);

    await buttonOf(page, 'Solitaire').tap();
    await gameIn(windowOf(page, 'Solitaire'));
    expect(await boxOf(windowOf(page, 'Solitaire'))).toEqual(await boxOf(mines));
    await buttonOf(page, 'Windows').tap();
    await buttonOf(page, 'Mines One').tap();
    await expectActive(mines);
    await buttonOf(page, 'Front Panel menu').tap();
    await page.getByRole('menuitem', { name: 'Lock' }).tap();
    await expect(mines).toBeHidden();
    await page.touchscreen.tap(100, 100);
    await expect(mines).toBeVisible();
  });
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the site can be installed, updates without losing a game, and works offline', async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'cde-games-site-'));
    cpSync(join(process.env.TEST_FOLDER!, 'site'), join(folder, 'any/path'), { recursive: true });
    const server = await serveFolder(folder);
    const mines = await visit(page, `${server.url}any/path/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devTools = await page.context().newCDPSession(page);
    const { errors, data } = await devTools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(JSON.parse(data!)).toMatchObject({ start_url: './', display: 'standalone' });
    const field = await beginExpert(mines);

    appendFileSync(join(folder, 'any/path/sw.js'), '\n// The next version.');
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
      .toBe(true);
    await expectResumed(mines, field);
    await choose(mines, 'Game', 'Pause');
    await reloadWhenStored(page);

    await server.close();
    rmSync(folder, { recursive: true });
    await page.goto('about:blank');
    await page.goto(`${server.url}any/path/?open=solitaire`);
    await gameIn(windowOf(page, 'Solitaire'));
    await press(page, 'F8');
    await expectResumed(mines, field);
  });
});
