import { motifColors, readableText } from './motif.ts';
import type { Palette } from './palettes.ts';

/** The CSS variables of a palette: six for each colour set, from `--cde-1-face` to `--cde-8-select-text`. */
export function paletteTokens(palette: Palette, classicText: boolean): Record<string, string> {
  return Object.fromEntries(
    palette.flatMap((face, index) => {
      const { foreground, topShadow, bottomShadow, select } = motifColors(face);
      const shades = {
        face,
        text: classicText ? foreground : readableText(face),
        top: topShadow,
        bottom: bottomShadow,
        select,
        'select-text': classicText ? foreground : readableText(select),
      };
      return Object.entries(shades).map(([name, color]) => [`--cde-${index + 1}-${name}`, color]);
    }),
  );
}
