import * as v from 'valibot';
import { integer, type Schema } from '../../../engine/core/index.ts';
import { MAX_SIDE, maxMines, whyUnfair, type Dimensions } from './board.ts';

export interface Options extends Dimensions {
  /** Whether logic alone clears the board. */
  fair: boolean;
  /** The one cell that may be opened first. */
  start?: number;
  /** The mines, for a board that is given instead of generated. Needs `start`. */
  layout?: number[];
}

export const presets = {
  beginner: { width: 9, height: 9, mines: 10, fair: true },
  intermediate: { width: 16, height: 16, mines: 40, fair: true },
  expert: { width: 30, height: 16, mines: 99, fair: true },
  evil: { width: 30, height: 20, mines: 130, fair: true },
} satisfies Record<string, Options>;

export const cellSchema = integer(0, MAX_SIDE * MAX_SIDE - 1);

export const optionsSchema: Schema<Options> = v.pipe(
  v.object({
    width: integer(1, MAX_SIDE),
    height: integer(1, MAX_SIDE),
    mines: cellSchema,
    fair: v.boolean(),
    start: v.optional(cellSchema),
    layout: v.optional(v.array(cellSchema)),
  }),
  v.check(isPlayable),
);

function isPlayable(options: Options): boolean {
  const { width, height, mines, fair, start, layout } = options;
  const cells = width * height;
  if (mines < 1 || (start ?? 0) >= cells) return false;
  if (!layout) return mines <= maxMines(options) && !(fair && whyUnfair(options));
  const isSound = layout.every((mine) => mine < cells && mine !== start);
  return isSound && start !== undefined && layout.length === mines && new Set(layout).size === mines;
}
