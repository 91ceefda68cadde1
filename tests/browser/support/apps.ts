import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expect, openScene } from './index.ts';

export function dialog(page: Page, name: string): Locator {
  return page.getByRole('dialog', { name, exact: true });
}

/** Shows the desktop with these apps, and waits until the last has the keyboard. */
export async function openApps(page: Page, alwaysOpen: string[], props: object = {}): Promise<void> {
  // Listening begins to catch file pickers only after a moment, and a key press can be quicker.
  page.on('filechooser', () => {});
  await openScene(page, 'desktop', { alwaysOpen, autoFocus: true, ...props });
  await expect(page.locator('.cde-window.cde-set-1 [data-autofocus]')).toBeFocused();
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Answers the file picker that a key opens. */
export async function upload(page: Page, key: string, name: string, text: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press(key)]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** The file that a key saves. */
export async function download(page: Page, key: string): Promise<{ name: string; text: string }> {
  const [file] = await Promise.all([page.waitForEvent('download'), page.keyboard.press(key)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}
