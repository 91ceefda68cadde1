import type { Page } from '@playwright/test';
import { board } from '../../src/games/mines/boards.test-support.ts';
import { writeCode } from '../../src/games/mines/rules.ts';
import { palettes } from '../../src/theme/color/palettes.ts';
import { dialog, download, openApps, press, upload } from './support/apps.ts';
import { axeFindings, expect, test } from './support/index.ts';
import { cellAt, fieldOf } from './support/mines.ts';

const RESULT = {
  id: 'a',
  table: 'expert',
  date: Date.UTC(2026, 4, 17, 12),
  time: 83_250,
  seed: 1,
  ranked: true,
  name: 'Ada',
  won: true,
  score: 0,
};
const BACKUP = JSON.stringify({
  application: 'cde-games',
  format: 1,
  entries: [['results/mines/expert/a', { format: 1, data: RESULT }]],
});

const chosen = (page: Page) => page.getByRole('option', { selected: true });
const minesRow = (page: Page) => page.getByRole('row', { name: /^Mines/ }).getByRole('cell');

async function importData(page: Page, text: string, report: string | RegExp): Promise<void> {
  await upload(page, 'Alt+i', 'data.json', text);
  await expect(page.getByRole('alertdialog')).toContainText('Import “data.json”?');
  await press(page, 'Enter');
  await expect(page.getByRole('alertdialog')).toContainText(report);
  await press(page, 'Enter');
}

test('the Application Manager selects, sorts and opens by keyboard', async ({ page }) => {
  await openApps(page, ['application-manager']);
  const names = await page.getByRole('option').allTextContents();
  expect(names).toEqual(expect.arrayContaining(['Mines', 'Notes', 'Style Manager']));
  await expect(page.getByText(`${names.length} items`)).toBeVisible();

  const { x, y } = (await chosen(page).boundingBox())!;
  await press(page, 'ArrowDown');
  const below = (await chosen(page).boundingBox())!;
  expect([below.x, below.y > y]).toEqual([x, true]);
  await press(page, 'ArrowUp', 'ArrowRight');
  await expect(chosen(page)).toHaveText(names[1]!);

  await press(page, 'Alt+v', 'n', 'Alt+v', 's');
  await expect(page.getByRole('option')).toHaveText(names.toSorted());
  await press(page, 'n', 'Enter');
  await expect(dialog(page, 'Notes').getByLabel('Heading')).toBeFocused();
});

test('the Help Viewer opens at the page that an app asks for, and starts its game', async ({ page }) => {
  await openApps(page, ['application-manager']);
  await press(page, 'Alt+s', 'h');
  const viewer = dialog(page, 'Help Viewer');
  await expect(viewer.getByRole('heading', { level: 1 })).toHaveText('Mines');
  await expect(viewer.getByRole('term').filter({ hasText: 'F2' })).toBeVisible();
  await press(page, 'Home');
  await expect(viewer.getByRole('term').first()).toHaveText('F4');

  await press(page, 'F8', 'F1');
  await expect(viewer.getByRole('heading', { level: 1 })).toHaveText('Application Manager');
  await press(page, 'm', 'Alt+p');
  await expect(dialog(page, 'Mines').getByRole('grid')).toBeVisible();
});

test('every page of the Help Viewer has text and keys in every language', async ({ page }) => {
  await openApps(page, ['help-viewer']);
  const count = await page.getByRole('option').count();
  const texts = new Set<string>();
  for (const locale of ['en', 'de', 'fr', 'es', 'it']) {
    await page.evaluate((props) => window.render(props), { locale });
    await expect(page.locator('.cde-desktop')).toHaveAttribute('lang', locale);
    for (let turned = 0; turned < count; turned++) {
      await expect(page.getByRole('term').first()).toBeAttached();
      texts.add((await page.locator('.cde-help').textContent())!);
      await press(page, 'ArrowDown');
    }
  }
  expect(texts.size).toBe(5 * count);
});

