import type { SoundRecipe } from '../../engine/index.ts';

/** In hertz. The bricks of one flight climb this scale. */
const CHAIN_NOTES = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760];

export function breakSound(chain: number): string {
  return `break${Math.max(0, Math.min(chain, CHAIN_NOTES.length) - 1)}`;
}

export const sounds: Record<string, SoundRecipe> = {
  ...Object.fromEntries(CHAIN_NOTES.map((note, step) => [`break${step}`, [0.6, 0, note, 0, 0.015, 0.12, 1]])),
  return: [0.9, 0, 262, 0, 0.02, 0.08, 1],
  bounce: [0.45, 0, 175, 0, 0.005, 0.04, 1],
  crack: [0.5, 0, 932, 0, 0.005, 0.06, 2, 1, 0, 0, 0, 0, 0, 1],
  clang: [0.4, 0, 1397, 0, 0.005, 0.18, 0, 0.6],
  launch: [0.6, 0, 300, 0, 0.03, 0.08, 1, 1, 8],
  shot: [0.3, 0, 1200, 0, 0.02, 0.08, 2, 1, -14],
  power: [0.6, 0, 440, 0, 0.16, 0.12, 1, 1, 0, 0, 220, 0.04, 0.05],
  lightning: [0.6, 0, 140, 0, 0.06, 0.28, 4, 1, -1, 0, 0, 0, 0, 3],
  recall: [0.5, 0, 900, 0.02, 0.08, 0.15, 0, 1, -5],
  'ball-lost': [0.4, 0, 200, 0, 0.03, 0.1, 1, 1, -2],
  'life-lost': [0.8, 0, 90, 0, 0.1, 0.5, 4, 1, 0, 0, 0, 0, 0, 1.5],
  'level-done': [0.7, 0, 523, 0, 0.4, 0.35, 1, 1, 0, 0, 131, 0.08, 0.09],
  'game-over': [0.8, 0, 262, 0, 0.5, 0.5, 2, 1, 0, 0, -33, 0.17, 0.18],
};
