import { hashText } from '../../../engine/core/index.ts';
import { BoardError, isWithin, MAX_SIDE } from './board.ts';
import { givenBoard, ImportError, type GivenBoard } from './given.ts';

// m1-<width>-<height>-<start>-<mines>-<check>. The mines are one bit a cell, five cells to a digit of base 32.
// A code spells its board out, so it outlives any change to the generator.
const CODE = /(m1-(\d+)-(\d+)-(\d+)-([0-9a-v]+))-([0-9a-z]{4})/;
const BITS = 5;
const MAX_TEXT = 100_000;

export function writeCode({ width, height, start, layout }: Omit<GivenBoard, 'mines' | 'fair'>): string {
  if (!isWithin(start, 0, width * height - 1)) throw new BoardError('start');
  const digits = new Uint8Array(Math.ceil((width * height) / BITS));
  for (const mine of layout) digits[Math.floor(mine / BITS)]! |= 1 << (mine % BITS);
  const body = `m1-${width}-${height}-${start}-${Array.from(digits, (digit) => digit.toString(32)).join('')}`;
  return `${body}-${checkOf(body)}`;
}

/** Reads a code, or a link or message that holds one. Case and line breaks do not matter. Throws an `ImportError`. */
export function readCode(text: string): GivenBoard {
  if (text.length > MAX_TEXT) throw new ImportError('too-long');
  const tidy = text.replaceAll(/\s/g, '').toLowerCase();
  const [, body, ...parts] = CODE.exec(tidy) ?? [];
  if (!body) throw new ImportError(/m1-\d/.test(tidy) ? 'damaged' : 'not-a-code');
  const [width, height, start] = parts.map(Number) as [number, number, number];
  const digits = parts[3]!;
  if (parts[4] !== checkOf(body)) throw new ImportError('damaged');
  if (!isWithin(width, 1, MAX_SIDE) || !isWithin(height, 1, MAX_SIDE)) throw new ImportError('size');

  const cells = width * height;
  const isMine = (cell: number): boolean =>
    ((parseInt(digits[Math.floor(cell / BITS)]!, 32) >> (cell % BITS)) & 1) === 1;
  if (digits.length !== Math.ceil(cells / BITS) || start >= cells || isMine(start)) {
    throw new ImportError('damaged');
  }
  return givenBoard({ width, height }, [...Array(cells).keys()].filter(isMine), start);
}

function checkOf(body: string): string {
  return hashText(body).toString(36).padStart(4, '0').slice(-4);
}
