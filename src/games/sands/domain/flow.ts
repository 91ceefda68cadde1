import type { Point } from '../../../engine/core/index.ts';
import { neighbourOffsets, STEP_X, STEP_Y } from './passages.ts';
import type { FlowField, State } from './state.ts';
import { Ground } from './terrain.ts';

// A field's answers depend on the map alone, never on who asked first, how far it has been searched or whether
// it was kept. That is why fields need not be saved.

/** The cost of a straight step on firm ground. */
export const STEP = 5;
const DIAGONAL_STEP = 7;
const DUNE_TOLL = 3;
/** A step adds to an estimate at most its own cost and that of the step back. */
const RING = 2 * DIAGONAL_STEP + DUNE_TOLL + 1;

/** All kept fields together hold at most this many cells. */
const KEPT_CELLS = 4_000_000;
const KEPT_FIELDS = 200;

/** A new field is searched towards `asker` first. */
export function fieldTo(state: State, goal: number, asker: Point): FlowField {
  const { fields } = state.cache;
  const field = fields.get(goal) ?? startField(state, goal, asker);
  fields.delete(goal);
  fields.set(goal, field);
  return field;
}

function startField(state: State, goal: number, asker: Point): FlowField {
  const frontier = Array.from({ length: RING }, (): number[] => []);
  const field = {
    costs: spareCosts(state),
    aimX: asker.x | 0,
    aimY: asker.y | 0,
    settled: 0,
    frontier,
    waiting: 1,
  };
  field.costs[goal] = 1;
  field.settled = estimate(state, field, goal);
  frontier[field.settled % RING]!.push(goal);
  return field;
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
  let offsets: number[] | undefined;
  while (field.waiting > 0 && (costs[cell] === 0 || estimate(state, field, cell) >= field.settled)) {
    settleNext(state, field, (offsets ??= neighbourOffsets(state)));
  }
  return costs[cell] || Infinity;
}

/** The cells on the way from a cell to the goal, at most `count` of them. */
export function wayFrom(state: State, field: FlowField, start: number, count: number): number[] {
  const { costs } = field;
  const offsets = neighbourOffsets(state);
  const way: number[] = [];
  if (costFrom(state, field, start) === Infinity) return way;
  for (let cell = start; way.length < count && costs[cell]! > 1; way.push(cell)) {
    // Only cells on a cheapest way fit, and those are all settled.
    cell += offsets.find((offset, direction) => {
      const next = cell + offset;
      const isReached = state.cache.exits[cell]! & (1 << direction) && costs[next] !== 0;
      return isReached && costs[next]! + tollAt(state, next) + stepCost(direction) === costs[cell];
    })!;
  }
  return way;
}

function stepCost(direction: number): number {
  return direction < 4 ? STEP : DIAGONAL_STEP;
}

function tollAt({ ground }: State, cell: number): number {
  return ground[cell] === Ground.dunes ? DUNE_TOLL : 0;
}

/** The cost of a way over firm, open ground. */
function leastCost(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return STEP * Math.max(across, down) + (DIAGONAL_STEP - STEP) * Math.min(across, down);
}

/** The least that a way from the goal through a cell to the field's aim can cost. */
function estimate({ width }: State, { costs, aimX, aimY }: FlowField, cell: number): number {
  return costs[cell]! + leastCost((cell % width) - aimX, ((cell / width) | 0) - aimY);
}

/** One round of an A* search, with a ring of buckets for its queue, which small whole costs allow. */
function settleNext(state: State, field: FlowField, offsets: number[]): void {
  const { width } = state;
  const { exits } = state.cache;
  const { costs, frontier, aimX, aimY } = field;
  const round = field.settled++;
  const bucket = frontier[round % RING]!;
  for (let cell = bucket.pop(); cell !== undefined; cell = bucket.pop()) {
    field.waiting--;
    const dx = (cell % width) - aimX;
    const dy = ((cell / width) | 0) - aimY;
    if (costs[cell]! + leastCost(dx, dy) !== round) continue;
    const open = exits[cell]!;
    const base = costs[cell]! + tollAt(state, cell);
    for (let direction = 0; direction < 8; direction++) {
      if (!(open & (1 << direction))) continue;
      const next = cell + offsets[direction]!;
      const total = base + stepCost(direction);
      const known = costs[next]!;
      if (known !== 0 && known <= total) continue;
      costs[next] = total;
      frontier[(total + leastCost(dx + STEP_X[direction]!, dy + STEP_Y[direction]!)) % RING]!.push(next);
      field.waiting++;
    }
  }
}
