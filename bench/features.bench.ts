import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import type { Options } from 'cde-games/mines/rules';
import { begin, gameIds } from '../tests/browser/support/games.ts';
import { cellAt } from '../tests/browser/support/mines.ts';
import { scenePath } from '../tests/browser/support/server.ts';
import { inBrowser, type Bench } from './browser.ts';
import { backupOf, EXPERT, HUGE, results, saveOf, store, wonGame } from './features-data.ts';
import { longestTasks, type Act, type Step } from './features-tracing.ts';
import type { Figure } from './report.ts';

// Each figure is the longest task on the page's main thread, in thread time from a trace, between an input
// and the moment when its result is painted. It is one sample, in a fresh profile and so with cold code:
// a production build at 1280×800 in headless Chromium without a GPU. An embedded game's code has loaded
// with its host's page; in the desktop, loading it is part of the figure. "4× slower" is Chromium's CPU
// throttling, which spins on the same thread and is therefore counted.

const LONG_TASK = 50;
const READY = '.cde-game-frame:not([data-loading])';
const FILLING = { style: { width: '100%', height: '100%' } };

interface Tour {
  scene: 'game' | 'desktop';
  game?: string;
  prepare?(page: Page): Promise<void>;
  walk(page: Page, step: Step): Promise<void>;
}

const render =
  (page: Page, props: object | null): Act =>
  () =>
    page.evaluate((given) => window.render(given), props);

const press =
  (page: Page, key: string): Act =>
  () =>
    page.keyboard.press(key);

/** Finds an element now, so that the click on it can be timed alone. */
async function aimAt(target: Locator, share: number = 0.5): Promise<Act> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return () => target.page().mouse.click(x + width * share, y + height * share);
}

/** Opens the Game menu, and aims at one of its items. */
async function aimAtItem(page: Page, text: string): Promise<Act> {
  await page.locator('[role="menubar"] [role="menuitem"]').first().click();
  return aimAt(page.locator('[role="menu"] [role^="menuitem"]', { hasText: text }));
}

/** Answers the file picker from disk, since a buffer would be decoded in the page. */
async function upload(page: Page, text: string, then: (choose: Act) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'cde-games-upload-'));
  const file = join(folder, 'upload.json');
  writeFileSync(file, text);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press('Alt+i')]);
  await then(() => chooser.setFiles(file)).finally(() => rmSync(folder, { recursive: true }));
}

const embedded = (game: string): Tour => ({
  scene: 'game',
  game,
  walk: (page, step) => step(`Opening ${game}, embedded`, render(page, FILLING), READY),
});

const desktop: Tour = {
  scene: 'desktop',
  async walk(page, step) {
    await step('Opening the desktop', render(page, {}), '.cde-switch');
    for (const game of gameIds) {
      await page.locator('.cde-panel [aria-label="Application Manager"]').first().click();
      await page.locator('[role="option"]', { hasText: new RegExp(`^${game}$`, 'i') }).click();
      const opened = `.cde-window.cde-set-1 ${READY}`;
      await step(`Opening ${game} in the desktop`, press(page, 'Enter'), opened);
    }
    await switchAll(page, step, `${gameIds.length} games open`);
  },
};

const oneWindow: Tour = {
  scene: 'desktop',
  async walk(page, step) {
    await render(page, { alwaysOpen: ['mines'], autoFocus: true })();
    await page.locator('[role="grid"]:focus').waitFor();
    await switchAll(page, step, 'Mines open');
  },
};

async function switchAll(page: Page, step: Step, open: string): Promise<void> {
  await step(`Opening a menu, ${open}`, press(page, 'Alt+g'), '[role="menu"]');
  await page.keyboard.press('Escape');
  for (const index of [1, 0]) {
    const button = page.locator('.cde-switch-button').nth(index);
    await step(`Switching the workspace, ${open}`, await aimAt(button));
  }
  await step(`Switching the theme, ${open}`, render(page, { theme: 'graphite' }));
  await step(`Switching the language, ${open}`, render(page, { locale: 'de' }), '[lang="de"]');
}

