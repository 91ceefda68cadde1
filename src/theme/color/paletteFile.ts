import { PALETTE_SIZE, type Palette } from './palettes.ts';

export const MAX_PALETTE_LENGTH = 64_000;

export type PaletteFault = 'too-large' | 'bad-color' | 'too-few' | 'too-many';

export class PaletteError extends Error {
  override readonly name = 'PaletteError';
  readonly code: PaletteFault;
  /** Counted from 1. */
  readonly line: number;

  constructor(code: PaletteFault, line: number) {
    super(`${code} in line ${line}`);
    this.code = code;
    this.line = line;
  }
}

/** Reads a CDE `.dp` file, or throws a `PaletteError` that names the line. */
export function parsePalette(text: string): Palette {
  if (text.length > MAX_PALETTE_LENGTH) throw new PaletteError('too-large', 1);
  const colors: string[] = [];
  let lastLine = 0;
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const entry = raw.trim().toLowerCase();
    // CDE stops at a comment. Before the last colour that could only make the file fail, so we read on.
    if (entry.startsWith('!') && colors.length === PALETTE_SIZE) break;
    if (!entry || entry.startsWith('!')) continue;
    lastLine = index + 1;
    const color = parseColor(entry);
    if (!color) throw new PaletteError('bad-color', lastLine);
    if (colors.push(color) > PALETTE_SIZE) throw new PaletteError('too-many', lastLine);
  }
  if (colors.length < PALETTE_SIZE) throw new PaletteError('too-few', lastLine + 1);
  return colors;
}

/** Writes a `.dp` file, with sixteen bits a channel as CDE does. */
export function formatPalette(palette: Palette): string {
  return palette.map((color) => `${color.toLowerCase().replace(/[\da-f]{2}/g, '$&$&')}\n`).join('');
}

function parseColor(entry: string): string | undefined {
  if (entry === 'black') return '#000000';
  if (entry === 'white') return '#ffffff';
  if (!/^#(?:[\da-f]{3}){1,4}$/.test(entry)) return undefined;
  const digits = (entry.length - 1) / 3;
  // X pads a short channel with zeros, unlike CSS: #f00 is #f00000.
  const channel = (index: number): string =>
    entry
      .slice(1 + index * digits, 1 + (index + 1) * digits)
      .padEnd(2, '0')
      .slice(0, 2);
  return `#${channel(0)}${channel(1)}${channel(2)}`;
}
