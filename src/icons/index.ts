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
} from '../shell/icons/drawing.ts';
import { icon } from '../shell/icons/Icon.tsx';

/** A corner of the field, and a mine. */
export const minesIcon: ReactElement = icon(
  48,
  solid('silver', box(3, 3, 31)),
  block(GREYS, 3, 3, 15),
  block(GREYS, 3, 19, 15),
  line('grey', 'M19 18h14'),
  fill('blue', 'M26 6h2v7h2v2h-7v-2h2V9h-2z'),
  fill('red', 'M8 5l8 3.5L8 12z'),
  fill('black', 'M7 5h1v10h3v1H5v-1h2z'),
  solid('grey', box(29, 16, 2, 30), box(15, 30, 30, 2), 'M19 21l1-1 21 21-1 1zM40 20l1 1-21 21-1-1z'),
  solid('black', disc(30, 31, 11)),
  dither('dark', disc(30, 31, 10.5)),
  fill('dark', disc(28.5, 29.5, 8.5)),
  dither('grey', disc(27, 28, 6)),
  fill('grey', disc(26, 27, 3.6)),
  fill('white', disc(25.5, 26.5, 2)),
  line('slate', 'M39 33q-1 6-7 7'),
);

/** The ace of hearts in front of a card that lies face down. */
export const solitaireIcon: ReactElement = icon(
  48,
  solid('white', 'M2 10l23-7 10 33-23 7z'),
  fill('navy', 'M4.5 11.3l19.2-5.8 8.8 29.2-19.2 5.8z'),
  dither('sky', 'M6.4 12.3l16.3-4.9 7.9 26.3-16.3 4.9z'),
  solid('light', 'M19 9h24l1 1v34l-1 1H19l-1-1V10z'),
  fill('white', 'M19 9h24v35H18V10z'),
  line('red', 'M20 17v-5M24 17v-5M21 11h2M20 14h4'),
  fill('maroon', 'M31 39l-7.5-8.5c-5-7 4-12 7.5-5.5 3.5-6.5 12.5-1.5 7.5 5.5z'),
  fill('red', 'M30.5 37.5l-7-7c-5-7 4-12 7.5-5.5 3-6.5 11-2 6.5 4.5z'),
  line('pink', 'M24 27v-2l1-1h1'),
  fill('red', 'M39.5 17l-3-4q1-3 3-.5 2-2.5 3 .5z'),
);

/** A rally on a monitor. */
export const paddleIcon: ReactElement = icon(
  48,
  monitor('navy'),
  dither('blue', 'M7 8h14L7 16z'),
  fill('sky', ...[9, 14, 19, 24].map((y) => box(23, y + 1, 2, 3))),
  fill('lime', box(9, 18, 3, 10)),
  fill('yellow', box(36, 10, 3, 10)),
  fill('white', box(28, 17, 4)),
);

/** A wall with a gap, the ball that made it, and the bat. */
export const bricksIcon: ReactElement = icon(
  48,
  [3, 17, 31].flatMap((x) => block(REDS, x, 4, 13, 6)),
  block(YELLOWS, 3, 11, 6, 6),
  block(YELLOWS, 10, 11, 13, 6),
  block(YELLOWS, 38, 11, 6, 6),
  block(GREENS, 3, 18, 13, 6),
  solid('yellow', box(27, 13, 2), box(33, 14, 2)),
  block(GREENS, 38, 18, 6, 6),
  dither('white', 'M16 38l8-14 6 4z'),
  ball(['white', 'silver', 'grey'], 28, 25, 4.5),
  block(GREYS, 6, 39, 26, 5),
  block(BLUES, 11, 39, 16, 5),
);

