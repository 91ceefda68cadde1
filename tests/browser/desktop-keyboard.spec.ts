import type { Page } from '@playwright/test';
import { palettes } from '../../src/theme/color/palettes.ts';
import {
  boxOf,
  buttonOf,
  expectActive,
  gameIn,
  panelOf,
  press,
  walkTo,
  windowOf,
} from './support/desktop.ts';
import { axeFindings, expect, openScene, test } from './support/index.ts';

async function openTwo(page: Page, props: object = {}) {
  await openScene(page, 'desktop', { autoFocus: true, defaultOpen: ['notes', 'notes'], ...props });
  const [first, second] = [windowOf(page, 'Notes'), windowOf(page, 'Notes (2)')];
  await expectActive(second);
  return { first, second };
}

test('the window menu moves, sizes and arranges a window', async ({ page }) => {
  const { first, second } = await openTwo(page);
  const [area, start] = [await boxOf(page.locator('.cde-workspace')), await boxOf(second)];
  await press(page, 'Tab', 'F4', 'm', 'ArrowRight', 'ArrowDown', 'Shift+ArrowDown');
  await expect(second.getByRole('status')).toHaveText(`(${start.x + 16}, ${start.y + 17})`);
  await press(page, 'Escape');
  expect(await boxOf(second)).toEqual(start);
  await press(page, 'F4', 'm', 'ArrowUp', 'Enter', 'F4', 's', 'ArrowRight', 'ArrowDown');
  await expect(second.getByRole('status')).toHaveText('336 × 216');
  await press(page, 'Enter');
  const changed = { x: start.x, y: start.y - 16, width: 336, height: 216 };
  expect(await boxOf(second)).toEqual(changed);
  await expect(second.getByLabel('Body')).toBeFocused();

  for (const [key, box] of [
    ['x', area],
    ['f', { ...area, width: 640 }],
    ['h', { ...area, x: 640, width: 640 }],
    ['r', changed],
  ] as const) {
    await press(page, 'F4', key);
    expect(await boxOf(second)).toEqual(box);
  }

  await press(page, 'F4', 'l');
  await expectActive(first);
  await press(page, 'F8');
  await expect(second.getByLabel('Body')).toBeFocused();
  await press(page, 'Shift+F8', 'F4', 'c');
  await expect(first).toHaveCount(0);
  await press(page, 'F4', 'n');
  await expect(buttonOf(page, 'Notes (2)')).toBeFocused();
  await press(page, 'Enter');
  await expect(second.getByLabel('Body')).toBeFocused();
});

test('windows occupy workspaces, which can be renamed', async ({ page }) => {
  const { first, second } = await openTwo(page);
  await press(page, 'F4', 'o', 'Space', 'Tab', 'Tab', 'Space', 'Enter');
  await expect(second).toBeHidden();
  await expectActive(first);
  await press(page, 'F4', 'a', 'Shift+F4', 'g', '3');
  await expect(first).toBeVisible();
  await expectActive(second);
  await press(page, 'F8', 'F4', 'u');
  await expect(first).toBeHidden();

  await press(page, 'Shift+F4', 'r');
  await page.keyboard.type('R&D <i>');
  await press(page, 'Enter');
  await expect(buttonOf(page, 'R&D <i>')).toHaveAttribute('aria-pressed', 'true');
  await expectActive(second);

  await press(page, 'F9');
  await walkTo(buttonOf(page, 'Windows'), 'ArrowRight');
  await press(page, 'Enter');
  await expect(buttonOf(page, 'Notes One, Two, Four')).toBeFocused();
  await press(page, 'Enter');
  await expectActive(first);
  await expect(buttonOf(page, 'One')).toHaveAttribute('aria-pressed', 'true');
});

