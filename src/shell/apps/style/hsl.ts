import { channelsOf, toHex } from '../../../theme/color/motif.ts';

/** Degrees, and two percentages. */
export type Hsl = readonly [hue: number, saturation: number, lightness: number];

export function hslOf(color: string): Hsl {
  const [red, green, blue] = channelsOf(color);
  const most = Math.max(red, green, blue);
  const least = Math.min(red, green, blue);
  const range = most - least;
  const lightness = (most + least) / 5.1;
  if (range === 0) return [0, 0, lightness];
  const sixths = [(green - blue) / range + 6, (blue - red) / range + 2, (red - green) / range + 4];
  const hue = (sixths[[red, green, blue].indexOf(most)]! * 60) % 360;
  return [hue, (100 * range) / (255 - Math.abs(most + least - 255)), lightness];
}

export function colorOf([hue, saturation, lightness]: Hsl): string {
  const reach = (saturation / 100) * Math.min(lightness, 100 - lightness);
  const channel = (offset: number): number => {
    const twelfth = (offset + hue / 30) % 12;
    const percent = lightness - reach * Math.max(-1, Math.min(twelfth - 3, 9 - twelfth, 1));
    return Math.round((percent * 255) / 100);
  };
  return toHex([channel(0), channel(8), channel(4)]);
}
