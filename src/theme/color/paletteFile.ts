import { PALETTE_SIZE, type Palette } from './palettes.ts';
import { parseXColor } from './xColor.ts';

export const MAX_PALETTE_LENGTH = 64_000;

export type PaletteFault = 'too-large' | 'bad-color' | 'not-utf-8' | 'too-few' | 'too-many';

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
    const entry = raw.trim();
    // CDE stops at a comment. Before the last colour that could only make the file fail, so we read on.
    if (entry.startsWith('!') && colors.length === PALETTE_SIZE) break;
    if (!entry || entry.startsWith('!')) continue;
    lastLine = index + 1;
    const color = parseXColor(entry);
    if (!color) throw new PaletteError(entry.includes('\uFFFD') ? 'not-utf-8' : 'bad-color', lastLine);
    if (colors.push(color) > PALETTE_SIZE) throw new PaletteError('too-many', lastLine);
  }
  if (colors.length < PALETTE_SIZE) throw new PaletteError('too-few', lastLine + 1);
  return colors;
}

/** Writes a `.dp` file, with sixteen bits a channel as CDE does. */
export function formatPalette(palette: Palette): string {
  return palette.map((color) => `${color.toLowerCase().replace(/[\da-f]{2}/g, '$&$&')}\n`).join('');
}
