import type { Palette } from '../../../theme/index.ts';
import { colorOf, hslOf } from './hsl.ts';

/** The set that the given colour becomes: the first workspace, which is most of what one sees. */
export const BASE_SET = 2;

/** Below this lightness a colour asks for a dark desktop. */
const DARK_BELOW = 30;

// For sets 2 to 8: how far the hue turns, the share of the saturation, and the lightness in a light and a dark palette.
const RECIPE = [
  [0, 0.25, 65, 30],
  [0, 1, 50, 20],
  [0, 0.6, 94, 11],
  [-15, 0.5, 79, 25],
  [20, 0.85, 68, 30],
  [70, 0.6, 60, 22],
  [0, 0.6, 72, 27],
] as const;

const AMBER = '#eda85e';
const TEAL = '#2b7a8c';

/** Eight colours that go with one. The active frame is cool among warm colours, and otherwise warm. */
export function derivePalette(base: string): Palette {
  const [hue, saturation, lightness] = hslOf(base);
  const calm = Math.min(saturation, 45);
  const isWarm = saturation > 10 && (hue < 65 || hue > 335);
  const others = RECIPE.map(([turn, share, light, dark]) =>
    colorOf([(hue + turn + 360) % 360, calm * share, lightness < DARK_BELOW ? dark : light]),
  );
  return [isWarm ? TEAL : AMBER, ...others].with(BASE_SET, base);
}
