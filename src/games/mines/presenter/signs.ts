import { BLAST, BURIED_MINE, COVERED, FLAG, QUESTION } from '../domain/field.ts';
import type { Key } from './types.ts';

// Signs that only the view knows, beside those of the field.
export const PRESSED = '_';
export const START = 'S';
export const WRONG_FLAG = 'X';

export const NO_MARK = ' ';
export const FIRST_NUMBER = 'a';
export const SECOND_NUMBER = 'b';
export const PROVED_SAFE = 's';
export const PROVED_MINE = 'm';
export const BEST_BET = 'g';

/** How signs and marks are spoken. The digits from 1 speak for themselves. */
export const NAMES: Partial<Record<string, Key>> = {
  0: 'cell.empty',
  [COVERED]: 'cell.covered',
  [PRESSED]: 'cell.covered',
  [FLAG]: 'cell.flag',
  [QUESTION]: 'cell.question',
  [BURIED_MINE]: 'cell.mine',
  [BLAST]: 'cell.blast',
  [START]: 'cell.start',
  [WRONG_FLAG]: 'cell.wrong',
  [FIRST_NUMBER]: 'cell.clue',
  [SECOND_NUMBER]: 'cell.clue',
  [PROVED_SAFE]: 'cell.safe',
  [PROVED_MINE]: 'cell.mine',
};
