import type { Box, Point } from '../../../engine/core/index.ts';
import { isFloor, symbolAt, SYMBOLS, TILE } from './tiles.ts';

export type MoverKind = 'platform' | 'beetle' | 'wasp';

/** Something that goes to and fro for ever. Its place follows from the time alone. */
export interface Mover {
  kind: MoverKind;
  /** The room that its box sweeps on the way. */
  range: Box;
  axis: 'x' | 'y';
  /** How far along the range it starts, heading left or up. */
  start: number;
}

interface Build {
  width: number;
  height: number;
  /** From the top of its cell. */
  top: number;
  speed: number;
  /** Ticks spent at each end. */
  rest: number;
}

const BUILDS: Record<MoverKind, Build> = {
  platform: { width: 3 * TILE, height: 8, top: 0, speed: 1, rest: 40 },
  beetle: { width: 14, height: 10, top: 6, speed: 0.5, rest: 0 },
  wasp: { width: 14, height: 10, top: 3, speed: 0.5, rest: 20 },
};

const BEETLE_OBSTACLES: string[] = [SYMBOLS.ground, SYMBOLS.spikes, SYMBOLS.spring, SYMBOLS.checkpoint];

export function createMover(kind: MoverKind, rows: readonly string[], cell: Point): Mover {
  const { width, height, top } = BUILDS[kind];
  const passes = (track: string, x: number, y: number): boolean => {
    const symbol = rows[y]?.[x];
    if (kind !== 'beetle') return symbol === track;
    const canWalk = symbol !== undefined && !BEETLE_OBSTACLES.includes(symbol);
    return y === cell.y && canWalk && isFloor(symbolAt(rows, x, y + 1));
  };
  const reach = (track: string, dx: number, dy: number): number => {
    let cells = 1;
    while (passes(track, cell.x + cells * dx, cell.y + cells * dy)) cells++;
    return (cells - 1) * TILE;
  };

  const box = { x: cell.x * TILE + (TILE - width) / 2, y: cell.y * TILE + top, width, height };
  const left = reach(SYMBOLS.trackAcross, -1, 0);
  const across = left + reach(SYMBOLS.trackAcross, 1, 0);
  if (across > 0) {
    return { kind, axis: 'x', start: left, range: { ...box, x: box.x - left, width: width + across } };
  }
  const above = reach(SYMBOLS.trackUp, 0, -1);
  const upright = above + reach(SYMBOLS.trackUp, 0, 1);
  return { kind, axis: 'y', start: above, range: { ...box, y: box.y - above, height: height + upright } };
}

/** `ticks` may have a fraction, for drawing between two ticks. */
export function boxAt({ kind, range, axis, start }: Mover, ticks: number): Box {
  const { width, height, speed, rest } = BUILDS[kind];
  const length = range.width - width + range.height - height;
  const box = { x: range.x, y: range.y, width, height };
  if (length === 0) return box;

  const leg = length / speed + rest;
  const phase = ((length - start) / speed + ticks) % (2 * leg);
  box[axis] += phase < leg ? Math.max(0, length - phase * speed) : Math.min(length, (phase - leg) * speed);
  return box;
}
