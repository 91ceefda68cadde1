import type { Locator, Page } from '@playwright/test';
import { createRandom, ignoreEvent, type Point } from '../../src/engine/core/index.ts';
import { DECK } from '../../src/games/solitaire/domain/cards.ts';
import { runOf, sourceOf } from '../../src/games/solitaire/domain/position.ts';
import { runSlices } from '../../src/games/solitaire/domain/solver/decide.ts';
import { advise } from '../../src/games/solitaire/domain/solver/solve.ts';
import { rules, verify, type Move, type Position } from '../../src/games/solitaire/rules.ts';
import { flick } from './support/arcade.ts';
import { axeFindings, choose, expect, openGame, test } from './support/index.ts';

// This deal shows, from left to right: 2H 8H AH QS 9C QD 8C.
const DEAL = { preset: 'drawThree', seed: 1 };
const start = rules.start(rules.presets[DEAL.preset]!, DEAL.seed);

/** Each move of a win with the position before it, up to where the game finishes itself. */
function winningLine(): { move: Move; position: Position }[] {
  let state = start;
  return runSlices(advise(state.position))!.moves.flatMap((move) => {
    if (rules.outcome(state)) return [];
    const { position } = state;
    state = rules.apply(state, { ...move, follow: 'finish' }, ignoreEvent)!;
    return { move, position };
  });
}

const card = (page: Page, name: string): Locator => page.locator(`[data-card="${name}"]`);
const pile = (page: Page, id: string | number): Locator => page.locator(`[role=button][data-pile="${id}"]`);

/** A point on the strip of a card that stays in sight. */
async function grip(target: Locator): Promise<Point> {
  const { x, y } = await target.evaluate((element) => element.getBoundingClientRect().toJSON() as Point);
  return { x: x + 20, y: y + 8 };
}

async function drag(page: Page, from: Point, to: Point): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

async function expectWin(page: Page): Promise<void> {
  await expect(page.locator('[data-scene=over]')).toBeVisible();
  const [result] = await page.evaluate(() => window.results);
  expect(result).toMatchObject({ won: true, assisted: false });
  expect(verify(result!.record)).toMatchObject({ won: true, preset: DEAL.preset });
}

test.describe('without motion', () => {
  test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

  test('a deal is won by dragging', async ({ page }) => {
    test.slow();
    await openGame(page, 'solitaire', DEAL);
    const stock = await grip(pile(page, 'stock'));
    for (const { move } of winningLine()) {
      if (move.type === 'draw') await page.mouse.click(stock.x, stock.y);
      else
        await drag(
          page,
          await grip(card(page, move.card)),
          await grip(pile(page, move.to === 'foundation' ? 'C' : move.to)),
        );
    }
    await expectWin(page);
  });

  test('an illegal drop flies back and a near miss lands', async ({ page }) => {
    await openGame(page, 'solitaire', DEAL);
    const from = await grip(card(page, '8H'));
    await drag(page, from, await grip(pile(page, 6)));
    expect(await grip(card(page, '8H'))).toEqual(from);
    const nine = await grip(card(page, '9C'));
    await drag(page, from, { x: nine.x - 70, y: nine.y + 220 });
    await expect(pile(page, 4)).toHaveAccessibleName('Column 5, 4 cards face down, 9 of clubs, 8 of hearts');
  });

  test('a double-click sends one card to the foundation', async ({ page }) => {
    await openGame(page, 'solitaire', DEAL);
    const { x, y } = await grip(card(page, 'AH'));
    // With timestamps of its own, so that a slow machine does not make two single clicks of it.
    const devTools = await page.context().newCDPSession(page);
    const timestamp = Date.now() / 1000;
    for (const clickCount of [1, 2]) {
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        await devTools.send('Input.dispatchMouseEvent', {
          type,
          x,
          y: y + 40,
          button: 'left',
          clickCount,
          timestamp,
        });
      }
    }
    await expect(page.getByRole('status')).toContainText('ace of hearts to the foundation');
    await expect(card(page, 'AH')).toHaveAttribute('data-pile', 'H');
    await expect(page.getByText('Moves 1', { exact: true })).toBeVisible();
  });

  test('a dragged card keeps to the pointer under a scaled ancestor', async ({ page }) => {
    await openGame(page, 'solitaire', { ...DEAL, style: { transform: 'scale(0.5, 0.8)' } });
    const from = await grip(card(page, '8H'));
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + 150, from.y + 100);
    const held = await grip(page.locator('.cde-solitaire-hand > *'));
    expect(Math.hypot(held.x - from.x - 150, held.y - from.y - 100)).toBeLessThan(1);
    await page.mouse.up();
    await expect(card(page, '8H')).toHaveAttribute('data-pile', '4');
  });

  test('the page gives no face-down card away and passes axe', async ({ page }) => {
    const game = await openGame(page, 'solitaire', DEAL);
    const backs = await game
      .locator('.cde-solitaire-card:not([data-card])')
      .evaluateAll((cards) => cards.map((back) => back.outerHTML));
    await page.evaluate(() => window.game!.newGame({ seed: 2 }));
    await expect(page.getByText('Deal 2', { exact: true })).toBeVisible();
    await expect(game.locator('[data-card]')).toHaveCount(7);
    const attributes = (html: string): string => html.replace(/--cde-delay: \d+ms/, '');
    const others = await game
      .locator('.cde-solitaire-card:not([data-card])')
      .evaluateAll((cards) => cards.map((back) => back.outerHTML));
    expect(backs).toHaveLength(45);
    expect(others.map(attributes)).toEqual(backs.map(attributes));

    await page.getByRole('button', { name: 'Hint' }).click();
    await expect(page.locator('[data-mark=target]')).toBeVisible();
    expect(await axeFindings(page)).toEqual([]);
  });

  test('a deal is chosen by its number', async ({ page }) => {
    await openGame(page, 'solitaire', { ...DEAL, seed: 99 });
    await choose(page, 'Game', 'Deal by Number…');
    await page.getByRole('textbox').fill('one');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('whole number');
    await page.getByRole('textbox').fill('#1');
    await page.keyboard.press('Enter');
    await expect(pile(page, 0)).toHaveAccessibleName('Column 1, 2 of hearts');
  });
});

