import type { Size } from '../../../engine/core/index.ts';
import { isWithin, MAX_SIDE } from './board.ts';
import { givenBoard, ImportError, type GivenBoard } from './given.ts';

// Width and height (a byte each), the number of mines (two bytes, big-endian), then x and y of each mine.
const HEADER = 4;

export function writeMbf({ width, height, layout }: Size & { layout: number[] }): Uint8Array<ArrayBuffer> {
  const places = layout.flatMap((mine) => [mine % width, Math.floor(mine / width)]);
  return Uint8Array.from([width, height, layout.length >> 8, layout.length & 0xff, ...places]);
}

/** The format has no first click, so this chooses one. Throws an `ImportError`. */
export function readMbf(file: Uint8Array | ArrayBuffer): GivenBoard {
  const bytes = new Uint8Array(file);
  if (bytes.length < HEADER) throw new ImportError('truncated');
  const [width, height] = [bytes[0]!, bytes[1]!];
  if (!isWithin(width, 1, MAX_SIDE) || !isWithin(height, 1, MAX_SIDE)) throw new ImportError('size');
  const length = HEADER + 2 * (bytes[2]! * 256 + bytes[3]!);
  if (bytes.length !== length) throw new ImportError(bytes.length < length ? 'truncated' : 'trailing');

  const mines = new Set<number>();
  for (let index = HEADER; index < length; index += 2) {
    const [x, y] = [bytes[index]!, bytes[index + 1]!];
    if (x >= width || y >= height) throw new ImportError('outside');
    if (mines.has(y * width + x)) throw new ImportError('twice');
    mines.add(y * width + x);
  }
  return givenBoard(
    { width, height },
    [...mines].sort((a, b) => a - b),
  );
}
