import { choose, expect, openGame, openScene, test } from './support/index.ts';
import { countResources } from './support/resources.ts';

const shown = (page, index) => page.locator('.cde-status-value').nth(index);
const frames = (page) => page.evaluate(() => window.resources.frames);

async function play(page, props) {
  const game = await openGame(page, 'probe', props);
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(game).toHaveAttribute('data-scene', 'playing');
  return game;
}

function setVisibility(page, state) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, state);
}

test('blur, a hidden tab and releasing Meta each let go of the held keys', async ({ page }) => {
  const game = await play(page);
  const leaves = [
    () => page.mouse.click(1000, 700),
    async () => {
      await setVisibility(page, 'hidden');
      await expect(game).toHaveAttribute('data-scene', 'paused');
      await setVisibility(page, 'visible');
    },
  ];
  for (const leave of leaves) {
    await page.keyboard.down('d');
    await expect(shown(page, 0)).toHaveText('right');
    await leave();
    await page.getByRole('button', { name: 'Resume' }).click();
    await expect(game).toHaveAttribute('data-scene', 'playing');
    await expect(shown(page, 0)).toHaveText('none');
    await page.keyboard.up('d');
  }
  await page.keyboard.down('d');
  await page.keyboard.press('Meta');
  await expect(shown(page, 0)).toHaveText('none');
});

test('movement goes by physical key, and arrows work too', async ({ page }) => {
  await play(page);
  await page.getByRole('application').dispatchEvent('keydown', { code: 'KeyW', key: 'z' });
  await page.keyboard.down('ArrowRight');
  await expect(shown(page, 0)).toHaveText('right,up');
});

test('P and Escape pause and resume, and keys work straight after a menu', async ({ page }) => {
  const game = await play(page);
  for (const key of ['p', 'Escape']) {
    await page.keyboard.press(key);
    await expect(game).toHaveAttribute('data-scene', 'paused');
    await page.keyboard.press(key);
    await expect(game).toHaveAttribute('data-scene', 'playing');
  }
  await choose(page, 'Options', 'Frame Rate');
  await page.keyboard.press('d');
  await choose(page, 'Game');
  await page.keyboard.press('Escape');
  await page.keyboard.press('d');
  await expect(shown(page, 1)).toHaveText('2');
});

test("only the focused game gets keys, and the host's field gets its own", async ({ page }) => {
  await countResources(page);
  await openScene(page, 'guest', { box: { height: 250 } }, 'probe,probe');
  for (const index of [1, 0])
    await page.locator('.cde-game').nth(index).getByRole('button', { name: 'Start' }).click();
  await page.keyboard.press('d');
  await expect(shown(page, 1)).toHaveText('1');
  await expect(shown(page, 4)).toHaveText('0');

  await page.getByLabel('Before').pressSequentially('wasd p');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('!');
  await expect(page.getByLabel('Before')).toHaveValue('wasd !p');
  await expect.poll(() => frames(page)).toBe(0);
});

test('two running games share one frame request, and off screen they make none', async ({ page }) => {
  await countResources(page);
  await openScene(page, 'guest', { box: { height: 250 } }, 'bricks,paddle');
  await expect(page.locator('canvas')).toHaveCount(2);
  await expect.poll(() => frames(page)).toBe(1);
  await page.locator('h1').evaluate((heading) => (heading.style.height = '3000px'));
  await expect.poll(() => frames(page)).toBe(0);
});

test('on the desktop a demo plays in the active window alone', async ({ page }) => {
  await countResources(page);
  await openScene(page, 'desktop', { alwaysOpen: ['paddle', 'notes'], autoFocus: true });
  await page.getByRole('button', { name: 'Start', exact: true }).waitFor();
  await expect(page.getByRole('textbox', { name: 'Heading' })).toBeFocused();
  await expect.poll(() => page.locator('canvas').evaluate((canvas) => canvas.style.width)).not.toBe('');
  expect(await frames(page)).toBe(0);
  await page.getByRole('button', { name: 'Done' }).click();
  await expect.poll(() => frames(page)).toBe(1);
});

test('there is no AudioContext before a gesture, and a suspended one resumes on the next', async ({
  page,
}) => {
  await countResources(page);
  await openGame(page, 'probe');
  expect(await page.evaluate(() => window.resources.audioContexts)).toBe(0);
  await page.getByRole('button', { name: 'Start' }).click();
  await page.waitForFunction(() => window.audio?.state === 'running');
  await page.evaluate(() => window.audio.suspend());
  await page.keyboard.press('d');
  await page.waitForFunction(() => window.audio.state === 'running');
  expect(await page.evaluate(() => window.resources.audioContexts)).toBe(1);
});

test('at each pixel ratio, changed live, the canvas is sharp and clicks land where they point', async ({
  page,
}) => {
  await play(page);
  const canvas = page.locator('canvas');
  const devTools = await page.context().newCDPSession(page);
  for (const [ratio, x] of [
    [1, 20],
    [1.25, 90],
    [2, 170],
  ]) {
    await devTools.send('Emulation.setDeviceMetricsOverride', {
      width: 1280 - x,
      height: 800,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    await expect(canvas).toHaveAttribute('width', String(Math.floor(601 * ratio)));
    const box = await canvas.boundingBox();
    expect(box.width * ratio).toBeCloseTo(Math.floor(601 * ratio), 1);
    await page.mouse.click(box.x + (box.width * x) / 200, box.y + box.height / 4);
    await expect(shown(page, 2)).toHaveText(`${x},25`);
  }
});

test('full screen fills the screen, and dialogs go with it', async ({ page }) => {
  await play(page);
  await choose(page, 'Options', 'Full Screen');
  await expect(page.locator('canvas')).toHaveAttribute('width', '1280');
  await choose(page, 'Help', 'About…');
  await expect(page.locator(':fullscreen').getByRole('alertdialog')).toBeVisible();
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  async function finger(page) {
    const devTools = await page.context().newCDPSession(page);
    return async (type, target, dx = 0) => {
      const box = await target?.boundingBox();
      const touchPoints = box ? [{ x: box.x + box.width / 2 + dx, y: box.y + box.height / 2 }] : [];
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
  }

  test('a thumb slides over the pad, and a swipe is one press', async ({ page }) => {
    await play(page);
    const touch = await finger(page);
    await touch('touchStart', page.getByRole('button', { name: 'Up' }));
    await expect(shown(page, 0)).toHaveText('up');
    await touch('touchMove', page.getByRole('button', { name: 'Right' }));
    await expect(shown(page, 0)).toHaveText('right');
    await touch('touchEnd');
    await expect(shown(page, 0)).toHaveText('none');

    await touch('touchStart', page.locator('canvas'));
    for (const dx of [40, 80, 120]) await touch('touchMove', page.locator('canvas'), dx);
    await touch('touchEnd');
    await expect(shown(page, 1)).toHaveText('3');
  });

  test('sliding a finger along the menu bar opens the menu under it, and lifting it chooses', async ({
    page,
  }) => {
    await play(page);
    const touch = await finger(page);
    const item = (name) => page.getByRole('menuitem', { name });
    await touch('touchStart', item('Game'));
    await expect(page.getByRole('menu', { name: 'Game' })).toBeVisible();
    await touch('touchMove', item('Help'));
    await expect(page.getByRole('menu', { name: 'Help' })).toBeVisible();
    await touch('touchMove', item('How to Play…'));
    await touch('touchMove', item('About…'));
    await touch('touchEnd');
    await expect(page.getByRole('alertdialog', { name: 'About Probe' })).toBeVisible();
  });
});
