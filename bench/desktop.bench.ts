import { statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { scenePath } from '../tests/browser/support/server.ts';
import { inBrowser, type Bench, type Tab } from './browser.ts';
import { median, type Figure } from './report.ts';

const MOVES = 200;
const ROUNDS = 5;
const FONT = 'node_modules/@fontsource/arimo/files/arimo-latin-400-normal.woff2';

async function openCrowd(bench: Bench, windows: number): Promise<Tab> {
  const tab = await bench.open(scenePath('crowd', { windows }));
  await tab.page
    .locator('.cde-window')
    .nth(windows - 1)
    .waitFor();
  return tab;
}

/** Thread time (`TaskDuration`), layouts and React commits over 200 awaited moves, once the drag has begun. */
async function dragCost(tab: Tab, selector: string): ReturnType<Tab['spent']> {
  const { mouse } = tab.page;
  const { x, y } = (await tab.page.locator(selector).boundingBox())!;
  const moveTo = (step: number): Promise<void> => {
    const angle = (2 * Math.PI * step) / MOVES;
    return mouse.move(x + 40 + 120 * Math.sin(angle), y + 8 + 60 * (1 - Math.cos(angle)));
  };
  await moveTo(0);
  await mouse.down();
  await moveTo(2);
  await tab.page.waitForTimeout(100);
  const before = await tab.spent();
  for (let step = 1; step <= MOVES; step++) await moveTo(step);
  const after = await tab.spent();
  await mouse.up();
  return {
    time: after.time - before.time,
    layouts: after.layouts - before.layouts,
    commits: after.commits - before.commits,
  };
}

/** A window, a bare div and react-rnd take turns above the same 50 windows; the medians are compared. */
async function dragging(bench: Bench): Promise<Figure[]> {
  const tab = await openCrowd(bench, 50);
  // The panel's clock would otherwise render whenever a minute ends.
  await tab.page.evaluate(() => {
    const now = Date.now();
    Date.now = () => now;
  });
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const costOf = async (peer?: string): ReturnType<Tab['spent']> => {
      await tab.page.evaluate((props) => window.render(props), { peer });
      return dragCost(tab, peer ? '.peer' : '.cde-window.cde-set-1 .cde-title');
    };
    rounds.push({
      ours: await costOf(),
      div: await costOf('div'),
      layer: await costOf('layer'),
      rnd: await costOf('rnd'),
    });
  }
  await tab.page.close();
  const time = (who: 'ours' | 'div' | 'layer' | 'rnd'): number =>
    median(rounds.map((round) => round[who].time));
  const total = (what: 'layouts' | 'commits'): number =>
    rounds.reduce((sum, { ours }) => sum + ours[what], 0);
  return [
    { name: 'Dragging one of 50 windows: main thread a move', value: time('ours') / MOVES, unit: 'ms' },
    {
      name: '  against a bare div moved by transform',
      value: time('ours') / time('div'),
      unit: '×',
      atMost: 1.15,
    },
    { name: '  against the same div with will-change', value: time('ours') / time('layer'), unit: '×' },
    { name: '  react-rnd against the bare div', value: time('rnd') / time('div'), unit: '×' },
    { name: '  layouts', value: total('layouts'), unit: '', atMost: 0 },
    { name: '  React renders', value: total('commits'), unit: '', atMost: 0 },
  ];
}

/** Thread time from the key that raises the bottom window until it is painted and the layout is stored. */
async function raising(bench: Bench): Promise<Figure[]> {
  const tab = await openCrowd(bench, 200);
  const times: number[] = [];
  await tab.page.locator('.cde-window.cde-set-1').focus();
  for (let round = 0; round < 30; round++) {
    const before = await tab.spent();
    await tab.page.keyboard.press('F8');
    await tab.page.waitForTimeout(150);
    times.push((await tab.spent()).time - before.time);
  }
  await tab.page.close();
  return [{ name: 'Raising one of 200 windows, median', value: median(times), unit: 'ms', atMost: 16 }];
}

/** All that the page has loaded apart from fonts, each file gzipped. */
async function kilobytesLoaded(page: Page): Promise<number> {
  await page.waitForLoadState('networkidle');
  const addresses = await page.evaluate(() => [
    location.href,
    ...performance.getEntriesByType('resource').map(({ name }) => name),
  ]);
  const files = [...new Set(addresses)].filter((url) => !url.endsWith('.woff2'));
  const bodies = await Promise.all(files.map(async (url) => (await fetch(url)).arrayBuffer()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

/** A first visit, two idle seconds, and a visit with no window. Only some systems fetch the font. */
async function visits(bench: Bench): Promise<Figure[]> {
  const { page } = await bench.open('site/');
  await page.locator('.cde-game-frame:not([data-loading])').waitFor();
  const withMines = await kilobytesLoaded(page);
  const frames = await page.evaluate(async () => {
    let requests = 0;
    window.requestAnimationFrame = () => ++requests;
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return requests + document.getAnimations().length;
  });
  await page.getByRole('button', { name: 'Close' }).click();
  await page.waitForTimeout(500);
  await page.reload();
  const alone = await kilobytesLoaded(page);
  await page.close();
  const font = statSync(FONT).size / 1000;
  return [
    { name: 'The desktop with its font, gzip', value: alone + font, unit: 'kB', atMost: 150, binding: true },
    {
      name: '  with Mines playable, where the system has the font',
      value: withMines,
      unit: 'kB',
      atMost: 150,
    },
    { name: '  with Mines playable, where the font is fetched', value: withMines + font, unit: 'kB' },
    { name: 'Idle desktop: animation frames and animations', value: frames, unit: '', atMost: 0 },
  ];
}

export default function desktop(): Promise<Figure[]> {
  return inBrowser(async (bench) => [
    ...(await visits(bench)),
    ...(await dragging(bench)),
    ...(await raising(bench)),
  ]);
}
