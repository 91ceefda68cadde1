import { overlaps, type Box } from '../../../engine/index.ts';
import { FIELD, FRAME } from '../domain/field.ts';
import { boxOfCell, bricksIn } from '../domain/wall.ts';
import { spriteOfBrick, TILE } from './art.ts';
import type { Stamp } from './Stamp.ts';

export const SHADOW = { color: 'rgb(0 0 8 / 42%)', offset: 6 };
export const WHOLE_FIELD: Box = { x: 0, y: 0, width: FIELD.width, height: FIELD.height + TILE };

/** Paints what stands still within an area: backdrop, shadows, bricks and frame. */
export function paintScenery(stamp: Stamp, rows: readonly string[], levelNumber: number, area: Box): void {
  const { context } = stamp;
  const { offset } = SHADOW;
  const clip = stamp.snap(area);
  context.beginPath();
  context.rect(clip.x, clip.y, clip.width, clip.height);
  context.clip();

  const tile = (name: string, x: number, y: number, width: number, height: number, frame?: number): void => {
    if (overlaps({ x, y, width, height }, area)) stamp.tile(name, { x, y, width, height }, frame);
  };
  for (let y = FRAME; y < WHOLE_FIELD.height; y += TILE) {
    for (let x = FRAME; x < FIELD.width - FRAME; x += TILE)
      tile('backdrop', x, y, TILE, TILE, levelNumber - 1);
  }

  const bricks = bricksIn(rows, { ...grown(area), x: area.x - offset, y: area.y - offset });
  for (const brick of bricks)
    stamp.fill(SHADOW.color, { ...brick, x: brick.x + offset, y: brick.y + offset });
  stamp.fill(SHADOW.color, { ...WHOLE_FIELD, width: FRAME + offset });
  stamp.fill(SHADOW.color, { ...WHOLE_FIELD, x: FRAME + offset, height: FRAME + offset });
  for (const brick of bricks) stamp.tile(spriteOfBrick(brick.symbol), brick);

  for (let x = FRAME; x < FIELD.width - FRAME; x += 3 * TILE) tile('frame-top', x, 0, 3 * TILE, FRAME);
  for (const x of [0, FIELD.width - FRAME]) {
    for (let y = FRAME; y < WHOLE_FIELD.height; y += 2 * TILE) tile('frame-side', x, y, FRAME, 2 * TILE);
    tile('frame-corner', x, 0, FRAME, FRAME);
  }
}

/** The cells that differ between two states of one wall, each with its shadow. */
export function changedAreas(before: readonly string[], after: readonly string[]): Box[] {
  return after.flatMap((row, y) =>
    row === before[y]
      ? []
      : row
          .split('')
          .flatMap((symbol, x) => (symbol === before[y]![x] ? [] : [grown(boxOfCell(after, { x, y }))])),
  );
}

function grown(box: Box): Box {
  return { ...box, width: box.width + SHADOW.offset, height: box.height + SHADOW.offset };
}
