import cssColors from 'color-name';
import { toHex } from './motif.ts';

/** CSS took its colour names from X, but left these out or gave them other values. */
const X_ONLY = {
  gray: [190, 190, 190],
  green: [0, 255, 0],
  lightgoldenrod: [238, 221, 130],
  lightslateblue: [132, 112, 255],
  maroon: [176, 48, 96],
  navyblue: [0, 0, 128],
  purple: [160, 32, 240],
  violetred: [208, 32, 144],
};
const NAMED = new Map<string, readonly number[]>(Object.entries({ ...cssColors, ...X_ONLY }));

/** Reads a colour as X does, by hex digits or by name, and gives it as `#rrggbb`. */
export function parseXColor(text: string): string | undefined {
  const entry = text.toLowerCase();
  const channels = entry.startsWith('#') ? byDigits(entry.slice(1)) : byName(entry);
  return channels && toHex(channels);
}

function byDigits(digits: string): number[] | undefined {
  if (!/^(?:[\da-f]{3}){1,4}$/.test(digits)) return undefined;
  const width = digits.length / 3;
  // X pads a short channel with zeros, unlike CSS: #f00 is #f00000.
  return [0, width, 2 * width].map((start) =>
    parseInt(
      digits
        .slice(start, start + width)
        .padEnd(2, '0')
        .slice(0, 2),
      16,
    ),
  );
}

function byName(words: string): readonly number[] | undefined {
  const name = words.replaceAll(' ', '').replace('grey', 'gray');
  const percent = /^gray(100|[1-9]?\d)$/.exec(name)?.[1];
  return percent ? Array<number>(3).fill(Math.round(Number(percent) * 2.55)) : NAMED.get(name);
}
