import { Brush, oval, speckle, type Size } from '../../../engine/index.ts';
import { COURT, RAIL } from '../domain/court.ts';
import { isUpright, toScreen } from '../camera.ts';

/** From light to dark, for the left and the right player. */
export const TEAM_COLORS = [
  ['#ffb3a0', '#f0523f', '#a32622'],
  ['#fff3b8', '#ffc933', '#b87d12'],
] as const;

export const INK = '#0d2233';
export const SHADOW = 'rgb(4 18 36 / 38%)';
export const CHALK = '#e4f1f5';

const { width: LENGTH, height: BREADTH } = COURT;

/** The bars of a seven-segment figure as `x y` of their middles, and which of them each digit lights. */
const BARS = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
  [0, 0],
] as const;
const DIGITS = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

/** Lets what follows be painted in the court's coordinates, whichever way it lies. */
export function turnToCourt(context: CanvasRenderingContext2D, viewport: Size): void {
  if (isUpright(viewport)) context.transform(0, -1, 1, 0, 0, LENGTH);
}

export function rectangle(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** Everything that does not move: cloth, lines, rails and the two scores. */
export function paintTable(
  context: CanvasRenderingContext2D,
  viewport: Size,
  points: readonly number[],
): void {
  const brush = new Brush(context, INK);
  context.save();
  turnToCourt(context, viewport);
  context.lineCap = 'butt';
  paintCloth(brush);
  for (const y of [0, BREADTH - RAIL]) paintRail(brush, y);
  context.restore();

  points.forEach((count, side) => {
    const { x, y } = toScreen(
      { x: LENGTH / 2 + (side - 0.5) * 210, y: isUpright(viewport) ? BREADTH / 2 : 88 },
      viewport,
    );
    const figures = figuresPath(count, x, y);
    for (const [shift, color] of [
      [-1.5, '#123a5c'],
      [1.5, '#3f86b3'],
      [0, '#9cc7de'],
    ] as const) {
      context.save();
      context.translate(shift, shift);
      brush.fill(color, figures);
      context.restore();
    }
  });
}

function paintCloth(brush: Brush): void {
  brush.fill('#1f5f8f', rectangle(0, 0, LENGTH, BREADTH));
  for (let x = 40; x < LENGTH; x += 80) brush.fill('#216597', rectangle(x - 20, 0, 40, BREADTH));
  TEAM_COLORS.forEach(([, color, dark], side) => {
    const [end, inwards] = side === 0 ? [0, 1] : [LENGTH, -1];
    brush.fill('#174a73', rectangle(end, 0, 30 * inwards, BREADTH));
    brush.fill(dark, rectangle(end, 0, 6 * inwards, BREADTH));
    brush.fill(color, rectangle(end, 0, 3 * inwards, BREADTH));
    brush.line('#5d9bc2', 2, `M${end + 30 * inwards} 120a80 80 0 0 ${1 - side} 0 160`);
  });
  brush.line('#5d9bc2', 2, oval(LENGTH / 2, BREADTH / 2, 46));
  brush.line('#9cc7de', 2, rectangle(30, RAIL + 9, LENGTH - 60, BREADTH - 2 * RAIL - 18));
  for (let y = RAIL + 15; y < BREADTH - RAIL - 15; y += 25) {
    brush.fill(SHADOW, rectangle(LENGTH / 2 - 1, y + 1, 4, 13));
    brush.fill(CHALK, rectangle(LENGTH / 2 - 2, y, 4, 13));
  }
  brush.fill(SHADOW, rectangle(0, RAIL, LENGTH, 5));
}

function paintRail(brush: Brush, top: number): void {
  brush.fill('#a2673a', rectangle(0, top, LENGTH, RAIL));
  for (let streak = 0; streak < 60; streak++) {
    const [x, y] = [speckle(streak, top) * 2.6 - 20, top + 3 + (speckle(top, streak) % 10)];
    brush.fill(streak % 2 ? '#935a31' : '#b07645', rectangle(x, y, 20 + streak, 1));
  }
  brush.fill('#d9a26b', rectangle(0, top, LENGTH, 2));
  brush.fill('#59331b', rectangle(0, top + RAIL - 2, LENGTH, 2));
  for (let x = 80; x < LENGTH; x += 80) {
    brush.fill('#59331b', `M${x - 6.5} ${top + 7.5}l6-4 6 4-6 4z`);
    brush.fill('#f7ecd2', `M${x - 6} ${top + 8}l6-4 6 4-6 4z`);
  }
}

function figuresPath(count: number, middleX: number, middleY: number): string {
  const digits = String(count).split('').map(Number);
  return digits
    .flatMap((digit, place) => {
      // A one has bars on its right only, and would look out of line.
      const left = middleX + (place - (digits.length - 1) / 2) * 50 - (digit === 1 ? 16 : 0);
      return BARS.filter((_, bar) => DIGITS[digit]! & (1 << bar)).map(([across, down]) => {
        const [x, y] = [left + across * 16, middleY + down * 16];
        return across === 0 ? `M${x - 15} ${y}l5-5h20l5 5-5 5h-20z` : `M${x} ${y - 15}l5 5v20l-5 5-5-5v-20z`;
      });
    })
    .join('');
}
