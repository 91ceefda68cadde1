import { begin, gameIds } from './support/games.ts';
import { axeFindings, choose, expect, openGame, openScene, test } from './support/index.ts';
import { countResources, globalListeners } from './support/resources.ts';

const ready = (page) => page.locator('.cde-game-frame:not([data-loading])');

for (const id of gameIds) {
  test.describe(id, () => {
    test('another seed or storage key starts it afresh', async ({ page }) => {
      const game = await openGame(page, id, { seed: 1 });
      for (const props of [{ seed: 2 }, { seed: 2, storageKey: 'other' }]) {
        await begin(page, game);
        await page.evaluate((given) => window.render(given), props);
        await expect(game).toHaveAttribute('data-scene', /title|playing/);
      }
      await begin(page, game);
      await expect(page.locator('.cde-crash')).toHaveCount(0);
    });

    test('in a clipped 320 px box it waits, fits, keeps its menus usable and lets Tab through', async ({
      page,
    }) => {
      await countResources(page);
      const box = { width: 320, height: 420, overflow: 'hidden', marginTop: 900 };
      await openScene(page, 'guest', { box, locale: 'de' }, id);
      await ready(page).waitFor();
      expect(
        await page.evaluate(() => [document.activeElement.tagName, scrollY, window.resources.audioContexts]),
      ).toEqual(['BODY', 0, 0]);
      expect(
        await page.locator('[data-box]').evaluate((element) => [element.scrollWidth, element.scrollHeight]),
      ).toEqual([320, 420]);

      await choose(page, 'Spiel', 'Statistik…');
      const [outer, dialog] = [
        await page.locator('[data-box]').boundingBox(),
        await page.getByRole('dialog').boundingBox(),
      ];
      expect(dialog.x + dialog.width).toBeLessThanOrEqual(outer.x + outer.width);
      expect(dialog.y + dialog.height).toBeLessThanOrEqual(outer.y + outer.height);
      await page.getByRole('button', { name: 'Schließen' }).click();

      await begin(page, ready(page));
      await page.getByLabel('Before').focus();
      const after = page.getByRole('button', { name: 'After' });
      for (let stop = 0; stop < 40 && !(await after.evaluate((button) => button.matches(':focus'))); stop++) {
        await page.keyboard.press('Tab');
      }
      await expect(after).toBeFocused();
    });

    test('it plays under a strict CSP, leaves unbound keys alone, and comes back paused', async ({
      page,
    }) => {
      await page.route(/\?scene=/, async (route) => {
        const response = await route.fetch();
        const policy = "default-src 'self'; worker-src 'none'";
        await route.fulfill({
          response,
          headers: { ...response.headers(), 'content-security-policy': policy },
        });
      });
      const game = await openGame(page, id);
      expect(await axeFindings(page)).toEqual([]);
      await begin(page, game);
      await expect(game).toHaveAttribute('data-scene', 'playing');

      const cancelled = await page.evaluate(() => {
        const plain = ['F5', 'F11', 'F12', 'Tab'].map((key) => ({ key, code: key }));
        const zoom = [
          ['+', 'Equal'],
          ['-', 'Minus'],
          ['0', 'Digit0'],
          ['1', 'Digit1'],
          ['w', 'KeyW'],
          ['t', 'KeyT'],
        ];
        const altGr = { key: 'p', code: 'KeyP', ctrlKey: true, altKey: true };
        return [...plain, ...zoom.map(([key, code]) => ({ key, code, ctrlKey: true })), altGr].filter(
          (stroke) =>
            !document.activeElement.dispatchEvent(
              new KeyboardEvent('keydown', { ...stroke, bubbles: true, cancelable: true }),
            ),
        );
      });
      expect(cancelled).toEqual([]);

      await page.keyboard.press('F1');
      await page.getByRole('heading', { name: 'Keys', exact: true }).waitFor();
      expect(await axeFindings(page)).toEqual([]);
      await page.reload();
      await expect(game).toHaveAttribute('data-scene', 'paused');
    });

    test('after 50 mounts, listeners, frames, timers, observers and workers are back at their baseline', async ({
      page,
    }) => {
      await countResources(page);
      await openScene(page, 'game', null, id);
      const usage = async () => ({
        ...(await page.evaluate(() => window.resources)),
        listeners: await globalListeners(page),
      });
      // Playwright adds listeners of its own when it first looks for an element.
      await expect(page.locator('canvas')).toHaveCount(0);
      const baseline = await usage();
      const canvases = await page.evaluate(async () => {
        let most = 0;
        for (let round = 0; round < 50; round++) {
          window.render({ storage: 'memory', style: { width: 320, height: 240 } });
          await new Promise((resolve) => setTimeout(resolve, round % 5 === 0 ? 30 : 0));
          most = Math.max(most, document.querySelectorAll('.cde-canvas').length);
          window.render(null);
        }
        return most;
      });
      expect(canvases).toBeLessThanOrEqual(1);
      await expect.poll(usage).toEqual(baseline);
    });
  });
}

