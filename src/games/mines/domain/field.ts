import type { Size } from '../../../engine/core/index.ts';

export const COVERED = '#';
export const FLAG = 'F';
export const QUESTION = '?';
export const BLAST = '!';
export const BURIED_MINE = '*';

/**
 * What the player sees: one text a row, one character a cell, which is a digit or one of the signs above.
 * A move shares the rows that it leaves alone, which keeps undo small and tells the view what to redraw.
 */
export type Field = readonly string[];

export function sizeOf(field: Field): Size {
  return { width: field[0]!.length, height: field.length };
}

export function signAt(field: Field, cell: number): string {
  const { length } = field[0]!;
  return field[Math.floor(cell / length)]![cell % length]!;
}

export function isNumber(sign: string): boolean {
  return sign >= '0' && sign <= '8';
}

/** Flags protect a cell; question marks do not. */
export function canOpen(sign: string): boolean {
  return sign === COVERED || sign === QUESTION;
}

export function withSigns(field: Field, signs: Iterable<[cell: number, sign: string]>): Field {
  const { width } = sizeOf(field);
  const changed: string[][] = [];
  for (const [cell, sign] of signs) {
    const y = Math.floor(cell / width);
    (changed[y] ??= field[y]!.split(''))[cell % width] = sign;
  }
  return field.map((row, y) => changed[y]?.join('') ?? row);
}
