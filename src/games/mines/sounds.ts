import type { SoundRecipe } from '../../engine/index.ts';

export const sounds: Record<string, SoundRecipe> = {
  open: [0.15, 0, 520, 0, 0.005, 0.02, 1],
  flag: [0.25, 0, 780, 0, 0.01, 0.05, 1, 1, 8],
  exploded: [0.7, 0, 70, 0.005, 0.03, 0.3, 4, 1.5, -0.5, 0, 0, 0, 0, 1.2],
  cleared: [0.4, 0, 523, 0.01, 0.25, 0.35, 1, 1, 0, 0, 262, 0.09, 0.09],
};
