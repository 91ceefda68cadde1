import type { SoundRecipe } from '../../engine/index.ts';

/** In hertz. A rally climbs this scale, a step for every two returns. */
const RALLY_NOTES = [392, 440, 494, 587, 659, 784, 880, 988];

export function returnSound(rally: number): string {
  return `return${Math.min(Math.floor(rally / 2), RALLY_NOTES.length - 1)}`;
}

export const sounds: Record<string, SoundRecipe> = {
  ...Object.fromEntries(
    RALLY_NOTES.map((note, step) => [`return${step}`, [0.9, 0, note, 0, 0.015, 0.07, 1]]),
  ),
  rail: [0.7, 0, 196, 0, 0.01, 0.05, 1],
  serve: [0.5, 0, 330, 0, 0.02, 0.06, 1],
  scored: [0.7, 0, 523, 0, 0.12, 0.2, 1, 1, 0, 0, 261, 0.08],
  missed: [0.7, 0, 220, 0, 0.12, 0.22, 1, 1, 0, 0, -73, 0.1],
  won: [0.7, 0, 392, 0, 0.45, 0.4, 1, 1, 0, 0, 131, 0.1, 0.11],
  lost: [0.7, 0, 294, 0, 0.4, 0.4, 1, 1, 0, 0, -40, 0.15, 0.16],
};
