import type { Page } from '@playwright/test';
import { frameCost, frameFigures, inBrowser } from './browser.ts';
import type { Figure } from './report.ts';

const MOST_TIME = 4;
const WARM_UP_SECONDS = 1;
const SECONDS = 4;

/**
 * Chromium without a GPU, the game filling 1280×800. First the title's demo plays the first built-in level;
 * then each of `levels` is played, with `move` called five times a second so that the view scrolls. The
 * time is the main thread's own, averaged over all frames of four seconds.
 */
export function levelGameFigures(
  id: string,
  levels: Record<string, string>,
  move: (page: Page) => Promise<void>,
): Promise<Figure[]> {
  return inBrowser(async (bench) => {
    const figures: Figure[] = [];
    for (const [name, level] of [['demo of level 1', undefined], ...Object.entries(levels)]) {
      const tab = await bench.openGame(id);
      if (level) await start(tab.page, level);
      let moved = Promise.resolve();
      const moving = setInterval(() => level && (moved = move(tab.page)), 200);
      await frameCost(tab, WARM_UP_SECONDS);
      figures.push(...frameFigures(name!, await frameCost(tab, SECONDS), MOST_TIME));
      clearInterval(moving);
      await moved;
      // A game that has ended draws nothing, which would look fast.
      await tab.page.locator(`[data-scene="${level ? 'playing' : 'title'}"]`).waitFor();
      await tab.page.close();
    }
    return figures;
  });
}

async function start(page: Page, level: string): Promise<void> {
  const props = { style: { width: '100%', height: '100%' }, levels: [level] };
  await page.evaluate(`render(null); render(${JSON.stringify(props)})`);
  await page.locator('.cde-game-frame:not([data-loading])').getByRole('button', { name: 'Start' }).click();
}
