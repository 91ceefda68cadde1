import { choose, expect, openGame, test } from './support/index.ts';

const add = (page, amount) => page.getByRole('button', { name: `Add ${amount}` }).click();

function storedKeys(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('cde-games').onsuccess = ({ target: { result } }) => {
          const request = result.transaction('entries').objectStore('entries').getAllKeys();
          request.onsuccess = () => resolve(request.result.join());
          result.close();
        };
      }),
  );
}

const saved = (page) => expect.poll(() => storedKeys(page)).toContain('saves/tally');

async function winAs(page, name) {
  await add(page, 5);
  await page.getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('cell', { name }).waitFor();
}

async function resumed(page) {
  await openGame(page, 'tally');
  await page.getByRole('button', { name: 'Resume' }).click();
  return page.getByText(/of 5/);
}

test('where touching storage throws, the game runs from memory and says so once', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await openGame(page, 'tally');
  await expect(page.getByRole('alert')).toContainText('Storage is not available');
  await page.getByRole('button', { name: 'OK' }).click();
  await winAs(page, 'Ada');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('while opening the database hangs, the game says that it waits, and plays from memory after 2 s', async ({
  page,
}) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    // A connection that never gives way, and an upgrade that waits for it, block every later request.
    open('cde-games', 1).onsuccess = ({ target }) => (window.stubborn = target.result);
    open('cde-games', 2);
  });
  await page.goto('?scene=game&id=tally');
  await page.getByRole('menubar').waitFor();
  await expect(page.getByText('Loading…')).toBeVisible();
  await page.clock.runFor(2000);
  await expect(page.getByRole('alert')).toContainText('Storage is not available');
  await add(page, 1);
  await expect(page.getByText('1 of 5')).toBeVisible();
});

test('a full quota is shown and keeps the previous save', async ({ page }) => {
  await openGame(page, 'tally');
  await add(page, 1);
  await saved(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await add(page, 1);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(await resumed(page)).toHaveText('1 of 5');
});

test('a tab that is killed in the middle of a save leaves the previous one whole', async ({
  page,
  context,
}) => {
  await openGame(page, 'tally');
  await add(page, 1);
  await saved(page);
  await page.evaluate(() => {
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function (...args) {
      // The value is written, but requests that never end keep its transaction from committing.
      const keepOpen = () => (this.count().onsuccess = keepOpen);
      window.saving = keepOpen();
      return put.apply(this, args);
    };
  });
  await add(page, 1);
  await page.waitForFunction(() => window.saving);
  await page.close();
  await expect(await resumed(await context.newPage())).toHaveText('1 of 5');
});

test('scores from two tabs both survive, and a stale tab keeps off a newer save', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await openGame(tab, 'tally');
  await Promise.all([winAs(page, 'Ada'), winAs(other, 'Bo')]);
  for (const tab of [page, other]) await openGame(tab, 'tally');
  await choose(page, 'Game', 'High Scores…');
  await expect(page.getByRole('cell', { name: /Ada|Bo/ })).toHaveCount(2);
  await page.keyboard.press('Escape');

  await add(page, 1);
  await add(page, 1);
  await saved(page);
  await add(other, 1);
  await expect(other.getByRole('alert')).toContainText('newer game');
  await page.close();
  await expect(await resumed(other)).toHaveText('2 of 5');
});

test('a dialog whose code fails to load says so, and opens on the next try', async ({ page, errors }) => {
  await openGame(page, 'tally');
  await add(page, 1);
  await page.route(/StatisticsDialog/, (route) => route.abort());
  await choose(page, 'Game', 'Statistics…');
  await expect(page.getByRole('alert')).toContainText('could not be opened');
  await page.getByRole('button', { name: 'OK' }).click();
  await expect(page.getByText('1 of 5')).toBeVisible();

  await page.unrouteAll();
  await choose(page, 'Game', 'Statistics…');
  await expect(page.getByRole('dialog', { name: 'Statistics' })).toBeVisible();
  expect(errors.splice(0).join()).toContain('Failed to');
});
