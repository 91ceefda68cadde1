import type { Page } from '@playwright/test';
import { buttonOf, gameIn, press, reloadWhenStored, windowOf } from './support/desktop.ts';
import { gameIds } from './support/games.ts';
import { choose, expect, openGame, test } from './support/index.ts';
import { FORMAT_ONE, formatOne, plantEntries, storedEntries } from './support/storage.ts';

/** HTML, the mark of a mnemonic, and the placeholders of a translation. */
const MARKUP = '<img src=x><b>&amp; &B {{name}} $&';

const pausedGames = (page: Page) => page.locator('.cde-game-frame[data-scene="paused"]');

async function pickFile(page: Page, button: string, file: string | object): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), buttonOf(page, button).click()]);
  await chooser.setFiles(file);
}

test('a backup of format 1 opens whole in an empty browser, and stays after a reload', async ({ page }) => {
  await page.goto('site/?open=scores');
  await pickFile(page, 'Import Data…', FORMAT_ONE);
  await buttonOf(page, 'Import').click();
  await expect(page.getByText(/entries were imported/)).toBeVisible();
  await expect(pausedGames(page)).toHaveCount(8);

  await reloadWhenStored(page);
  await expect(pausedGames(page)).toHaveCount(8);
  await expect(page.getByRole('row', { name: /^Mines 5 4/ })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  // The Scores window was open before the import, and keeps its place.
  const withoutLayout = (entries) =>
    Object.entries(entries).filter(([key]) => !key.includes('desktop/layout'));
  expect(withoutLayout(await storedEntries(page))).toEqual(withoutLayout(formatOne()));

  await buttonOf(page, 'Arcade').click();
  await buttonOf(windowOf(page, 'Jump'), 'Resume').click();
  await expect(await gameIn(windowOf(page, 'Jump'))).not.toHaveAttribute('data-scene', 'paused');
});

const spoilers = {
  damaged: ({ format, data }) => ({
    format,
    data: JSON.parse(JSON.stringify(data).replace(/\d+(?=,"(actions|json|box)")/, '-7')),
  }),
  'from a newer version': ({ data }) => ({ format: 2, data }),
};

for (const [name, spoil] of Object.entries(spoilers)) {
  test(`saves and a layout that are ${name} are set aside, and the rest stays`, async ({ page }) => {
    const entries = formatOne();
    const keys = ['desktop/layout', ...gameIds.map((id) => `saves/${id}/1`)].filter((key) => key in entries);
    const spoilt = Object.fromEntries(keys.map((key) => [key, spoil(entries[key])]));
    await plantEntries(page, { ...entries, ...spoilt });
    await page.goto(`site/?open=${gameIds.join()}`);
    await expect(page.locator('.cde-game-frame:not([data-loading])')).toHaveCount(gameIds.length);
    await expect(page.getByRole('alert')).toHaveText([/could not be read and was set aside/]);
    await expect(pausedGames(page)).toHaveCount(0);
    await expect(buttonOf(page, 'Arcade')).toBeVisible();

    for (const key of keys)
      expect(Object.values(await storedEntries(page, `set-aside/${key}/`))).toEqual([spoilt[key]]);
    const others = Object.entries(entries).filter(([key]) => !keys.includes(key));
    expect(await storedEntries(page)).toMatchObject(Object.fromEntries(others));

    await reloadWhenStored(page);
    await expect(page.locator('.cde-game-frame:not([data-loading])')).toHaveCount(gameIds.length);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test.describe('markup stays text', () => {
  test.afterEach(({ page }) => expect(page.locator('img[src="x"], b')).toHaveCount(0));

  test("in a player's name", async ({ page }) => {
    await openGame(page, 'tally');
    await buttonOf(page, 'Add 5').click();
    await page.getByLabel('Your name').fill(MARKUP);
    await press(page, 'Enter');
    await expect(page.getByRole('cell', { name: MARKUP, exact: true })).toBeVisible();
  });

  test("in a workspace's name: on its button, in menus and in dialogs", async ({ page }) => {
    await page.goto('site/');
    await buttonOf(page, 'One').dblclick();
    await page.getByRole('textbox', { name: 'Name' }).fill(MARKUP);
    await press(page, 'Enter');
    await expect(buttonOf(page, MARKUP)).toBeVisible();
    await buttonOf(page, 'Windows').click();
    await expect(buttonOf(page, `Mines ${MARKUP}`)).toBeVisible();
    await press(page, 'Escape', 'Shift+F4');
    await choose(page, 'Go to Workspace', `1 ${MARKUP}`);
    await buttonOf(page, 'Window menu').click();
    await choose(page, 'Occupy Workspace…');
    await expect(page.getByRole('checkbox', { name: MARKUP, exact: true })).toBeChecked();
  });

  test("in a palette's name, typed or taken from a file", async ({ page }) => {
    await page.goto('site/?open=style-manager');
    await buttonOf(page, 'Color').click();
    await buttonOf(page, 'Add…').click();
    await page.getByRole('textbox', { name: 'Name' }).fill(MARKUP);
    await press(page, 'Enter');
    await expect(page.getByRole('option', { name: MARKUP, exact: true })).toBeVisible();
    await pickFile(page, 'Import…', { name: MARKUP, mimeType: 'text/plain', buffer: Buffer.from('<b>') });
    await expect(page.getByText(`“${MARKUP}” was not imported.`)).toBeVisible();
  });

  const grids = { bricks: '123', diver: 'D.P', jump: 'S..\n###', sands: 'T1..........T2' };
  for (const [id, grid] of Object.entries(grids)) {
    test(`in the title and the hint of a level for ${id}`, async ({ page }) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(60_000);
      const game = await openGame(page, id, { levels: [`; 1${MARKUP}\n; 2${MARKUP}\n${grid}`] });
      await expect(game).toContainText(`1${MARKUP}`);
      await expect(game).toContainText(`2${MARKUP}`);
    });
  }
});
