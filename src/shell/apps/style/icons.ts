import type { ReactElement } from 'react';
import {
  ball,
  block,
  BLUES,
  box,
  disc,
  dither,
  fill,
  GREENS,
  GREYS,
  line,
  monitor,
  REDS,
  solid,
  YELLOWS,
} from '../../icons/drawing.ts';
import { icon } from '../../icons/Icon.tsx';

/** A painter's palette and brush. */
export const colorIcon: ReactElement = icon(
  48,
  solid('tan', 'M3 26C3 4 44 2 44 22c0 9-11 4-12 10s3 11-9 11C11 43 3 36 3 26z'),
  fill('sand', 'M3 25C4 4 42 3 42 21c0 8-11 3-12 10s3 10-8 10C11 41 3 35 3 25z'),
  ball(REDS, 11, 23, 3.5),
  ball(YELLOWS, 18, 15, 3.5),
  ball(GREENS, 28, 13, 3.5),
  ball(BLUES, 13, 33, 3.5),
  solid('brown', disc(23, 35, 2.5)),
  solid('red', 'M30 28l3-2 12 17-2 2z'),
  solid('silver', 'M27 24l3-2 3 4-3 2z'),
  solid('blue', 'M27 24q-4-1-3-5 5-1 6 3z'),
);

export const fontIcon: ReactElement = icon(
  48,
  block(['white', 'white', 'light'], 4, 5, 39, 38),
  dither('ice', 'M42 16v26H16z'),
  fill('navy', 'M7 9h23v7h-1q-1-5-5-5h-3v20l4 1v1H12v-1l4-1V11h-3q-4 0-5 5H7z'),
  fill('red', 'M26 23h15l-1 4h-1v-2h-4l-3 12 2 1v1h-8v-1l2-1 2-12h-3l-3 2z'),
);

/** A monitor that shows a landscape. */
export const backdropIcon: ReactElement = icon(
  48,
  monitor('sky'),
  dither('blue', box(7, 8, 34, 6)),
  dither('ice', box(7, 19, 34, 8)),
  fill('yellow', disc(33, 16, 4)),
  fill('pine', 'M7 26l10-10 12 12 6-5 6 4v4H7z'),
  fill('green', 'M7 26l10-10-2 9 4 6H7z'),
  fill('white', 'M14 19l3-3 4 4-4-1z'),
);

/** A globe. */
export const languageIcon: ReactElement = icon(
  48,
  block(YELLOWS, 14, 42, 20, 3),
  solid('gold', 'M36 4a21 21 0 0 1-10 35v2h-4v-2q-8 0-13-5l2-2A18 18 0 0 0 34 6z'),
  solid('blue', disc(22, 19, 15)),
  dither('sky', disc(19, 16, 11)),
  fill('green', 'M9 12l6-6 6 1-1 4-4 3 1 3 4 2 1 4-4 8-2-1-1-8-4-4zM26 6l6 3 4 7v7l-4 5-2-7-5-2v-4l4-2-4-3z'),
  dither('navy', 'M35 12a15 15 0 0 1-20 20q19 0 20-20z'),
);

/** A loudspeaker. */
export const soundIcon: ReactElement = icon(
  48,
  block(GREYS, 4, 17, 8, 14),
  solid('light', 'M13 17 25 6v36L13 31z'),
  fill('white', 'M13 17 25 6v10l-12 5z'),
  dither('slate', 'M13 27l12 4v11L13 31z'),
  solid('slate', disc(26, 24, 2.5, 18)),
  solid('yellow', 'M32 18q4 6 0 12l2 1q5-7 0-14zM37 12q8 12 0 24l2 1q9-13 0-26z'),
  line('grey', 'M25 12v22'),
);
