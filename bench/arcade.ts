import { frameCost, frameFigures, inBrowser, type Tab } from './browser.ts';
import type { Figure } from './report.ts';

const MOST_TIME = 3;
const WARM_UP_SECONDS = 2;
const SECONDS = 6;

/**
 * Chromium without a GPU, the game filling 1280×800. First the title's demo plays. Then each of `games`, given
 * by its props, is played by a pointer that reports a new place on every frame and clicks every 4.5 seconds.
 * The time is the main thread's own, averaged over all frames of six seconds.
 */
export function arcadeFigures(id: string, games: Record<string, object>): Promise<Figure[]> {
  return inBrowser(async (bench) => {
    const figures = await measure('demo', await bench.openGame(id), 'title');
    for (const [name, props] of Object.entries(games)) {
      const tab = await bench.openGame(id, { seed: 1, ...props });
      await tab.page.getByRole('button', { name: 'Start' }).click();
      await tab.page.evaluate(wavePointer);
      figures.push(...(await measure(name, tab, 'playing')));
    }
    return figures;
  });
}

async function measure(name: string, tab: Tab, scene: string): Promise<Figure[]> {
  await frameCost(tab, WARM_UP_SECONDS);
  const cost = await frameCost(tab, SECONDS);
  // A game that has ended draws nothing, which would look fast.
  await tab.page.locator(`[data-scene="${scene}"]`).waitFor();
  await tab.page.close();
  return frameFigures(name, cost, MOST_TIME);
}

function wavePointer(): void {
  const canvas = document.querySelector('canvas')!;
  let clickedAt = -Infinity;
  const wave = (now: number): void => {
    const swing = 40 * Math.sin(now / 200);
    const event = { bubbles: true, clientX: 640 + swing, clientY: 430 + swing };
    const clicks = now - clickedAt > 4500;
    if (clicks) clickedAt = now;
    for (const type of clicks ? ['pointerdown', 'pointerup'] : ['pointermove']) {
      canvas.dispatchEvent(new PointerEvent(type, event));
    }
    requestAnimationFrame(wave);
  };
  requestAnimationFrame(wave);
}
