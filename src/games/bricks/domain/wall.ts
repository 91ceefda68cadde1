import type { Box, Point } from '../../../engine/core/index.ts';
import { BRICK, FIELD, GRID_TOP } from './field.ts';
import { EMPTY, GOLD } from './level.ts';

/** A silver brick that has been hit once. No level file can hold it, since those are read in upper case. */
export const CRACKED = 'c';

export interface Brick extends Box {
  cell: Point;
  symbol: string;
}

/** The grid stands in the middle of the field, however wide it is. */
export function boxOfCell(rows: readonly string[], { x, y }: Point): Box {
  const { width, height } = BRICK;
  return { x: leftOf(rows) + x * width, y: GRID_TOP + y * height, width, height };
}

/** The bricks that lie in an area or next to it, in reading order. */
export function bricksIn(rows: readonly string[], area: Box): Brick[] {
  const [left, top] = [area.x - leftOf(rows), area.y - GRID_TOP];
  const lastColumn = Math.min(rows[0]!.length - 1, (left + area.width + 1) / BRICK.width);
  const lastRow = Math.min(rows.length - 1, (top + area.height + 1) / BRICK.height);
  const bricks: Brick[] = [];
  for (let y = Math.max(0, Math.floor((top - 1) / BRICK.height)); y <= lastRow; y++) {
    for (let x = Math.max(0, Math.floor((left - 1) / BRICK.width)); x <= lastColumn; x++) {
      const symbol = rows[y]![x]!;
      if (symbol !== EMPTY) bricks.push(Object.assign(boxOfCell(rows, { x, y }), { cell: { x, y }, symbol }));
    }
  }
  return bricks;
}

export function breakableBricks(rows: readonly string[]): Brick[] {
  return bricksIn(rows, { x: 0, y: 0, ...FIELD }).filter(({ symbol }) => symbol !== GOLD);
}

function leftOf(rows: readonly string[]): number {
  return (FIELD.width - rows[0]!.length * BRICK.width) / 2;
}
