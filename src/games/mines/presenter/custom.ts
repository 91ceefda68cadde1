import { isWithin, MAX_SIDE, maxFairMines, maxMines, whyUnfair } from '../domain/board.ts';
import type { Options } from '../domain/options.ts';

export type CustomForm = Record<'width' | 'height' | 'mines', string>;

export interface CustomCheck {
  errors: Partial<
    Record<keyof CustomForm, { key: 'custom.range' | 'custom.tooSmall'; values: { max: number } }>
  >;
  /** Missing while there are errors. */
  options?: Options;
  /** Why these numbers give a classic board only. */
  unfair?: { key: 'custom.too-dense' | 'custom.two-wide'; values: { max: number } };
}

/** Accepts digits with the separators of thousands that people type: `8000`, `8,000`, `8.000`, `8 000`. */
function wholeNumber(text: string): number {
  return /^(\d+|\d{1,3}([\s.,'’]\d{3})+)$/.test(text.trim()) ? Number(text.replaceAll(/\D/g, '')) : NaN;
}

export function checkCustom(form: CustomForm): CustomCheck {
  const board = {
    width: wholeNumber(form.width),
    height: wholeNumber(form.height),
    mines: wholeNumber(form.mines),
  };
  const errors: CustomCheck['errors'] = {};
  for (const side of ['width', 'height'] as const) {
    if (!isWithin(board[side], 1, MAX_SIDE))
      errors[side] = { key: 'custom.range', values: { max: MAX_SIDE } };
  }
  if (errors.width || errors.height) return { errors };

  const max = maxMines(board);
  if (!isWithin(board.mines, 1, max)) {
    return { errors: { mines: { key: max > 0 ? 'custom.range' : 'custom.tooSmall', values: { max } } } };
  }
  const fault = whyUnfair(board);
  const unfair = fault && { key: `custom.${fault}` as const, values: { max: maxFairMines(board) } };
  return { errors, options: { ...board, fair: !fault }, unfair };
}
