import { chromium, type BrowserContextOptions, type CDPSession, type Page } from '@playwright/test';
import { launchOptions } from '../tests/browser/support/chromium.ts';
import { scenePath, serveProject } from '../tests/browser/support/server.ts';
import type { Figure } from './report.ts';

export interface Tab {
  page: Page;
  devTools: CDPSession;
  /** Milliseconds of thread time that the page's main thread has spent, and its layouts so far. */
  spent(): Promise<{ time: number; layouts: number; commits: number }>;
}

export interface Bench {
  url: string;
  /** Opens an address, relative to the test page, in a fresh profile at 1280×800. */
  open(path: string, options?: BrowserContextOptions): Promise<Tab>;
  /** Opens one game that fills the page. */
  openGame(id: string, props?: object): Promise<Tab>;
}

/** Runs `measure` with headless Chromium and a production build. */
export async function inBrowser(measure: (bench: Bench) => Promise<Figure[]>): Promise<Figure[]> {
  const server = await serveProject('production');
  const browser = await chromium.launch(launchOptions());

  async function open(path: string, options?: BrowserContextOptions): Promise<Tab> {
    const viewport = { width: 1280, height: 800 };
    const page = await browser.newPage({ viewport, locale: 'en-US', serviceWorkers: 'block', ...options });
    // React reports every commit to this hook, also in production. `__name` is a helper that tsx relies on.
    await page.addInitScript(`
      window.__name = (value) => value;
      window.commits = 0;
      window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => commits++ };`);
    await page.goto(server.url + path);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    async function spent(): ReturnType<Tab['spent']> {
      const { metrics } = await devTools.send('Performance.getMetrics');
      const metric = (name: string): number => metrics.find((entry) => entry.name === name)!.value;
      const commits = await page.evaluate<number>('commits');
      return { time: metric('TaskDuration') * 1000, layouts: metric('LayoutCount'), commits };
    }
    return { page, devTools, spent };
  }

  async function openGame(id: string, props?: object): Promise<Tab> {
    const tab = await open(scenePath('game', { style: { width: '100%', height: '100%' }, ...props }, id));
    await tab.page.locator('.cde-game-frame:not([data-loading])').waitFor();
    return tab;
  }

  try {
    return await measure({ url: server.url, open, openGame });
  } finally {
    await browser.close();
    await server.close();
  }
}

export interface FrameCost {
  framesPerSecond: number;
  /** Main-thread milliseconds a frame. */
  time: number;
  /** React commits in frames in which no text on the page changed. */
  needlessCommits: number;
}

/** Watches a running game for some seconds. */
export async function frameCost(tab: Tab, seconds: number): Promise<FrameCost> {
  const before = await tab.spent();
  const { frames, elapsed, needlessCommits } = await tab.page.evaluate(async (duration) => {
    const page = window as unknown as { commits: number };
    const start = await new Promise(requestAnimationFrame);
    let [frames, elapsed, needlessCommits, commits] = [0, 0, 0, page.commits];
    let text = document.body.textContent;
    while (elapsed < duration) {
      elapsed = (await new Promise(requestAnimationFrame)) - start;
      frames++;
      if (page.commits === commits) continue;
      if (text === document.body.textContent) needlessCommits++;
      [commits, text] = [page.commits, document.body.textContent];
    }
    return { frames, elapsed, needlessCommits };
  }, seconds * 1000);
  const after = await tab.spent();
  return {
    framesPerSecond: (frames * 1000) / elapsed,
    time: (after.time - before.time) / frames,
    needlessCommits,
  };
}

/** The usual lines for a real-time game. A display's 60 Hz measures as 59.9 or so. */
export function frameFigures(name: string, cost: FrameCost, mostTime: number): Figure[] {
  return [
    { name: `${name}: frame rate`, value: Math.round(cost.framesPerSecond), unit: 'fps', atLeast: 60 },
    { name: `${name}: main thread a frame`, value: cost.time, unit: 'ms', atMost: mostTime },
    { name: `${name}: React renders that change no text`, value: cost.needlessCommits, unit: '', atMost: 0 },
  ];
}
