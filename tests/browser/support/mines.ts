import type { Locator, Page } from '@playwright/test';

export function cellAt(scope: Page | Locator, x: number, y: number): Locator {
  return scope.locator(`[role="row"][aria-rowindex="${y + 1}"] > [aria-colindex="${x + 1}"]`);
}

/** The field as the page shows it, one text a row. */
export function fieldOf(scope: Page | Locator): Promise<string[]> {
  return scope
    .locator('.cde-mines-row')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.getAttribute('data-sign')).join('')),
    );
}

export async function chooseCustom(page: Page, width: number, height: number, mines: number): Promise<void> {
  await page.getByRole('menuitem', { name: 'Game' }).click();
  await page.getByRole('menuitemradio', { name: 'Custom…' }).click();
  await page.getByLabel('Width').fill(String(width));
  await page.getByLabel('Height').fill(String(height));
  await page.getByRole('textbox', { name: 'Mines' }).fill(String(mines));
}
