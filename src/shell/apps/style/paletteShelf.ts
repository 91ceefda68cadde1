import { same } from '../../../engine/core/index.ts';
import { isPaletteName, palettes, type Palette, type Theme } from '../../../theme/index.ts';
import { MAX_CUSTOM_PALETTES, MAX_NAME_LENGTH } from '../../style.ts';

export interface NamedPalette {
  name: string;
  colors: Palette;
}

/** The player's own palettes, and the key of the chosen one: a built-in palette's name, or `ownKey(name)`. */
export interface Shelf {
  own: readonly NamedPalette[];
  chosen: string;
}

export function ownKey(name: string): string {
  return `own/${name}`;
}

/** Colours that are in use but on no shelf, such as a host's, are put on it as `spareName`. */
export function shelfOf(theme: Theme, own: readonly NamedPalette[], spareName: string): Shelf {
  if (typeof theme === 'string') return { own, chosen: theme };
  const builtIn = Object.entries(palettes).find(([, colors]) => colors === theme);
  if (builtIn) return { own, chosen: builtIn[0] };
  const match = own.find(({ colors }) => colors.join() === theme.join());
  return match ? { own, chosen: ownKey(match.name) } : withPalette({ own, chosen: '' }, spareName, theme);
}

export function chosenOwn({ own, chosen }: Shelf): NamedPalette | undefined {
  return own.find(({ name }) => ownKey(name) === chosen);
}

export function themeOf(shelf: Shelf): Theme {
  return chosenOwn(shelf)?.colors ?? (isPaletteName(shelf.chosen) ? shelf.chosen : 'default');
}

export function colorsOf(shelf: Shelf): Palette {
  const theme = themeOf(shelf);
  return typeof theme === 'string' ? palettes[theme] : theme;
}

/** Adds a palette and chooses it. A name that is taken gets a number, unless its colours are the same. */
export function withPalette({ own }: Shelf, wanted: string, colors: Palette): Shelf {
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : ` ${number}`;
    const name = wanted.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
    const namesake = own.find((palette) => palette.name === name);
    if (!namesake) return { own: [...own, { name, colors }], chosen: ownKey(name) };
    if (namesake.colors.join() === colors.join()) return { own, chosen: ownKey(name) };
  }
}

/** Changes one colour of the chosen palette. A built-in one stays as it is, and its copy gets `copyName`. */
export function withColor(shelf: Shelf, set: number, color: string, copyName: string): Shelf {
  const colors = colorsOf(shelf).with(set, color);
  const edited = chosenOwn(shelf);
  if (!edited) return withPalette(shelf, copyName, colors);
  return {
    ...shelf,
    own: shelf.own.map((palette) => (palette === edited ? { ...edited, colors } : palette)),
  };
}

export function withoutChosen(shelf: Shelf): Shelf {
  const removed = chosenOwn(shelf);
  return removed ? { own: shelf.own.filter((palette) => palette !== removed), chosen: 'default' } : shelf;
}

/** Applies to the `stored` palettes only what was edited since `before`. Where two tabs differ, both versions stay. */
export function mergedPalettes(
  before: readonly NamedPalette[],
  edited: readonly NamedPalette[],
  stored: readonly NamedPalette[],
): readonly NamedPalette[] {
  const wasSeen = (palette: NamedPalette): boolean => before.some((other) => same(other, palette));
  let own: Shelf['own'] = stored.flatMap((palette) =>
    wasSeen(palette) ? edited.filter(({ name }) => name === palette.name) : [palette],
  );
  for (const { name, colors } of edited.filter((palette) => !wasSeen(palette))) {
    ({ own } = withPalette({ own, chosen: '' }, name, colors));
  }
  return own.slice(0, MAX_CUSTOM_PALETTES);
}
