import type { SoundRecipe } from '../../engine/index.ts';

/** Volume, randomness, frequency, attack, sustain, release, wave shape, and ZzFX's further parameters. */
export const sounds: Record<string, SoundRecipe> = {
  drawn: [0.25, 0.1, 900, 0.005, 0, 0.04, 4, 1, 0, 0, 0, 0, 0, 4],
  redealt: [0.25, 0.1, 700, 0.02, 0.1, 0.08, 4, 1, 0, 0, 0, 0, 0.03, 4, 0, 0, 0, 1, 0, 0.8],
  built: [0.5, 0.1, 190, 0, 0.005, 0.05, 0, 1, -8, 0, 0, 0, 0, 1.5],
  home: [0.35, 0, 784, 0, 0.02, 0.16, 0, 1, 0, 0, 262, 0.04],
  refused: [0.3, 0, 120, 0, 0.04, 0.07, 1],
  won: [0.45, 0, 523, 0.01, 0.4, 0.45, 1, 1, 0, 0, 131, 0.09, 0.11],
};