test('export, wipe and import restores every setting, score and save', async ({ page, browser }) => {
  await openApps(page, ['scores']);
  await importData(page, BACKUP, '1 entry was imported.');
  await page.getByRole('button', { name: 'Style Manager' }).click();
  await expect(page.getByRole('button', { name: 'Color' })).toBeFocused();
  await press(page, 'Enter', 'e', 'Enter', 'Alt+f', 'c');
  await page.getByRole('button', { name: 'Mines' }).click();
  await page.getByRole('grid').waitFor();
  await press(page, 'Alt+g');
  await page.getByRole('menuitemradio', { name: /^Expert/ }).click();
  await cellAt(page, 4, 4).click();
  await expect(cellAt(page, 4, 4)).toHaveAttribute('data-sign', '0');
  const field = await fieldOf(page);
  await press(page, 'F8');
  let text = '';
  await expect(async () => {
    ({ text } = await download(page, 'Alt+x'));
    expect(text).toContain('saves/mines');
  }).toPass();

  const wiped = await browser.newPage();
  await openApps(wiped, ['scores']);
  await expect(minesRow(wiped)).toHaveText(['Mines', '–', '–', '–', '–']);
  await importData(wiped, text, /\d+ entries were imported/);
  await importData(wiped, text, /imported|already/);
  await expect(minesRow(wiped)).toHaveText(['Mines', '1', '1', '1:23', 'May 17, 2026']);
  await expect(wiped.locator('.cde-desktop')).toHaveCSS('--cde-1-face', palettes.ember[0]);
  await press(wiped, 'F8');
  await wiped.getByRole('button', { name: 'Resume' }).click();
  await expect.poll(() => fieldOf(wiped)).toEqual(field);
  await wiped.close();
});

test('Scores follows a game that ends in another window', async ({ page }) => {
  await openApps(page, ['scores']);
  await page.getByRole('button', { name: 'Mines' }).click();
  await page.getByRole('grid').waitFor();
  await page.evaluate((code) => (location.hash = `mines=${code}`), writeCode(board('S.. ... ..*')));
  await page.getByRole('gridcell', { name: 'start' }).click();
  await expect(minesRow(page).nth(2)).toHaveText('1');
});

test('a file that is no backup is refused with its cause', async ({ page }) => {
  await openApps(page, ['scores']);
  await importData(page, BACKUP.slice(0, -9), 'or it is damaged');
  await importData(page, BACKUP.replace('"format":1', '"format":2'), 'from a newer version');
  await expect(minesRow(page)).toHaveText(['Mines', '–', '–', '–', '–']);
});

test('an app’s code loads only when it is opened', async ({ page }) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url()));
  await openApps(page, ['scores']);
  expect(loaded.join().match(/Scores-|StyleManager|ApplicationManager|HelpViewer|mines/g)).toEqual([
    'Scores-',
  ]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('one tap opens an app, and no dialog is wider than the screen', async ({ page }) => {
    await openApps(page, ['application-manager'], { locale: 'de' });
    await page.getByRole('option', { name: 'Stilmanager' }).tap();
    for (const name of ['Farbe', 'Schrift', 'Hintergrund', 'Sprache', 'Ton']) {
      await page.getByRole('button', { name, exact: true }).tap();
      expect(
        await page.locator('.cde-dialog-main').evaluate((box) => box.scrollWidth - box.clientWidth),
      ).toBe(0);
      await page.getByRole('button', { name: 'Abbrechen' }).tap();
    }
  });
});

test.describe('axe finds nothing', () => {
  test.use({ viewport: { width: 1920, height: 1400 } });
  const themes = Object.keys(palettes);

  test('in the windows, in any palette', async ({ page }) => {
    await openApps(page, ['style-manager', 'application-manager', 'help-viewer', 'scores']);
    await importData(page, BACKUP, 'imported');
    for (const topic of [/^(All games|The Desktop)$/, /^Mines$/]) {
      for (const name of ['Help Viewer', 'Scores'])
        await dialog(page, name).getByRole('option', { name: topic }).click();
      await expect(page.getByRole('term').first()).toBeAttached();
      await expect(page.getByRole('cell', { name: /1:23/ })).toBeVisible();
      for (const theme of themes) {
        await page.evaluate((props) => window.render(props), { theme });
        expect(await axeFindings(page, '.cde-window'), theme).toEqual([]);
      }
    }
  });

  test('in the Style Manager’s dialogs, in any palette', async ({ page }) => {
    await openApps(page, ['style-manager']);
    // Every key leads from one dialog to the next.
    const tour = [
      ['Alt+c'],
      ['Alt+a'],
      ['Escape', 'Alt+r'],
      ['Escape', 'Escape', 'Alt+n'],
      ['Escape', 'Alt+b'],
      ['Escape', 'Alt+l'],
      ['Escape', 'Alt+s'],
    ];
    for (const theme of themes) {
      await page.evaluate((props) => window.render(props), { theme });
      for (const keys of tour) {
        await press(page, ...keys);
        expect(await axeFindings(page, '.cde-dialog:not([inert])'), `${theme} ${keys.join()}`).toEqual([]);
      }
      await press(page, 'Escape');
    }
  });
});
