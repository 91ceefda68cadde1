import type { Point, Size } from '../../engine/index.ts';
import { COURT } from './domain/court.ts';

/** In a room that is taller than wide the court stands upright, with the left player at the bottom. */
export function isUpright({ width, height }: Size): boolean {
  return height > width;
}

export function fieldFor(available: Size): Size {
  return isUpright(available) ? { width: COURT.height, height: COURT.width } : COURT;
}

export function toCourt({ x, y }: Point, viewport: Size): Point {
  return isUpright(viewport) ? { x: COURT.width - y, y: x } : { x, y };
}

export function toScreen({ x, y }: Point, viewport: Size): Point {
  return isUpright(viewport) ? { x: y, y: COURT.width - x } : { x, y };
}
