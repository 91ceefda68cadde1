/** From light to dark. */
export type Ramp = readonly [light: string, face: string, dark: string];

/** By the digit in a level file. */
export const BRICK_RAMPS: readonly Ramp[] = [
  ['#ffffff', '#eeeadc', '#b0a998'],
  ['#ff9384', '#e5403a', '#96222c'],
  ['#ffc587', '#f58a2c', '#ad511b'],
  ['#fffabd', '#fbe04a', '#bf9c22'],
  ['#aeeb8c', '#54b948', '#2a7637'],
  ['#b0f5ee', '#3cc6cb', '#1e7f92'],
  ['#94bcff', '#3b74e0', '#234598'],
  ['#cfa8ff', '#9257d9', '#573294'],
  ['#ffd0e4', '#f58bb8', '#b24f82'],
  ['#d1a074', '#9a6440', '#5e3a27'],
];

export const STEEL: Ramp = ['#e8eef7', '#98a3b8', '#535c75'];
export const BRASS: Ramp = ['#ffe9a0', '#c8921e', '#6f4810'];

export const POWER_RAMPS = {
  wide: BRICK_RAMPS[6]!,
  slow: BRICK_RAMPS[5]!,
  catch: BRICK_RAMPS[4]!,
  laser: BRICK_RAMPS[1]!,
  fire: BRICK_RAMPS[2]!,
  multi: BRICK_RAMPS[7]!,
  life: BRICK_RAMPS[8]!,
} as const;

export const INK = '#0c0e1c';
