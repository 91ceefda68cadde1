/** CDE's icon greys, and a few hues, each with a darker shade. */
const inks = {
  white: '#fff',
  silver: '#dedede',
  light: '#bdbdbd',
  grey: '#949494',
  slate: '#636363',
  dark: '#424242',
  black: '#101010',
  pink: '#ff9c8c',
  red: '#de3131',
  maroon: '#8c1821',
  orange: '#f78429',
  cream: '#fff7bd',
  yellow: '#ffd631',
  gold: '#d69418',
  sand: '#efce8c',
  tan: '#c69452',
  brown: '#7b4a21',
  lime: '#94e763',
  green: '#31a542',
  pine: '#185a39',
  ice: '#b5efff',
  sky: '#5aade7',
  blue: '#295ace',
  navy: '#18296b',
  teal: '#399ca5',
};

export type Ink = keyof typeof inks;

/** One path of an icon. Later layers cover earlier ones. */
export interface Layer {
  kind: 'solid' | 'fill' | 'dither' | 'line';
  color: string;
  path: string;
}

export const OUTLINE = inks.black;

function painter(kind: Layer['kind']): (ink: Ink, ...paths: string[]) => Layer {
  return (ink, ...paths) => ({ kind, color: inks[ink], path: paths.join('') });
}

/** A shape with a black outline around it. */
export const solid = painter('solid');
export const fill = painter('fill');
/** Inks every other pixel, which is how sixteen-colour icons made their half tones. */
export const dither = painter('dither');
/** A line one pixel wide, whose coordinates name pixels and not the corners between them. */
export const line = painter('line');

export function box(x: number, y: number, width: number, height: number = width): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function disc(x: number, y: number, radius: number, height: number = radius): string {
  return `M${x - radius} ${y}a${radius} ${height} 0 0 1 ${2 * radius} 0a${radius} ${height} 0 0 1 ${-2 * radius} 0z`;
}

export type Shades = readonly [light: Ink, face: Ink, shade: Ink];

export const GREYS: Shades = ['white', 'light', 'slate'];
export const REDS: Shades = ['pink', 'red', 'maroon'];
export const YELLOWS: Shades = ['cream', 'yellow', 'gold'];
export const GREENS: Shades = ['lime', 'green', 'pine'];
export const BLUES: Shades = ['sky', 'blue', 'navy'];
export const SANDS: Shades = ['cream', 'sand', 'tan'];

/** An outlined block that is lit from the top left. */
export function block(shades: Shades, x: number, y: number, width: number, height: number = width): Layer[] {
  const [light, face, shade] = shades;
  return [
    solid(shade, box(x, y, width, height)),
    fill(light, box(x, y, width - 1, height - 1)),
    fill(face, box(x + 1, y + 1, width - 2, height - 2)),
  ];
}

/** An outlined ball that is lit from the top left. */
export function ball([light, face, shade]: Shades, x: number, y: number, radius: number): Layer[] {
  const lit = (share: number): string => {
    const shift = radius * (1 - share) * 0.55;
    return disc(x - shift, y - shift, radius * share);
  };
  return [solid(shade, disc(x, y, radius)), fill(face, lit(0.8)), fill(light, lit(0.32))];
}

/** Fills a whole icon. Its screen is 34 × 23 pixels from 7, 8. */
export function monitor(screen: Ink): Layer[] {
  return [
    solid('slate', box(18, 37, 12, 4)),
    ...block(GREYS, 11, 41, 26, 4),
    ...block(GREYS, 3, 4, 42, 33),
    line('white', 'M6 32h36V7'),
    solid(screen, box(7, 8, 34, 23)),
    fill('green', box(38, 34, 3, 1)),
    line('slate', 'M7 34h6'),
  ];
}
