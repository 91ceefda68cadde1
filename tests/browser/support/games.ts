import { existsSync, readdirSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';

const entryOf = (id: string): string => `src/games/${id}/index.ts`;

export const gameIds: string[] = readdirSync('src/games').filter((id) => existsSync(entryOf(id)));

/** Makes a first move by keyboard in any game, so that it is under way. */
export async function begin(page: Page, game: Locator): Promise<void> {
  await game.locator('.cde-game-view :is([data-autofocus], [tabindex="0"])').first().focus();
  await page.keyboard.press('Enter');
  // The slowest games take three frames for their first tick.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });
}
