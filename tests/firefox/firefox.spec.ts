import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { gameIds } from '../browser/support/games.ts';
import { findOnPath, installFromDebian } from '../browser/support/programs.ts';
import { scenePath } from '../browser/support/server.ts';

const findFirefox = () => process.env.FIREFOX ?? findOnPath('firefox-esr', 'firefox');

let firefox;
test.beforeAll(async () => {
  if (!findFirefox()) installFromDebian('firefox-esr');
  firefox = await launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 120_000 });
});
test.afterAll(() => firefox.close());

async function open(path) {
  const context = await firefox.createBrowserContext();
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(process.env.TEST_URL + path);
  return { page, errors, close: () => context.close() };
}

for (const id of gameIds) {
  test(`${id} plays in a window of the desktop, and comes back paused after a reload`, async () => {
    const { page, errors, close } = await open(`site/?lang=en&open=${id}`);
    const game = `[data-game="${id}"] .cde-game-frame:not([data-loading])`;
    const reaches = (scene) => page.waitForSelector(`${game}[data-scene="${scene}"]`);
    await (
      await page.waitForSelector(`${game} .cde-game-view :is([data-autofocus], [tabindex="0"])`)
    ).focus();
    await page.keyboard.press('Enter');
    await reaches('playing');
    await page.evaluate(async () => {
      for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    });

    await page.locator(`${game} .cde-menu-bar-help`).click();
    await page.locator(`${game} .cde-menu-row`).click();
    await page.waitForSelector('.cde-dialog .cde-keys');
    await page.goto(`${process.env.TEST_URL}site/`);
    await reaches('paused');
    expect(errors).toEqual([]);
    await close();
  });
}

test('a record made in Firefox gives the same outcome in Node', async () => {
  const { page, close } = await open(scenePath('autoplay'));
  await page.waitForFunction('window.autoplay');
  for (const id of gameIds) {
    const json = await page.evaluate(async (name) => JSON.stringify(await window.autoplay(name)), id);
    const { record, won, score, time, details = {} } = JSON.parse(json);
    const { verify } = await import(`../../dist/games/${id}/rules.js`);
    expect({ details: {}, ...verify(record) }).toMatchObject({ won, score, time, details });
  }
  await close();
});
