import type { ReactElement } from 'react';
import { block, box, disc, dither, fill, line, REDS, SANDS, solid, type Layer } from './drawing.ts';
import { icon } from './Icon.tsx';

const folder: Layer[] = [
  solid('tan', 'M3 10l3-4h12l3 4h20v28H3z'),
  line('sand', 'M3 10l3-4h11'),
  solid('white', box(6, 12, 32, 6)),
  ...block(SANDS, 3, 15, 40, 25),
  dither('tan', 'M42 22v17H16z'),
];

/** A folder and two dice. */
export const gamesIcon: ReactElement = icon(
  48,
  folder,
  block(REDS, 11, 21, 15),
  fill('white', disc(14.5, 24.5, 1.6), disc(18.5, 28.5, 1.6), disc(22.5, 32.5, 1.6)),
  solid('light', 'M25 31l4-4h15v14l-4 4H25z'),
  fill('grey', 'M40 31l4-4v14l-4 4z'),
  fill('white', box(25, 31, 15, 14)),
  fill(
    'black',
    box(27, 33, 3),
    box(35, 33, 3),
    box(27, 40, 3),
    box(35, 40, 3),
    box(33, 28, 3, 2),
    box(41, 33, 2),
    box(41, 38, 2),
  ),
);
