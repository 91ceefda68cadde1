import { hashText } from '../../../engine/core/index.ts';
import type { Options } from './options.ts';

/** Harder than Intermediate, and still fits a phone. */
const SIZE = { width: 16, height: 16, mines: 50, fair: true };

/** The game that everyone gets on a day, counted from 1970 in UTC. The day is also its seed. */
export function dailyOptions(day: number): Options & { start: number } {
  return { ...SIZE, start: hashText(`mines ${day}`) % (SIZE.width * SIZE.height) };
}