async function expectStylesApart(page): Promise<void> {
  const outside = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('html, body, #host, #host > :not([data-box]), .host-text u')].map(
        (element) => {
          const style = getComputedStyle(element);
          // The games' own size moves the page's.
          return [...style]
            .filter((name) => !/size|origin|height|width/.test(name))
            .map((name) => `${name}:${style.getPropertyValue(name)}`);
        },
      ),
    );
  const inside = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('.cde-root [class^="cde-"]:not(svg *, .cde-status *)')].map((element) => {
        const { color, fontFamily, fontSize } = getComputedStyle(element);
        return [
          element.getAttribute('class'),
          element.clientWidth,
          element.clientHeight,
          color,
          fontFamily,
          fontSize,
        ].join();
      }),
    );
  const [hostBefore, oursBefore] = [await outside(), await inside()];

  const reset = await page.addStyleTag({
    content: `*, ::before, ::after { box-sizing: border-box; margin: 0; padding: 0; border: 0 solid }
      body { font: 22px/2 serif; color: teal; text-align: center; letter-spacing: 1px }
      button { background: pink; border-radius: 9px; padding: 1em; text-transform: uppercase }
      p, dd { margin: 1em } svg, canvas { display: block }`,
  });
  expect(await inside()).toEqual(oursBefore);

  await reset.evaluate((element) => element.remove());
  await page.evaluate(() => {
    for (const sheet of document.styleSheets) {
      for (let index = sheet.cssRules.length - 1; index >= 0; index--) {
        if (sheet.cssRules[index].cssText.includes('cde-')) sheet.deleteRule(index);
      }
    }
  });
  expect(await outside()).toEqual(hostBefore);
}

test("our stylesheet changes nothing outside our root, and a host's reset nothing inside it", async ({
  page,
}) => {
  await openScene(page, 'guest', {}, 'mines,solitaire,bricks,sands');
  await expect(ready(page)).toHaveCount(4);
  await expectStylesApart(page);
});

test('the same holds for a desktop and its own apps', async ({ page }) => {
  const tools = ['scores', 'style-manager', 'application-manager', 'help-viewer'];
  await openScene(page, 'guest', { box: { height: 700 }, defaultOpen: ['mines', ...tools] }, 'desktop');
  await ready(page).waitFor();
  await expect(page.locator('.cde-window-app')).toHaveCount(tools.length);
  await page.getByRole('row', { name: /^Sands/ }).waitFor();
  await page.waitForLoadState('networkidle');
  await expectStylesApart(page);
});

test("Enter in a dialog does not submit the host's form", async ({ page }) => {
  await openScene(page, 'guest', {}, 'tally');
  await page.getByRole('button', { name: 'Add 5' }).click();
  await page.getByRole('textbox', { name: 'Your name' }).press('Enter');
  await expect(page.getByRole('cell', { name: 'Anonymous' })).toBeVisible();
});
