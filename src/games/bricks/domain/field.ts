import type { Box } from '../../../engine/core/index.ts';

export const HZ = 120;
export const FIELD = { width: 512, height: 544 };
/** The thickness of the frame on the left, on the right and at the top. */
export const FRAME = 16;
export const BRICK = { width: 24, height: 16 };
/** Two empty rows above the grid let a ball get behind the bricks. */
export const GRID_TOP = FRAME + 2 * BRICK.height;
export const BALL_SIZE = 10;
export const CAPSULE = { width: 28, height: 14 };
export const SHOT = { width: 4, height: 12 };
export const PADDLE = { top: 496, height: 14, width: 72, wideWidth: 112 };

/** Left, right and top. The sides reach below the field, so that a falling ball cannot slip round them. */
export const FRAME_BOXES: readonly Box[] = [
  { x: 0, y: 0, width: FRAME, height: 2 * FIELD.height },
  { x: FIELD.width - FRAME, y: 0, width: FRAME, height: 2 * FIELD.height },
  { x: 0, y: 0, width: FIELD.width, height: FRAME },
];
