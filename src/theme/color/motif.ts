export type Channels = readonly [red: number, green: number, blue: number];

export interface MotifColors {
  foreground: string;
  topShadow: string;
  bottomShadow: string;
  select: string;
}

// Motif computes in 16 bits and rounds down at every step; doing the same gives its exact shades.
const FULL = 0xffff;
const DARK_BELOW = 13_100;
const LIGHT_ABOVE = 60_915;
const BLACK_TEXT_ABOVE = 45_850;

const BLACK = '#000000';
const WHITE = '#ffffff';

/** The shades that Motif derives from a `#rrggbb` background, with Motif's own choice of text colour. */
export function motifColors(background: string): MotifColors {
  const channels = channelsOf(background).map((channel) => channel * 257);
  const [red = 0, green = 0, blue = 0] = channels;
  const intensity = Math.floor((red + green + blue) / 3);
  const luminosity = Math.floor((30 * red + 59 * green + 11 * blue) / 100);
  const brightness = Math.floor((75 * intensity + 25 * luminosity) / 100);

  const shade = (change: (channel: number) => number): string =>
    toHex(channels.map((channel) => change(channel) >> 8));
  const lighten = (percent: number): string =>
    shade((channel) => channel + Math.floor((percent * (FULL - channel)) / 100));
  const darken = (percent: number): string =>
    shade((channel) => channel - Math.floor((percent * channel) / 100));

  const foreground = brightness > BLACK_TEXT_ABOVE ? BLACK : WHITE;
  if (brightness < DARK_BELOW) {
    return { foreground, topShadow: lighten(50), bottomShadow: lighten(30), select: lighten(15) };
  }
  if (brightness > LIGHT_ABOVE) {
    return { foreground, topShadow: darken(20), bottomShadow: darken(40), select: darken(15) };
  }
  return {
    foreground,
    topShadow: lighten(50 + Math.floor((10 * brightness) / FULL)),
    bottomShadow: darken(60 - Math.floor((20 * brightness) / FULL)),
    select: darken(15),
  };
}

/** Whichever of black and white contrasts more with the background. */
export function readableText(background: string): string {
  return contrast(background, BLACK) >= contrast(background, WHITE) ? BLACK : WHITE;
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(a: string, b: string): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function channelsOf(color: string): Channels {
  if (!/^#[\da-f]{6}$/i.test(color)) throw new RangeError(`Not a #rrggbb colour: ${color}`);
  const value = Number.parseInt(color.slice(1), 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

export function toHex(channels: readonly number[]): string {
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function luminance(color: string): number {
  const [red, green, blue] = channelsOf(color);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

function linear(channel: number): number {
  const share = channel / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
}
