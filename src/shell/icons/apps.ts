import type { ReactElement } from 'react';
import {
  block,
  BLUES,
  box,
  disc,
  dither,
  fill,
  GREENS,
  GREYS,
  line,
  REDS,
  SANDS,
  solid,
  YELLOWS,
  type Layer,
  type Shades,
} from './drawing.ts';
import { icon } from './Icon.tsx';

/** Colour swatches, a letter and a mouse. */
export const styleManagerIcon: ReactElement = icon(
  48,
  block(GREYS, 3, 4, 36, 33),
  block(REDS, 6, 7, 7, 6),
  block(YELLOWS, 6, 14, 7, 6),
  block(GREENS, 6, 21, 7, 6),
  block(BLUES, 6, 28, 7, 6),
  solid('white', box(17, 7, 19, 27)),
  dither('ice', 'M36 14v20H17z'),
  fill('navy', 'M19 9h15v5h-1l-2-3h-3v12l3 1v1h-9v-1l3-1V11h-3l-2 3h-1z'),
  solid('grey', 'M33 26h9l2 2v11q0 6-6.5 6T31 39V28z'),
  fill('white', 'M33 26h9v12q0 5-5.5 5T31 38V28z'),
  dither('light', 'M42 34v5q-1 5-9 4 6-2 6-9z'),
  line('slate', 'M31 33h12M35 26v7M39 26v7'),
);

/** An open drawer with a ruler, a calculator and a pencil in it. */
export const applicationManagerIcon: ReactElement = icon(
  48,
  solid('light', 'M10 19h28l6 9H4z'),
  fill('dark', 'M11 21h26l4 7H7z'),
  dither('black', 'M11 21h26l4 7H7z'),
  solid('sand', 'M5 8l7-2 6 22h-8z'),
  line('cream', 'M5 8l5 19'),
  line('brown', 'M10 10h2M10 13h3M12 16h2M12 19h3M13 22h2M13 25h3'),
  block(BLUES, 18, 4, 14, 25),
  solid('lime', box(21, 7, 8, 3)),
  fill('white', ...[13, 17, 21, 25].flatMap((y) => [20, 24, 28].map((x) => box(x, y, 2)))),
  fill('red', box(28, 13, 2)),
  solid('yellow', 'M43 3l1 8-6 17h-6l7-19z'),
  fill('gold', 'M42 10l2 1-6 17h-2z'),
  fill('cream', 'M43 3l1 8-5-2z'),
  fill('black', 'M43 2l1 5-3-1z'),
  block(GREYS, 4, 28, 40, 16),
  dither('grey', 'M43 31v12H22z'),
  block(SANDS, 18, 31, 12, 3),
  solid('white', 'M15 37h2v2h14v-2h2v4H15z'),
  line('grey', 'M16 40h16v-3'),
);

/** Three books and a question mark. */
export const helpIcon: ReactElement = icon(
  48,
  block(REDS, 3, 8, 8, 35),
  block(GREENS, 12, 4, 9, 39),
  block(BLUES, 22, 10, 9, 33),
  dither('maroon', box(8, 9, 2, 33)),
  dither('pine', box(18, 5, 2, 37)),
  dither('navy', box(28, 11, 2, 31)),
  line('yellow', 'M3 11h7M3 13h7M3 39h7M12 7h8M12 37h8M12 39h8M22 13h8M22 39h8'),
  fill('cream', box(5, 18, 4, 9), box(14, 12, 5, 7)),
  line('brown', 'M15 14h2M15 16h2M6 20v4'),
  solid('gold', 'M25 22c0-13 20-13 20-1 0 7-7 6-7 13h-6c0-9 7-9 7-13 0-5-8-5-8 1z', box(32, 38, 6)),
  fill('yellow', 'M25 21c0-12 19-12 19 0 0 5-7 5-7 12h-5c0-8 7-8 7-12 0-7-9-6-9 0z', box(32, 38, 5)),
  line('cream', 'M25 20q1-7 9-8M32 41v-3h3'),
);

/** A cup. */
export const scoresIcon: ReactElement = icon(
  48,
  solid('gold', 'M4 8h40v6q0 10-13 12v-3q10-2 10-9v-3H7v3q0 7 10 9v3Q4 24 4 14z'),
  line('cream', 'M5 17 4 14V8h8'),
  solid('gold', 'M12 5h24v10q0 10-9 13v4l5 3v1H16v-1l5-3v-4q-9-3-9-13z'),
  dither('yellow', 'M12 5h21v10q0 10-7 12h-5q-9-2-9-12z'),
  fill('yellow', 'M12 5h17v10q0 9-5 12v5l1 3h-9l5-3v-4q-9-3-9-13z'),
  fill('white', 'M15 8h2v8q0 5 3 9-5-3-5-9z'),
  block(YELLOWS, 11, 3, 26, 3),
  fill('maroon', 'M24.5 10l1.7 4H31l-3.7 3 1.4 4.6-4.2-2.8-4.2 2.8 1.4-4.6-3.7-3h4.8z'),
  block(['tan', 'brown', 'dark'], 12, 37, 24, 8),
  fill('cream', box(18, 39, 12, 4)),
  line('gold', 'M18 42h11v-3'),
);

const ACTIVE: Shades = ['cream', 'orange', 'brown'];

function motifWindow(frame: Shades, x: number, y: number, width: number, height: number): Layer[] {
  return [
    ...block(frame, x, y, width, height),
    fill('white', box(x + 2, y + 7, width - 4, height - 9)),
    line(
      frame[2],
      `M${x + 2} ${y + height - 3}V${y + 6}h${width - 5}M${x + 6} ${y + 1}v5M${x + width - 7} ${y + 1}v5`,
    ),
    fill(frame[2], box(x + 2, y + 3, 3, 1), box(x + width - 5, y + 2, 3)),
  ];
}

/** A window, for an app that brings no icon. */
export const defaultIcon: ReactElement = icon(
  48,
  motifWindow(ACTIVE, 4, 7, 39, 33),
  fill('teal', box(7, 14, 34, 5)),
  line('white', 'M9 16h3M15 16h4M35 16h3'),
  solid('sky', disc(15, 28, 4)),
  dither('blue', disc(15, 28, 4)),
  line('slate', 'M24 24h13M24 27h10M24 30h13M24 33h7'),
);

export const windowsIcon: ReactElement = icon(
  48,
  motifWindow(GREYS, 3, 4, 27, 22),
  fill('navy', box(6, 11, 22, 13)),
  motifWindow(GREYS, 10, 13, 27, 22),
  fill('teal', box(13, 20, 22, 13)),
  motifWindow(ACTIVE, 17, 22, 27, 22),
  line('slate', 'M23 32h15M23 35h11M23 38h14'),
);
