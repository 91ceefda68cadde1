/** A repeating picture, given as the lightness of each pixel. */
export interface Tile {
  width: number;
  height: number;
  /** 0 is the workspace's own colour; whole numbers are lighter and darker tones, and the rest is dithered. */
  toneAt(x: number, y: number): number;
}

const MAX_TONE = 4;

// Bayer's order of the pixels in a 4 × 4 square, which spreads each half tone evenly.
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** One SVG path for each tone but 0, made of the runs of pixels in that tone. */
export function traceTile(tile: Tile): Map<number, string> {
  const paths = new Map<number, string>();
  for (let y = 0; y < tile.height; y++) {
    let start = 0;
    let tone = ditheredTone(tile, 0, y);
    for (let x = 1; x <= tile.width; x++) {
      const next = x < tile.width ? ditheredTone(tile, x, y) : Number.NaN;
      if (next === tone) continue;
      if (tone !== 0) paths.set(tone, `${paths.get(tone) ?? ''}M${start} ${y}H${x}v1H${start}z`);
      start = x;
      tone = next;
    }
  }
  return paths;
}

function ditheredTone(tile: Tile, x: number, y: number): number {
  const threshold = (DITHER[(y % 4) * 4 + (x % 4)]! + 0.5) / DITHER.length;
  return Math.max(-MAX_TONE, Math.min(MAX_TONE, Math.floor(tile.toneAt(x, y) + threshold)));
}