test('a deal is won by keyboard faster than the cards fly, and they bounce until a click', async ({
  page,
}) => {
  test.slow();
  await openGame(page, 'solitaire', DEAL);
  await pile(page, 'stock').focus();
  for (const { move, position } of winningLine()) {
    for (const key of keysFor(move, position)) await page.keyboard.press(key);
  }
  await expectWin(page);
  await expect(page.getByRole('status')).toContainText('You win!');
  await expect(page.locator('.cde-banner-plate')).toHaveText('You win!New Game');
  await page.getByRole('button', { name: 'Cancel' }).click({ timeout: 20_000 });
  await page.locator('canvas').click();
  await expect(page.locator('canvas')).toHaveCount(0);
  await page.getByRole('button', { name: 'New Game' }).click();
  await expect(page.locator('[data-card]')).toHaveCount(7);
});

function keysFor(move: Move, position: Position): string[] {
  if (move.type === 'draw') return ['d'];
  const source = sourceOf(position, move.card);
  const times = (count: number, key: string): string[] => Array<string>(count).fill(key);
  const reach =
    typeof source === 'number'
      ? [`Digit${source + 1}`, ...times(runOf(position, move.card).length - 1, 'ArrowUp')]
      : ['w', ...times(source === 'waste' ? 0 : 'SHCD'.indexOf(move.card[1]!) + 1, 'ArrowRight')];
  return [...reach, ...(move.to === 'foundation' ? ['f'] : ['Space', `Digit${move.to + 1}`])];
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('a tap counts straight after a card has been flicked', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openGame(page, 'solitaire', { ...DEAL, style: { width: '100%', height: '100%' } });
    await flick(page, await grip(card(page, '2H')));
    await page.getByRole('button', { name: 'Hint' }).tap();
    await expect(page.locator('[data-mark="target"]')).toBeVisible();
  });

  test('after random drags, second touches and cancels each card lies in one pile', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openGame(page, 'solitaire', { ...DEAL, style: { width: '100%', height: '100%' } });
    const devTools = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...points: Point[]) =>
      devTools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
    const random = createRandom(12);
    const anywhere = (): Point => ({ x: random.between(5, 355), y: random.between(45, 230) });

    const ace = await grip(card(page, 'AH'));
    await page.touchscreen.tap(ace.x, ace.y);
    await touch('touchStart', await grip(card(page, '8H')));
    await touch('touchMove', await grip(card(page, '9C')));
    await touch('touchEnd');
    await expect(card(page, 'AH')).toHaveAttribute('data-pile', 'H');
    await expect(card(page, '8H')).toHaveAttribute('data-pile', '4');

    for (let round = 0; round < 40; round++) {
      const first = anywhere();
      await touch('touchStart', anywhere());
      await touch('touchMove', first);
      if (random.below(2)) {
        await touch('touchStart', first, anywhere());
        await touch('touchMove', anywhere(), anywhere());
      }
      if (random.below(6) === 0) await page.keyboard.press('Control+z');
      await touch(random.below(3) ? 'touchEnd' : 'touchCancel');
    }

    await expect(page.locator('.cde-solitaire-hand > *')).toHaveCount(0);
    const cards = await page.locator('.cde-solitaire-card').evaluateAll((elements) =>
      elements.map((element) => {
        const { id, pile: own } = element.dataset;
        const frame = document.querySelector(`[role=button][data-pile="${own}"]`)!;
        const astray = Math.abs(element.getBoundingClientRect().x - frame.getBoundingClientRect().x) > 0.5;
        return { id: Number(id), astray: element.style.opacity !== '' || (astray && own !== 'waste') };
      }),
    );
    expect(cards).toEqual(DECK.map((_, id) => ({ id, astray: false })));
    expect(await page.evaluate(() => [scrollY, visualViewport!.scale])).toEqual([0, 1]);
  });
});
