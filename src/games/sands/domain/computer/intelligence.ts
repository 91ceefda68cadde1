import { middleOf, withRandom, type Point } from '../../../../engine/core/index.ts';
import { FIGHTER_KINDS, specs, type Kind } from '../roster.ts';
import { seesPoint } from '../sight.ts';
import { centroid, distance, least } from '../space.ts';
import { cellAt, Ground } from '../terrain.ts';
import type { Turn } from './turn.ts';

/** The share of what it has seen that it forgets each second. */
const FADING = 0.005;
const COVER = 8;
/** It would drive one cell further to avoid defenders that cost this much. */
const CREDITS_A_CELL = 25;
/** And this many cells further for a target that hurts. */
const APPEAL: Partial<Record<Kind, number>> = { refinery: 10, harvester: 8, factory: 8, turbine: 6, yard: 6 };
const GUESSES = 40;

export function observe({ state, house, mind, enemies, doctrine }: Turn): void {
  const [first] = enemies;
  if (first) mind.trail = { x: first.x, y: first.y };
  else if (mind.trail && seesPoint(state, house.id, mind.trail)) mind.trail = null;
  for (const kind of FIGHTER_KINDS) {
    const inSight = enemies.filter((enemy) => enemy.kind === kind).length;
    mind.seen[kind] = Math.max(inSight, mind.seen[kind] * (1 - FADING * doctrine.pause));
  }
}

/** Where the enemy lives, or else where it probably does: across the map. */
export function frontOf({ state, house, home }: Turn): Point {
  if (house.known.length > 0) return centroid(house.known.map(middleOf));
  return { x: state.width - home.x, y: state.height - home.y };
}

/** The known target with the least cover, for its worth and distance. */
export function weakSpot(turn: Turn, from: Point): Point | undefined {
  const { house, enemies } = turn;
  const all = [...house.known, ...enemies];
  const defenders = all.filter(({ kind }) => specs[kind].weapon);
  const targets =
    house.known.length > 0 ? all.filter((each) => 'width' in each || each.kind === 'harvester') : enemies;
  const target = least(targets, (each) => {
    const at = middleOf(each);
    const cover = defenders.reduce(
      (sum, defender) => sum + (distance(middleOf(defender), at) <= COVER ? specs[defender.kind].cost : 0),
      0,
    );
    return distance(from, at) + cover / CREDITS_A_CELL - (APPEAL[each.kind] ?? 0);
  });
  return target && middleOf(target);
}

/** Where to look for the enemy: across the map, where it was last seen, in the unknown, then anywhere. */
export function placeToSearch(turn: Turn, from: Point): Point {
  const { state, house, mind } = turn;
  const isExplored = ({ x, y }: Point): boolean => house.explored[cellAt(state, x, y)] === 1;
  const front = frontOf(turn);
  if (!isExplored(front) && distance(from, front) > COVER) return front;
  if (mind.trail) return mind.trail;
  const guesses = withRandom(state, (random) =>
    Array.from({ length: GUESSES }, () => ({ x: random.below(state.width), y: random.below(state.height) })),
  );
  return (
    least(guesses, (guess) => (isExplored(guess) ? Infinity : distance(from, guess))) ??
    guesses.find(({ x, y }) => state.ground[cellAt(state, x, y)] === Ground.rock) ??
    guesses[0]!
  );
}
