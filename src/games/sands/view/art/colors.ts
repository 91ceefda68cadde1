import { clamp, lerp } from '../../../../engine/index.ts';

export const INK = '#211823';
export const NIGHT = '#17121c';
export const HOUSE_COLORS = ['#3d86e0', '#d8412f'] as const;
export const CRYSTAL = '#b565f2';
export const SIGNALS = {
  good: '#62f26a',
  fair: '#ffd43b',
  bad: '#ff4a3a',
  plain: '#ffffff',
  cursor: '#5ef2ff',
};

export type Rgb = readonly [number, number, number];

const SUNLIGHT: Rgb = [255, 250, 226];
const SHADE: Rgb = [34, 22, 48];

export function toRgb(color: string): Rgb {
  const value = Number.parseInt(color.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** From -1, in deep shade, to 1, in full sun. */
export function lit(color: string, light: number): Rgb {
  const towards = light > 0 ? SUNLIGHT : SHADE;
  const [red, green, blue] = toRgb(color).map((value, index) =>
    Math.round(lerp(value, towards[index]!, clamp(Math.abs(light), 0, 1))),
  );
  return [red!, green!, blue!];
}

export function litStyle(color: string, light: number): string {
  return `rgb(${lit(color, light).join()})`;
}

/** One pixel of an `ImageData` that is read as 32-bit numbers. */
export function toPixel(rgb: Rgb, alpha: number = 255): number {
  return new Uint32Array(Uint8Array.of(...rgb, alpha).buffer)[0]!;
}

/** A picture whose pixels can be written as single numbers. */
export function createRaster(width: number, height: number): { image: ImageData; pixels: Uint32Array } {
  const image = new ImageData(width, height);
  return { image, pixels: new Uint32Array(image.data.buffer) };
}
