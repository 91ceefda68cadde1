import type { Page } from '@playwright/test';
import { formatPalette } from '../../src/theme/color/paletteFile.ts';
import { palettes } from '../../src/theme/color/palettes.ts';
import { dialog, download, openApps, press, upload } from './support/apps.ts';
import { expect, test } from './support/index.ts';

const desktop = (page: Page) => page.locator('.cde-desktop');
const chosen = (page: Page) => page.getByRole('option', { selected: true });
const expectColor = (page: Page, set: number, color: string) =>
  expect(desktop(page)).toHaveCSS(`--cde-${set}-face`, color);

/** Comes back in a second tab, which has only what was stored. Unlike a reload, it cuts no write short. */
async function comeBack(page: Page): Promise<Page> {
  const next = await page.context().newPage();
  await openApps(next, ['style-manager']);
  return next;
}

test.beforeEach(({ page }) => openApps(page, ['style-manager']));

test('a palette shows at once, goes with Escape and stays with Enter', async ({ page }) => {
  await press(page, 'Enter', 'ArrowDown');
  await expectColor(page, 1, palettes.terracotta[0]);
  await press(page, 'Escape');
  await expectColor(page, 1, palettes.default[0]);

  await press(page, 'Alt+c', 'm', 'm', 'Alt+t', 'Enter');
  await expectColor(page, 5, palettes.midnight[4]);
  const next = await comeBack(page);
  await expectColor(next, 5, palettes.midnight[4]);
  // Black would be easier to read on this light blue.
  await expect(desktop(next)).toHaveCSS('--cde-1-text', '#ffffff');
});

test('closing the window takes a trial back', async ({ page }) => {
  await press(page, 'Alt+c', 'End');
  await expectColor(page, 1, palettes.blackout[0]);
  await press(page, 'F4', 'c');
  await expect(dialog(page, 'Style Manager')).toHaveCount(0);
  await expectColor(page, 1, palettes.default[0]);
});

test('a colour is mixed or typed, into a copy of a built-in palette', async ({ page }) => {
  await press(page, 'Alt+c', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  const mixer = dialog(page, 'Modify Color: Active window');
  await press(page, 'Alt+b', 'End');
  await expectColor(page, 1, '#eda8ff');
  await press(page, 'Escape');
  await expectColor(page, 1, palettes.default[0]);
  await expect(chosen(page)).toHaveText('Default');

  await press(page, 'Enter', 'Alt+c', 'Control+a');
  await page.keyboard.type('12345');
  await expect(mixer.getByRole('button', { name: 'OK' })).toBeDisabled();
  await expect(mixer.getByRole('alert')).toContainText('six hex digits');
  await press(page, 'F', 'Enter');
  await expect(chosen(page)).toHaveText('Custom');
  await expectColor(page, 1, '#12345f');
  await press(page, 'Alt+t', 'Enter');

  const next = await comeBack(page);
  await press(next, 'Alt+c');
  await expect(chosen(next)).toHaveText('Custom');
  await press(next, 'Home');
  await expectColor(next, 1, palettes.default[0]);
});

test('a palette is derived from one colour, added under a name, and deleted', async ({ page }) => {
  await press(page, 'Alt+c', 'Alt+r', 'Alt+c', 'Control+a');
  await page.keyboard.type('#203020');
  await press(page, 'Enter');
  await expectColor(page, 3, '#203020');
  await expect(desktop(page)).toHaveCSS('--cde-5-text', '#ffffff');

  await press(page, 'Alt+a');
  await page.keyboard.type('Moss');
  await expect(page.getByRole('alert')).toHaveText('A palette has this name already.');
  await page.keyboard.type(' <b>&</b> fern');
  await press(page, 'Enter');
  await expect(chosen(page)).toHaveText('Moss <b>&</b> fern');

  await press(page, 'Alt+d');
  await expect(page.getByRole('option').last()).toHaveText('Custom');
  await expectColor(page, 3, palettes.default[2]);
  await press(page, 'Escape');
  await expect(dialog(page, 'Style Manager – Color')).toHaveCount(0);
});

test('a .dp file goes in and comes out, and a bad one names its line and changes nothing', async ({
  page,
}) => {
  const text = formatPalette(palettes.lagoon.toReversed());
  await press(page, 'Alt+c');
  await upload(page, 'Alt+i', 'Reef.dp', `\r\n${text.toUpperCase().replaceAll('\n', '\r\n')}`);
  await expect(chosen(page)).toHaveText('Reef');
  await expectColor(page, 1, palettes.lagoon[7]);
  expect(await download(page, 'Alt+x')).toEqual({ name: 'Reef.dp', text });

  await upload(page, 'Alt+i', 'Bad.dp', '#000\n#111\n#22\n');
  await expect(page.getByRole('alertdialog')).toContainText(
    '“Bad.dp” was not imported. Line 3 is not a color',
  );
  await press(page, 'Enter');
  await expect(page.getByRole('option').last()).toHaveText('Reef');
  await expectColor(page, 1, palettes.lagoon[7]);
});

test('font, backdrops, sound and language are set and kept', async ({ page }) => {
  await press(page, 'Alt+n');
  await expect(page.getByRole('option')).toHaveCount(7);
  await press(page, 'End', 'Enter');

  await press(page, 'Alt+b', 'c');
  await expect(page.locator('[data-backdrop="cubes"]')).toHaveCount(2);
  await press(page, 'Alt+w', 'f', 'Shift+Tab', 's', 'Enter');

  await press(page, 'Alt+s', 'Alt+v', 'ArrowLeft', 'Alt+t', 'Alt+s', 'Enter');
  await press(page, 'Alt+l', 'ArrowDown', 'ArrowDown');
  await expect(dialog(page, 'Stilmanager – Sprache')).toBeVisible();
  await press(page, 'Enter');

  const next = await comeBack(page);
  await expect(desktop(next)).toHaveCSS('font-size', '21px');
  await expect(next.locator('.cde-backdrop')).toHaveAttribute('data-backdrop', 'cubes');
  await press(next, 'Alt+t');
  await expect(next.getByRole('checkbox', { name: 'Ton in Spielen' })).not.toBeChecked();
  await expect(next.getByRole('slider', { name: 'Lautstärke' })).toHaveValue('95');
  await press(next, 'Escape', 'Alt+p', 'ArrowUp', 'ArrowUp', 'Enter');
  await next.getByText('Four', { exact: true }).click();
  await expect(next.locator('.cde-backdrop')).toHaveAttribute('data-backdrop', 'stars');
});
