import type { SoundRecipe } from '../../engine/index.ts';
import type { Event } from './domain/state.ts';

// Volume, randomness, frequency, attack, sustain, release, wave, its curve, slide, change of slide,
// pitch jump, its time, repeat time, noise.
export const sounds: Record<Event['type'], SoundRecipe> = {
  jumped: [0.3, 0.05, 300, 0, 0.03, 0.1, 1, 1, 6],
  landed: [0.15, 0.1, 90, 0, 0, 0.05, 0, 1, 0, 0, 0, 0, 0, 2],
  sprung: [0.5, 0.03, 150, 0, 0.1, 0.25, 1, 1, 5],
  coin: [0.3, 0, 1175, 0, 0.04, 0.16, 1, 1, 0, 0, 393, 0.05],
  checkpoint: [0.4, 0, 523, 0, 0.18, 0.2, 1, 1, 0, 0, 196, 0.08, 0.09],
  stomped: [0.5, 0.08, 280, 0, 0.03, 0.1, 2, 1, -3, 0, 0, 0, 0, 0.5],
  hurt: [0.5, 0, 440, 0, 0.2, 0.25, 2, 1, 0, 0, -90, 0.1, 0.11],
  fell: [0.45, 0, 760, 0, 0.25, 0.3, 0, 1, -2],
  'level-done': [0.5, 0, 440, 0.01, 0.4, 0.3, 1, 1, 0, 0, 110, 0.09, 0.1],
};
