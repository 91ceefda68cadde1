import { sweep, type Hit } from './collision.ts';
import { clamp, lerp, type Box, type Point } from './geometry.ts';

/** `x` and `y` are its middle. It collides as a square. */
export interface Ball extends Point {
  size: number;
  /** Has the length 1. */
  heading: Point;
  /** Where it was a tick ago. */
  previous: Point;
}

interface Course<Obstacle extends Box> {
  /** At least those obstacles that touch the area. */
  obstaclesIn(area: Box): readonly Obstacle[];
  /** Turns the ball or clears the obstacle away. Returns whether the ball flies on. */
  meet(obstacle: Obstacle, hit: Hit): boolean;
}

/** A ball that is wedged in gives up the rest of its move. */
const MOST_HITS = 64;

export function createBall(at: Point, size: number, heading: Point): Ball {
  return { x: at.x, y: at.y, size, heading, previous: { x: at.x, y: at.y } };
}

export function boxOfBall({ x, y, size }: Ball): Box {
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}

/** Where to draw it, `alpha` of the way through a tick. */
export function placeOfBall({ x, y, previous }: Ball, alpha: number): Point {
  return { x: lerp(previous.x, x, alpha), y: lerp(previous.y, y, alpha) };
}

/** Moves a ball by one tick's distance, however long that is, and meets every obstacle on the way in turn. */
export function flyBall<Obstacle extends Box>(ball: Ball, distance: number, course: Course<Obstacle>): void {
  ball.previous = { x: ball.x, y: ball.y };
  for (let left = distance, hits = 0; hits < MOST_HITS; hits++) {
    const [dx, dy] = [ball.heading.x * left, ball.heading.y * left];
    const first = firstHit(ball, dx, dy, course);
    const share = first?.hit.time ?? 1;
    ball.x += dx * share;
    ball.y += dy * share;
    left *= 1 - share;
    if (!first || !course.meet(first.obstacle, first.hit)) return;
  }
}

export function reflect({ heading }: Ball, { normalX, normalY }: Hit): void {
  if (normalX !== 0) heading.x = normalX * Math.abs(heading.x);
  if (normalY !== 0) heading.y = normalY * Math.abs(heading.y);
}

/** Where a coordinate ends up that has been bouncing between two walls instead of passing them. */
export function foldBetween(position: number, low: number, high: number): number {
  const span = high - low;
  return high - Math.abs((Math.abs(position - low) % (2 * span)) - span);
}

function firstHit<Obstacle extends Box>(
  ball: Ball,
  dx: number,
  dy: number,
  course: Course<Obstacle>,
): { obstacle: Obstacle; hit: Hit } | undefined {
  const box = boxOfBall(ball);
  const area = {
    x: box.x + Math.min(0, dx),
    y: box.y + Math.min(0, dy),
    width: box.width + Math.abs(dx),
    height: box.height + Math.abs(dy),
  };
  let first: { obstacle: Obstacle; hit: Hit; miss: number } | undefined;
  for (const obstacle of course.obstaclesIn(area)) {
    const hit = sweep(box, dx, dy, obstacle);
    if (!hit) continue;
    // Of two neighbours that are touched at once, the ball hits the one that its middle is over.
    const miss = distanceOutside(ball.x + dx * hit.time, ball.y + dy * hit.time, obstacle);
    if (!first || (hit.time - first.hit.time || miss - first.miss) < 0) first = { obstacle, hit, miss };
  }
  return first;
}

function distanceOutside(x: number, y: number, box: Box): number {
  return Math.abs(x - clamp(x, box.x, box.x + box.width)) + Math.abs(y - clamp(y, box.y, box.y + box.height));
}
