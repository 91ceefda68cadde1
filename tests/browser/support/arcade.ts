import type { Page } from '@playwright/test';
import type { Point } from '../../../src/engine/core/index.ts';

/** The middle of the pixels of one colour, in shares of the canvas, between two shares of its height. */
export function middleOfColor(
  page: Page,
  color: number[],
  top: number = 0,
  bottom: number = 1,
): Promise<Point> {
  return page.locator('canvas').evaluate(
    (canvas: HTMLCanvasElement, wanted) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, width, height);
      const sum = { x: 0, y: 0, count: 0 };
      for (let y = Math.floor(wanted.top * height); y < wanted.bottom * height; y++) {
        for (let x = 0; x < width; x++) {
          if (wanted.color.some((part, index) => Math.abs(data[4 * (y * width + x) + index]! - part) > 4))
            continue;
          Object.assign(sum, { x: sum.x + x + 0.5, y: sum.y + y + 0.5, count: sum.count + 1 });
        }
      }
      return { x: sum.x / sum.count / width, y: sum.y / sum.count / height };
    },
    { color, top, bottom },
  );
}

/** From shares of the canvas to the page's coordinates. */
export async function onCanvas(page: Page, x: number, y: number): Promise<Point> {
  const box = (await page.locator('canvas').boundingBox())!;
  return { x: box.x + x * box.width, y: box.y + y * box.height };
}

/** Gives a function that sends real touches, with one point for each finger that is down. */
export async function fingersOn(
  page: Page,
): Promise<(type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Point[]) => Promise<void>> {
  const devTools = await page.context().newCDPSession(page);
  return async (type, ...points) => {
    await devTools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  };
}

/** A finger that is still moving fast, down and to the right, when it is lifted. */
export async function flick(page: Page, { x, y }: Point): Promise<void> {
  const touch = await fingersOn(page);
  await touch('touchStart', { x, y });
  for (let step = 30; step <= 150; step += 30) await touch('touchMove', { x: x + step, y: y + step });
  await touch('touchEnd');
}

/** For `expect.poll`: runs the clock before each reading, since a pointer move waits for a real frame. */
export function afterAMoment<Value>(page: Page, read: () => Promise<Value>): () => Promise<Value> {
  return async () => {
    await page.clock.runFor(200);
    return read();
  };
}
