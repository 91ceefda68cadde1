import { readLevel, type Size } from '../../../engine/core/index.ts';

export const EMPTY = '.';
export const SILVER = 'S';
export const GOLD = 'G';
const COLORS = '0123456789';

export interface Level extends Size {
  title: string;
  /** The comment after the title, or an empty text. */
  hint: string;
  /** All of one length, in upper case, with `.` for an empty cell. */
  rows: string[];
}

/** Throws a `LevelError` with everything that is wrong with the text. */
export function parseLevel(text: string): Level {
  const { title, comments, rows, width, height } = readLevel(text, {
    symbols: `${COLORS}${SILVER}${GOLD}${EMPTY} `,
    maxColumns: 20,
    maxRows: 24,
    padding: EMPTY,
    check: (grid) => (grid.find(COLORS + SILVER).length === 0 ? [{ code: 'no-bricks' }] : []),
  });
  return {
    title,
    hint: comments[0] ?? '',
    rows: rows.map((row) => row.replaceAll(' ', EMPTY)),
    width,
    height,
  };
}
