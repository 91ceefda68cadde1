import { neighbourOffsets } from './passages.ts';
import type { FlowField, State } from './state.ts';
import { Ground } from './terrain.ts';

// A field's answers depend on the map alone, never on how far it has been searched or whether it was kept.
// That is why fields need not be saved.

/** The cost of a straight step on firm ground. */
export const STEP = 5;
const DIAGONAL_STEP = 7;
const DUNE_TOLL = 3;
const RING = DIAGONAL_STEP + DUNE_TOLL + 1;

/** All kept fields together hold at most this many cells. */
const KEPT_CELLS = 4_000_000;
const KEPT_FIELDS = 200;

export function fieldTo(state: State, goal: number): FlowField {
  const { fields } = state.cache;
  const field = fields.get(goal) ?? startField(spareCosts(state), goal);
  fields.delete(goal);
  fields.set(goal, field);
  return field;
}

function startField(costs: Int32Array, goal: number): FlowField {
  const frontier = Array.from({ length: RING }, (): number[] => []);
  costs[goal] = 1;
  frontier[1]!.push(goal);
  return { costs, settled: 1, frontier, waiting: 1 };
}

function spareCosts({ cache: { fields }, ground }: State): Int32Array {
  const [oldest] = fields;
  if (!oldest || fields.size < Math.min(KEPT_FIELDS, KEPT_CELLS / ground.length)) {
    return new Int32Array(ground.length);
  }
  fields.delete(oldest[0]);
  return oldest[1].costs.fill(0);
}

/** The cost of the way from a cell to the field's goal, or `Infinity`. */
export function costFrom(state: State, field: FlowField, cell: number): number {
  const { costs } = field;
  if (costs[cell] === 0 || costs[cell]! >= field.settled) {
    const offsets = neighbourOffsets(state);
    while (field.waiting > 0 && (costs[cell] === 0 || costs[cell]! >= field.settled)) {
      settleNext(state, field, offsets);
    }
  }
  return costs[cell] || Infinity;
}

/** The cells on the way from a cell to the goal, at most `count` of them. */
export function wayFrom(state: State, field: FlowField, start: number, count: number): number[] {
  const offsets = neighbourOffsets(state);
  const way: number[] = [];
  if (costFrom(state, field, start) === Infinity) return way;
  for (let cell = start; way.length < count && field.costs[cell]! > 1;) {
    const exits = state.cache.exits[cell]!;
    let best = cell;
    let lowest = Infinity;
    for (let direction = 0; direction < 8; direction++) {
      if (!(exits & (1 << direction))) continue;
      const next = cell + offsets[direction]!;
      const cost = field.costs[next]!;
      const total = cost + (direction < 4 ? STEP : DIAGONAL_STEP);
      if (cost === 0 || cost >= field.costs[cell]! || total >= lowest) continue;
      best = next;
      lowest = total;
    }
    way.push((cell = best));
  }
  return way;
}

/** Dijkstra's search with a ring of buckets for its queue, which small whole costs allow. */
function settleNext({ ground, cache: { exits } }: State, field: FlowField, offsets: number[]): void {
  const { costs, frontier } = field;
  const cost = field.settled++;
  const bucket = frontier[cost % RING]!;
  for (let cell = bucket.pop(); cell !== undefined; cell = bucket.pop()) {
    field.waiting--;
    if (costs[cell] !== cost) continue;
    const open = exits[cell]!;
    const base = ground[cell] === Ground.dunes ? cost + DUNE_TOLL : cost;
    for (let direction = 0; direction < 8; direction++) {
      if (!(open & (1 << direction))) continue;
      const next = cell + offsets[direction]!;
      const total = base + (direction < 4 ? STEP : DIAGONAL_STEP);
      const known = costs[next]!;
      if (known !== 0 && known <= total) continue;
      costs[next] = total;
      frontier[total % RING]!.push(next);
      field.waiting++;
    }
  }
}
