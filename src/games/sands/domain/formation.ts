import type { Point } from '../../../engine/core/index.ts';
import { neighbourOffsets } from './passages.ts';
import { centroid } from './space.ts';
import type { State, Vehicle } from './state.ts';
import { cellAt, cellMiddle } from './terrain.ts';

/**
 * Gives each vehicle a cell of its own in a block around the goal. Those in front get the far ranks and those
 * on the left the left files, so that nobody has to cross the others.
 */
export function formUp(state: State, group: Vehicle[], goal: number): [Vehicle, Point][] {
  const places = freePlaces(state, group, goal);
  const from = centroid(group);
  const to = cellMiddle(state, goal);
  const forward = { x: to.x - from.x, y: to.y - from.y };
  const ordered = inRanks(places, forward);
  return inRanks(group, forward).map((vehicle, index) => [vehicle, ordered[index % ordered.length]!]);
}

/** Spreads by ways that can be driven, so that no place lies behind a wall. */
function freePlaces(state: State, group: Vehicle[], goal: number): Point[] {
  const members = new Set(group);
  const taken = new Set<number>();
  for (const other of state.vehicles) {
    if (other.house === group[0]?.house && !members.has(other)) {
      taken.add(cellAt(state, other.goalX, other.goalY));
    }
  }
  const offsets = neighbourOffsets(state);
  const places: Point[] = [];
  const found = new Set([goal]);
  for (const cell of found) {
    if (!taken.has(cell)) places.push(cellMiddle(state, cell));
    if (places.length === group.length) break;
    for (let direction = 0; direction < 8; direction++) {
      if (state.cache.exits[cell]! & (1 << direction)) found.add(cell + offsets[direction]!);
    }
  }
  return places.length > 0 ? places : [cellMiddle(state, goal)];
}

function inRanks<Item extends Point>(items: Item[], forward: Point): Item[] {
  const ahead = ({ x, y }: Point): number => x * forward.x + y * forward.y;
  const aside = ({ x, y }: Point): number => y * forward.x - x * forward.y;
  const sorted = items.toSorted((a, b) => ahead(b) - ahead(a));
  const files = Math.ceil(Math.sqrt(items.length));
  const ranks: Item[] = [];
  for (let first = 0; first < sorted.length; first += files) {
    ranks.push(...sorted.slice(first, first + files).sort((a, b) => aside(a) - aside(b)));
  }
  return ranks;
}
