import type { Point, Size } from '../../../engine/core/index.ts';
import { MAX_VEHICLES } from './actions.ts';
import type { Buckets, State, Vehicle } from './state.ts';

export function createBuckets({ width, height }: Size, size: number): Buckets {
  const columns = Math.ceil(width / size);
  const rows = Math.ceil(height / size);
  return {
    size,
    columns,
    rows,
    first: new Int32Array(columns * rows),
    next: new Int32Array(2 * MAX_VEHICLES),
  };
}

export function sortIntoBuckets({ vehicles, cache: { crowd, armies } }: State): void {
  for (const buckets of [crowd, ...armies]) buckets.first.fill(-1);
  for (let index = 0; index < vehicles.length; index++) {
    const vehicle = vehicles[index]!;
    insert(crowd, vehicle, index);
    insert(armies[vehicle.house], vehicle, index);
  }
}

function insert({ size, columns, first, next }: Buckets, { x, y }: Vehicle, index: number): void {
  const bucket = ((y / size) | 0) * columns + ((x / size) | 0);
  next[index] = first[bucket]!;
  first[bucket] = index;
}

/** Visits at least all vehicles within reach of a point. */
export function visitNear(
  { size, columns, rows, first, next }: Buckets,
  { x, y }: Point,
  reach: number,
  visit: (index: number) => void,
): void {
  const left = Math.max(0, ((x - reach) / size) | 0);
  const right = Math.min(columns - 1, ((x + reach) / size) | 0);
  const bottom = Math.min(rows - 1, ((y + reach) / size) | 0);
  for (let row = Math.max(0, ((y - reach) / size) | 0); row <= bottom; row++) {
    for (let bucket = row * columns + left; bucket <= row * columns + right; bucket++) {
      for (let index = first[bucket]!; index >= 0; index = next[index]!) visit(index);
    }
  }
}
