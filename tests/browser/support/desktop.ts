import type { Locator, Page } from '@playwright/test';
import type { Box } from '../../../src/engine/core/index.ts';
import { expect } from './index.ts';

export function windowOf(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('dialog', { name, exact: true });
}

export function buttonOf(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('button', { name, exact: true });
}

export function panelOf(scope: Page | Locator): Locator {
  return scope.getByRole('toolbar', { name: 'Front Panel' });
}

export function titleOf(window: Locator): Locator {
  return window.locator('.cde-title').first();
}

export async function boxOf(element: Locator): Promise<Box> {
  return (await element.boundingBox())!;
}

/** Waits until the game in a window has read its save and sized the window. Gives its `data-scene` element. */
export async function gameIn(window: Locator): Promise<Locator> {
  const game = window.locator('.cde-game-frame:not([data-loading])');
  await game.waitFor();
  await window.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  return game;
}

/** Presses the middle of an element, or the given point of it, and moves the pointer. It stays down. */
export async function pull(handle: Locator, dx: number, dy: number, at = { x: 0.5, y: 0.5 }): Promise<void> {
  const { mouse } = handle.page();
  const box = await boxOf(handle);
  const [x, y] = [Math.floor(box.x + box.width * at.x), Math.floor(box.y + box.height * at.y)];
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + dx, y + dy, { steps: 3 });
}

export async function drag(...way: Parameters<typeof pull>): Promise<void> {
  await pull(...way);
  await way[0].page().mouse.up();
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses a key until the element has the focus. */
export async function walkTo(target: Locator, key: string = 'Tab'): Promise<void> {
  await target.waitFor();
  for (let step = 0; step < 40 && !(await target.evaluate((element) => element.matches(':focus'))); step++) {
    await target.page().keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

export async function expectActive(window: Locator): Promise<void> {
  await expect(window).toHaveClass(/cde-set-1/);
  await expect.poll(() => window.evaluate((frame) => frame.contains(document.activeElement))).toBe(true);
}

/** Reloads once the writes that are under way have ended: a reading transaction waits for them. */
export async function reloadWhenStored(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const done = <Value>(request: IDBRequest<Value>): Promise<Value> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('cde-games'));
    // The end of one write of the layout may begin the next.
    for (let round = 0; round < 3; round++)
      await done(database.transaction('entries').objectStore('entries').count());
    database.close();
  });
  await page.reload();
}
