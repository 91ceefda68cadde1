import type { Locator, Page } from '@playwright/test';
import { expect, openGame } from './index.ts';

/** Opens a game whose time passes only through `page.clock`. */
export async function openStill(page: Page, id: string, props: object = {}): Promise<Locator> {
  await page.clock.install({ time: 0 });
  const game = await openGame(page, id, props);
  await page.clock.pauseAt(3_600_000);
  return game;
}

export async function expectStatus(page: Page, label: string, value: string): Promise<void> {
  await expect(page.locator('.cde-status-item', { hasText: label }).locator('.cde-status-value')).toHaveText(
    value,
  );
}

/** How many pixels of the canvas have nearly this colour. */
export function pixelsLike(page: Page, color: [number, number, number], tolerance: number): Promise<number> {
  return page.locator('canvas').evaluate(
    (canvas: HTMLCanvasElement, wanted) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (wanted.color.every((part, index) => Math.abs(data[at + index]! - part) <= wanted.tolerance))
          count++;
      }
      return count;
    },
    { color, tolerance },
  );
}
