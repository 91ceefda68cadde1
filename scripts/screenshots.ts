import { chromium, type Locator, type Page } from '@playwright/test';
import { launchOptions } from '../tests/browser/support/chromium.ts';
import { scenePath, serveProject } from '../tests/browser/support/server.ts';

// Takes the pictures in docs/images from a production build: `npm run screenshots`.

const server = await serveProject('production');
const browser = await chromium.launch(launchOptions());

async function shoot(
  name: string,
  path: string,
  size: [number, number],
  arrange: (page: Page) => Promise<unknown>,
): Promise<void> {
  const viewport = { width: size[0], height: size[1] };
  const page = await browser.newPage({ viewport, locale: 'en-US', serviceWorkers: 'block' });
  await page.goto(server.url + path);
  await page.locator('.cde-game-frame:not([data-loading])').first().waitFor();
  await arrange(page);
  await page.screenshot({ path: `docs/images/${name}.png` });
  await page.close();
}

async function dragTo(handle: Locator, x: number, y: number): Promise<void> {
  const { mouse } = handle.page();
  const box = (await handle.boundingBox())!;
  await mouse.move(box.x + 2, box.y + 2);
  await mouse.down();
  await mouse.move(x, y, { steps: 4 });
  await mouse.up();
}

/** Opens a game from the front panel and moves its window. */
async function launch(page: Page, title: string, x: number, y: number): Promise<Locator> {
  await page.getByRole('button', { name: title, exact: true }).click();
  const window = page.getByRole('dialog', { name: title });
  await window.locator('.cde-game-frame:not([data-loading])').waitFor();
  await dragTo(window.locator('.cde-title'), x, y);
  return window;
}

try {
  await shoot('desktop', 'site/?open=jump', [1440, 900], async (page) => {
    await dragTo(page.locator('.cde-title'), 560, 20);
    await launch(page, 'Solitaire', 40, 75);
    const mines = await launch(page, 'Mines', 1085, 270);
    await mines.getByRole('gridcell').nth(40).click();
    await page.keyboard.press('h');
    await page.waitForTimeout(2500);
  });

  const fill = { width: '100%', height: '100%' };
  await shoot(
    'sands',
    scenePath('game', { style: fill, preset: 'grand-battle', seed: 1 }, 'sands'),
    [900, 600],
    (page) => page.waitForTimeout(9000),
  );
  for (const [id, theme, width] of [
    ['bricks', 'midnight', 440],
    ['diver', 'lagoon', 760],
  ] as const) {
    await shoot(id, scenePath('game', { style: fill, theme, seed: 1 }, id), [width, 600], async (page) => {
      await page.getByRole('button', { name: 'Start' }).click();
      await page.keyboard.press(id === 'bricks' ? 'Space' : 'ArrowDown');
      await page.waitForTimeout(1600);
    });
  }
} finally {
  await browser.close();
  await server.close();
}
