import { build } from 'vite';
import { gameIds } from './support/games.ts';
import { expect, test } from './support/index.ts';
import { formatOne, plantEntries, storedEntries } from './support/storage.ts';

const SEED = Number(process.env.SEED ?? 1);
const INPUTS_A_VISIT = 2000;
const INPUTS_A_FRAME = 10;
const VISITS = [
  { width: 1280, height: 800 },
  { width: 360, height: 640 },
  { width: 1024, height: 600 },
  { width: 640, height: 360 },
  { width: 1280, height: 800 },
];

async function monkeyScript(): Promise<string> {
  const lib = { entry: 'tests/browser/monkey/main.ts', name: 'monkey', formats: ['iife'] };
  const define = { 'process.env.NODE_ENV': '"production"' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define,
    build: { lib, write: false },
  });
  return output[0].code;
}

// Nobody looks, so painting and the demos would only cost time.
test.use({ deviceScaleFactor: 0.25, reducedMotion: 'reduce' });

test(`10,000 random inputs with all games open break and lose nothing (seed ${SEED})`, async ({
  page,
  errors,
}) => {
  test.setTimeout(900_000);
  await plantEntries(page, formatOne());
  let results = await storedEntries(page, 'results/');
  const setAside = await storedEntries(page, 'set-aside/');
  await page.addInitScript(await monkeyScript());
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.UTC(2030, 0, 1));

  for (const [visit, screen] of VISITS.entries()) {
    await page.setViewportSize(screen);
    await page.goto(`site/?seed=${SEED * VISITS.length + visit}&open=${gameIds.join('&open=')}`);
    await page
      .locator('.cde-game-frame:not([data-loading])')
      .nth(gameIds.length - 1)
      .waitFor({ state: 'attached' });
    for (let made = 0; made < INPUTS_A_VISIT; made += INPUTS_A_FRAME) {
      const faults = await page.evaluate((inputs) => window.actAtRandom(inputs), INPUTS_A_FRAME);
      await page.clock.fastForward(100);
      expect([...errors, ...faults], `in visit ${visit}, after ${made} inputs`).toEqual([]);
    }
    const earlier = results;
    results = await storedEntries(page, 'results/');
    expect(results).toMatchObject(earlier);
    expect(await storedEntries(page, 'set-aside/')).toEqual(setAside);
  }
});