test('the workspace menu tiles, cascades, minimises the panel and exits', async ({ page }) => {
  const { first, second } = await openTwo(page);
  const area = await boxOf(page.locator('.cde-workspace'));
  await press(page, 'Shift+F4', 't');
  expect([await boxOf(first), await boxOf(second)]).toEqual([
    { ...area, width: 640 },
    { ...area, x: 640, width: 640 },
  ]);
  await press(page, 'Shift+F4', 'c');
  expect([await boxOf(first), await boxOf(second)]).toMatchObject([
    { x: 8, y: 8 },
    { x: 36, y: 36 },
  ]);

  await press(page, 'Shift+F4', 'p');
  await expect(panelOf(page)).toBeHidden();
  await press(page, 'F9', 'Enter');
  await expect(panelOf(page)).toBeVisible();

  await press(page, 'Shift+F4', 'x');
  await page.mouse.click(1200, 50);
  await press(page, 'Escape');
  await page.mouse.click(1200, 50);
  await expectActive(second);
  await press(page, 'Shift+F4', 'x', 'Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press(page, 'Shift+F4', 'a', 'End', 'Enter');
  await expectActive(page.getByRole('dialog'));
});

test('a game pauses behind the lock, in another workspace and as an icon', async ({ page }) => {
  await openScene(page, 'desktop', { autoFocus: true, defaultOpen: ['mines'], locale: 'en' });
  const mines = windowOf(page, 'Mines');
  await gameIn(mines);
  const game = page.locator('.cde-game-frame');
  // Expert, which no first move wins.
  await press(page, 'Alt+g');
  await walkTo(page.getByRole('menuitemradio', { name: /Expert/ }), 'ArrowDown');
  await press(page, 'Enter', 'Enter');
  await expect(page.locator('[data-sign="0"]').first()).toBeVisible();
  for (const [away, back] of [
    [['Shift+F4', 'l'], ['a']],
    [
      ['Shift+F4', 'g', '2'],
      ['Shift+F4', 'g', '1'],
    ],
    [['F4', 'n'], ['Enter']],
  ]) {
    await expect(game).toHaveAttribute('data-scene', 'playing');
    await press(page, ...away);
    await expect(mines).toBeHidden();
    await expect(game).toHaveAttribute('data-scene', 'paused');
    await press(page, ...back);
    await expect(buttonOf(mines, 'Resume')).toBeFocused();
    await press(page, 'Enter');
  }
});

test("the browser's own keys are never cancelled, not even behind the lock", async ({ page }) => {
  await openTwo(page);
  const cancelled = () =>
    page.evaluate(() =>
      [
        ...['F5', 'F11', 'F12', 'Tab'].map((key) => ({ key })),
        ...['F4', 'Tab'].map((key) => ({ key, altKey: true })),
        ...['F4', '+', 'w', '1'].map((key) => ({ key, ctrlKey: true })),
      ].filter((stroke) => {
        const event = new KeyboardEvent('keydown', { ...stroke, bubbles: true, cancelable: true });
        return !document.activeElement!.dispatchEvent(event);
      }),
    );
  for (const keys of [[], ['F9'], ['Shift+F4', 'l']]) {
    await press(page, ...keys);
    expect(await cancelled()).toEqual([]);
  }
});

test('axe finds nothing on any screen', async ({ page }) => {
  await openTwo(page);
  for (const [show, hide] of [
    [['F4'], ['Escape']],
    [['F4', 'm'], ['Escape']],
    [['F4', 'o'], ['Escape']],
    [['Shift+F4', 'r'], ['Escape']],
    [['Shift+F4', 'x'], ['Escape']],
    [['Shift+F4', 'l'], ['Escape']],
    [
      ['Shift+F4', 'p'],
      ['Shift+F4', 'p'],
    ],
    [['F9', 'ArrowRight', 'Enter'], ['Escape']],
    [['ArrowRight', 'Enter'], ['Escape']],
  ]) {
    await press(page, ...show);
    expect({ show, findings: await axeFindings(page) }).toEqual({ show, findings: [] });
    await press(page, ...hide);
  }
});

test('axe finds nothing in any theme', async ({ page }) => {
  const props = { autoFocus: true, defaultOpen: ['notes', 'notes', 'notes', 'notes'] };
  await openScene(page, 'desktop', props);
  await expectActive(windowOf(page, 'Notes (4)'));
  await press(page, 'F4', 'n');
  await buttonOf(page, 'Windows').click();
  for (const theme of Object.keys(palettes)) {
    await page.evaluate((next) => window.render(next), { ...props, theme });
    expect({ theme, findings: await axeFindings(page) }).toEqual({ theme, findings: [] });
  }
});
