import { readFileSync } from 'node:fs';
import { axeFindings, expect, test } from '../browser/support/index.ts';
import { serveFolder } from '../browser/support/server.ts';

const { entries } = JSON.parse(readFileSync('storybook-static/index.json', 'utf8'));

let server;
test.beforeAll(async () => (server = await serveFolder('storybook-static')));
test.afterAll(() => server.close());

for (const [id, prop, description] of [
  ['games-paddle', 'menuBar', 'hides the menu bar'],
  ['desktop-desktop', 'storageKey', 'share nothing'],
  ['widgets-dialog', 'actions', 'The row of buttons'],
]) {
  test(`the props table of ${id} has the descriptions from the source`, async ({ page }) => {
    await page.goto(`${server.url}iframe.html?id=${id}--docs&viewMode=docs`);
    await expect(page.getByRole('row', { name: new RegExp(`^${prop}`) })).toContainText(description, {
      timeout: 60_000,
    });
  });
}

for (const { id, type, title, name, tags } of Object.values(entries)) {
  test(`${title}: ${name}`, async ({ page, errors }) => {
    // The add-on would start its own run of axe beside ours.
    await page.goto(`${server.url}iframe.html?id=${id}&viewMode=${type}&globals=a11y.manual:!true`);
    if (type === 'docs')
      await expect(page.locator('.sbdocs-content h1').first()).toBeVisible({ timeout: 60_000 });
    else {
      await page.waitForFunction(() =>
        ['finished', 'errored'].includes(window.__STORYBOOK_PREVIEW__?.currentRender?.phase),
      );
      await page.waitForLoadState('networkidle');
      await expect(page.locator('#storybook-root > .cde-root > *').first()).toBeAttached();
      expect(await axeFindings(page, '#storybook-root')).toEqual([]);
    }
    await expect(page.locator('.sb-errordisplay')).toBeHidden();
    // React logs the error that a story about a crash shows on purpose.
    if (tags.includes('shows-a-crash')) errors.length = 0;
    else await expect(page.locator('.cde-crash')).toHaveCount(0);
  });
}