/** A diver's helmet and a pearl. */
export const diverIcon: ReactElement = icon(
  48,
  block(YELLOWS, 18, 4, 6, 4),
  solid('gold', 'M12 32h18q8 3 9 11H3q1-8 9-11z'),
  fill('yellow', 'M12 32h8q-8 3-9 10H3q1-7 9-10z'),
  dither('brown', 'M24 32h6q8 3 9 11H28q0-7-4-11z'),
  fill('brown', box(7, 39, 2), box(14, 40, 2), box(21, 40, 2)),
  block(YELLOWS, 3, 16, 36, 10),
  solid('gold', disc(21, 21, 14.5)),
  dither('brown', disc(21, 21, 14.5)),
  fill('gold', disc(20, 20, 13)),
  dither('yellow', disc(19, 19, 11.6)),
  line('cream', 'M8 17q2-8 10-9'),
  solid('yellow', disc(21, 22, 9.5)),
  solid('blue', disc(21, 22, 6.5)),
  dither('sky', disc(20, 21, 5)),
  line('white', 'M16 21q0-3 4-4'),
  fill('blue', disc(39, 11, 4), disc(44, 4, 3)),
  fill('ice', disc(39, 11, 3), disc(44, 4, 2)),
  fill('white', box(37, 9, 2), box(43, 3, 1)),
  ball(['white', 'ice', 'sky'], 39, 39, 5.5),
  dither('white', disc(38, 38, 4)),
);

/** The fox, in a leap from a ledge. */
export const jumpIcon: ReactElement = icon(
  48,
  solid('brown', box(2, 39, 18, 6), box(35, 39, 10, 6)),
  dither('tan', box(2, 41, 13, 4), box(35, 41, 7, 4)),
  fill('green', 'M2 39h18v2l-3 2-3-2-3 2-3-2-3 2-3-2zM35 39h10v2l-3 2-3-2-4 2z'),
  line('lime', 'M2 39h17M35 39h9'),
  ball(YELLOWS, 14, 7, 4.5),
  line('gold', 'M14 5v4'),
  solid('orange', 'M19 29Q3 30 2 15q13 0 18 10z'),
  fill('white', 'M2 15q4 0 8 2l-3 1 1 3-4 1z'),
  solid('brown', 'M18 29l4 3-7 4h-4v-2l4-1zM29 28l7 2v4h3v2h-6v-4l-6-1z'),
  solid('orange', 'M17 28q2-7 10-8l7 3 5 1v3h-6q-3 6-11 6z'),
  fill('white', 'M32 24q2 7-9 9 6-3 6-9z'),
  fill('brown', box(37, 24, 3)),
  solid('teal', 'M25 19l10 2-1 3-9-2-5 1-1-4z'),
  solid('orange', 'M24 13l1-11 6 5h3l5-5 1 10 6 2q-1 7-13 7-8-1-9-8z'),
  fill('brown', 'M26 9V5l3 3zM38 5v4l-2-1z'),
  fill('white', 'M24 14l6 2h8l7-1q-2 6-12 6-7-1-9-7z'),
  fill('black', box(44, 13, 2), box(32, 11, 2, 3), box(37, 11, 2, 3)),
  line('slate', 'M36 18h4'),
);

/** A tank on a dune, under the sun. */
export const sandsIcon: ReactElement = icon(
  48,
  solid('gold', disc(10, 9, 6.5)),
  fill('yellow', disc(9.4, 8.4, 5.6)),
  dither('cream', disc(9, 8, 3.5)),
  solid('sand', 'M2 31q8-12 18-8 13-10 26 3v18H2z'),
  fill('tan', 'M31 19q8 0 15 7v18H22q18-12 9-25z'),
  dither('tan', box(2, 39, 44, 5)),
  solid('light', 'M25 21l16-8 1 2-16 8z', 'M39 12l4-2 2 4-4 2z'),
  solid('blue', 'M12 26l2-7h10l4 7z'),
  line('sky', 'M12 25l2-6h9'),
  solid('blue', 'M5 32l3-5h24l4 5z'),
  line('sky', 'M6 30l2-3h23'),
  dither('navy', 'M22 20h3l3 6h-6zM24 28h9l3 4H22z'),
  solid('dark', 'M8 33h25a3.5 3.5 0 0 1 0 7H8a3.5 3.5 0 0 1 0-7z'),
  fill('light', ...[8.5, 14.5, 20.5, 26.5, 32.5].map((x) => disc(x, 36.5, 2.3))),
  solid('teal', 'M40 43l-1-7 3-5 3 5-1 7z'),
  fill('ice', 'M40 43l-1-7 3-5v12z'),
);
