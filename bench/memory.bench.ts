// Memory is read after forced garbage collection, and after a warm-up that loads all code and fills every
// cache. The page's frames and `performance.now` are driven from here, a tenth of a second at a time, which is
// the most that a game catches up on. Compiled code is part of the heap, and grows a little with use.
import { gameIds } from '../tests/browser/support/games.ts';
import { inBrowser, type Bench, type Tab } from './browser.ts';
import type { Figure } from './report.ts';

const ROUNDS = 50;
const WARM_UP_ROUNDS = 10;
const FRAME = 100;
const MINUTE = 60_000;

/** Nobody looks, and painting is most of the cost. */
const COARSE = { deviceScaleFactor: 0.25 };

interface Memory {
  kilobytes: number;
  nodes: number;
  listeners: number;
}

async function memoryOf({ devTools }: Tab): Promise<Memory> {
  for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
  return { kilobytes: (usedSize + backingStorageSize) / 1000, nodes, listeners: jsEventListeners };
}

async function growth(name: string, tab: Tab, work: () => Promise<void>): Promise<Figure[]> {
  const before = await memoryOf(tab);
  await work();
  const after = await memoryOf(tab);
  return [
    { name: `${name}: heap before`, value: before.kilobytes, unit: 'kB' },
    { name: `${name}: heap growth`, value: after.kilobytes - before.kilobytes, unit: 'kB', atMost: 1000 },
    { name: `${name}: more DOM nodes`, value: after.nodes - before.nodes, unit: '', atMost: 0 },
    { name: `${name}: more listeners`, value: after.listeners - before.listeners, unit: '', atMost: 0 },
  ];
}

/** In the page, since the handles of a test driver would keep closed windows alive. */
function openAndClose({ page }: Tab, rounds: number): Promise<void> {
  return page.evaluate(
    async ([times, games]) => {
      async function find(selector: string, index: number = 0): Promise<HTMLElement> {
        while (!document.querySelectorAll(selector)[index]) await new Promise(requestAnimationFrame);
        return document.querySelectorAll<HTMLElement>(selector)[index]!;
      }
      for (let opened = 0; opened < times * games; opened++) {
        (await find('.cde-launcher[title="Games"]')).click();
        (await find('.cde-subpanel button', opened % games)).click();
        await find('.cde-game-frame:not([data-loading])');
        await new Promise(requestAnimationFrame);
        (await find('.cde-title-button[aria-label="Close"]')).click();
      }
    },
    [rounds, gameIds.length] as const,
  );
}

async function windows(bench: Bench): Promise<Figure[]> {
  const tab = await bench.open('site/?open=help-viewer', COARSE);
  await tab.page.getByRole('button', { name: 'Close' }).click();
  await openAndClose(tab, WARM_UP_ROUNDS);
  const figures = await growth(`Opening and closing every game ${ROUNDS} times`, tab, () =>
    openAndClose(tab, ROUNDS),
  );
  await tab.page.close();
  return figures;
}

declare global {
  interface Window {
    runFrames(count: number): Promise<void>;
  }
}

function takeOverFrames(step: number): void {
  let [now, requests] = [0, 0];
  const waiting = new Map<number, FrameRequestCallback>();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.set(++requests, callback) && requests;
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.runFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      const callbacks = [...waiting.values()];
      if (callbacks.length === 0) throw new Error('No demo is running.');
      waiting.clear();
      now += step;
      for (const callback of callbacks) callback(now);
      if (frame % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  };
}

/** A game without a canvas has no demo. */
async function demo(bench: Bench, game: string): Promise<Figure[]> {
  const tab = await bench.open(`site/?open=${game}`, COARSE);
  const { page } = tab;
  await page.addInitScript(takeOverFrames, FRAME);
  await page.reload();
  await page.locator('.cde-game-frame:not([data-loading])').waitFor();
  const watch = (minutes: number): Promise<void> =>
    page.evaluate((frames) => window.runFrames(frames), (minutes * MINUTE) / FRAME);
  try {
    if ((await page.locator('canvas').count()) === 0) return [];
    await watch(2);
    return await growth(`Ten minutes of the demo of ${game}`, tab, () => watch(10));
  } finally {
    await page.close();
  }
}

export default function measure(): Promise<Figure[]> {
  return inBrowser(async (bench) => {
    const figures = await windows(bench);
    for (const game of gameIds) figures.push(...(await demo(bench, game)));
    return figures;
  });
}