/** Restores a game of Mines that lacks one move, sets a flag, wins, and looks at the scores. */
const ending = (board: string, options: Options, preset?: string, stored: number = 0): Tour => ({
  scene: 'game',
  game: 'mines',
  prepare: (page) => store(page, [saveOf(wonGame(options), options, preset), ...results(stored)]),
  async walk(page, step) {
    const mines = `Mines ${board}${stored ? `, ${stored} results` : ''}`;
    await step(`Restoring ${mines}`, render(page, FILLING), `${READY}[data-scene="paused"]`);
    const resume = await aimAt(page.locator('button', { hasText: 'Resume' }));
    await step(`Resuming and autosaving ${mines}`, resume, '[data-scene="playing"]');
    const { cell } = wonGame(options).actions.at(-1)![1];
    await page
      .locator('[role="grid"]')
      .evaluate((grid) => grid.scrollTo(grid.scrollWidth, grid.scrollHeight));
    const last = await aimAt(cellAt(page, cell % options.width, Math.floor(cell / options.width)));
    await step(`Winning ${mines}`, last, preset ? '.cde-dialog' : '[data-scene="over"]');
    if (!preset) return;
    await step(`Signing the win, ${mines}`, press(page, 'Enter'), '.cde-table');
    await page.keyboard.press('Escape');
    await step(`Opening the high scores, ${mines}`, await aimAtItem(page, 'High Scores'), '.cde-table');
  },
});

const battle: Tour = {
  scene: 'game',
  game: 'sands',
  async walk(page, step) {
    const props = { ...FILLING, preset: 'grand-battle', seed: 1 };
    await step('Opening the grand battle of Sands', render(page, props), READY);
    await begin(page, page.locator(READY));
    await page.waitForTimeout(1000);
    await page.mouse.move(400, 400);
    await step('Zooming out in the grand battle', () => page.mouse.wheel(0, 120));
    await step(
      'Jumping by the minimap in the grand battle',
      await aimAt(page.locator('.cde-sands-minimap'), 0.15),
    );
    const pause = await aimAtItem(page, 'Pause');
    await step('Pausing and autosaving the grand battle', pause, '[data-scene="paused"]');
    await render(page, null)();
    await step('Restoring the grand battle', render(page, props), `${READY}[data-scene="paused"]`);
  },
};

const replay = (board: string, options: Options, stretch: number = 1): Tour => ({
  scene: 'game',
  game: 'mines',
  async walk(page, step) {
    const record = wonGame(options, stretch);
    const name = `a replay of Mines ${board}, ${record.actions.length} moves`;
    await render(page, FILLING)();
    await (
      await aimAtItem(page, 'Replays')
    )();
    await page.locator('.cde-dialog').waitFor();
    await upload(page, JSON.stringify(record), (choose) => step(`Opening ${name}`, choose, '.cde-replay'));
    await page.locator('.cde-replay .cde-slider').focus();
    for (const key of ['End', 'PageDown', 'Home']) await step(`Seeking in ${name}`, press(page, key));
  },
});

const backup = (count: number): Tour => ({
  scene: 'desktop',
  async walk(page, step) {
    await render(page, { alwaysOpen: ['scores'], autoFocus: true })();
    await page.locator('.cde-window [data-autofocus]:focus').waitFor();
    const text = backupOf(count);
    await upload(page, text, async (choose) => {
      await choose();
      await page.locator('[role="alertdialog"]').waitFor();
      await step(`Importing a backup of ${count} results, ${(text.length / 1e6).toFixed(1)} MB`, async () => {
        await page.keyboard.press('Enter');
        await page.waitForFunction(() => document.body.textContent.includes('were imported'));
      });
    });
  },
});

const USUAL = [
  desktop,
  oneWindow,
  ...gameIds.map(embedded),
  ending('Expert', EXPERT, 'expert', 100),
  replay('Expert', EXPERT),
  backup(100),
];
const LARGE = [
  ending('Expert', EXPERT, 'expert', 10_000),
  ending('200×200', HUGE),
  battle,
  replay('Expert', EXPERT, 10),
  replay('Expert', EXPERT, 500),
  backup(1000),
];

async function measure(bench: Bench, tour: Tour, slowdown: number): Promise<Figure[]> {
  const tab = await bench.open(scenePath(tour.scene, null, tour.game));
  const { page, devTools } = tab;
  // Listening begins to catch file pickers only after a moment.
  page.on('filechooser', () => {});
  await page.waitForFunction(() => 'render' in window);
  await tour.prepare?.(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const longest = await longestTasks(tab, (step) => tour.walk(page, step));
  await page.close();
  const suffix = slowdown > 1 ? `, ${slowdown}× slower` : '';
  return [...longest].map(([name, value]) => ({ name: name + suffix, value, unit: 'ms', atMost: LONG_TASK }));
}

export default function features(): Promise<Figure[]> {
  return inBrowser(async (bench) => {
    const figures: Figure[] = [];
    for (const slowdown of [1, 4]) {
      for (const tour of [...USUAL, ...LARGE]) figures.push(...(await measure(bench, tour, slowdown)));
    }
    return figures;
  });
}
