import type { SoundRecipe } from '../../engine/index.ts';
import type { Event } from './domain/game.ts';

// Volume, randomness, frequency, attack, sustain, release, wave, its curve, slide, change of slide,
// pitch jump, its time, repeat time, noise.
export const sounds: Record<Event['type'], SoundRecipe> = {
  swam: [0.14, 0.2, 260, 0.01, 0, 0.06, 0, 1, 14],
  pearl: [0.5, 0.02, 988, 0, 0.05, 0.28, 0, 1, 0, 0, 494, 0.06],
  caught: [0.7, 0.05, 190, 0.01, 0.12, 0.4, 2, 1.5, -0.6, 0, 0, 0, 0, 1.5],
  'level-done': [0.5, 0, 392, 0.02, 0.36, 0.3, 1, 1, 0, 0, 131, 0.11, 0.12],
};
