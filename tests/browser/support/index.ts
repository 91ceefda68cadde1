import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import type axe from 'axe-core';
import { scenePath } from './server.ts';

export { expect };

/** Fails on anything in the console. A test that expects errors takes them out of `errors`. */
export const test = base.extend<{ errors: string[] }>({
  errors: [
    async ({ context }, provide) => {
      const errors: string[] = [];
      context.on('weberror', (error) => errors.push(String(error.error().stack ?? error.error())));
      context.on('console', (message) => {
        const isNoise = /Service Worker registration blocked|willReadFrequently/.test(message.text());
        if (['error', 'warning'].includes(message.type()) && !isNoise) errors.push(message.text());
      });
      await provide(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export async function openScene(
  page: Page,
  scene: string,
  props: object | null = {},
  id?: string,
): Promise<void> {
  await page.goto(scenePath(scene, props, id));
  await page.waitForFunction(() => 'render' in window);
}

/** Shows one game alone, and waits until it has read its save. Gives the element that has `data-scene`. */
export async function openGame(page: Page, id: string, props: object = {}): Promise<Locator> {
  await openScene(page, 'game', props, id);
  const game = page.locator('.cde-game-frame:not([data-loading])');
  await game.waitFor();
  return game;
}

/** Clicks through a menu, for example `choose(page, 'Game', 'Expert')`. */
export async function choose(scope: Page | Locator, ...labels: (string | RegExp)[]): Promise<void> {
  for (const name of labels) {
    const item = (role: 'menuitem' | 'menuitemradio' | 'menuitemcheckbox'): Locator =>
      scope.getByRole(role, { name, exact: true });
    await item('menuitem').or(item('menuitemradio')).or(item('menuitemcheckbox')).last().click();
  }
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds inside an element, one line a finding. */
export async function axeFindings(page: Page, selector: string = '.cde-root'): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  return page.evaluate(async (include) => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(include, {
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, selector);
}
