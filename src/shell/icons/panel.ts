import type { ReactElement } from 'react';
import { block, box, disc, dither, fill, GREYS, line, solid, YELLOWS } from './drawing.ts';
import { icon } from './Icon.tsx';

export const lockIcon: ReactElement = icon(
  24,
  solid('silver', 'M7 12V7a5 5 0 0 1 10 0v5h-2V7a3 3 0 0 0-6 0v5z'),
  block(YELLOWS, 5, 11, 14, 10),
  dither('gold', 'M18 12v8h-8z'),
  fill('black', box(10, 13, 4, 3), box(11, 16, 2, 3)),
);

export const exitIcon: ReactElement = icon(
  24,
  block(['green', 'pine', 'pine'], 1, 5, 22, 13),
  line('white', 'M6 8H3v6h3M3 11h2M8 8v1M12 8v1M9 10h2M10 11h0M9 12h2M8 13v1M12 13v1M14 8v6M16 8h4M18 8v6'),
);

/** The hands turn about 24, 24. */
export const clockFace: ReactElement = icon(
  48,
  solid('slate', disc(24, 24, 21)),
  fill('white', disc(23.4, 23.4, 20.1)),
  fill('light', disc(24, 24, 19.8)),
  solid('navy', disc(24, 24, 17.5)),
  dither('blue', 'M8 30A17 17 0 0 1 30 8 44 44 0 0 0 8 30z'),
  fill('yellow', box(23, 8, 2, 3), box(23, 37, 2, 3), box(8, 23, 3, 2), box(37, 23, 3, 2)),
  fill(
    'ice',
    ...[16, 30].flatMap((near) => [10, 36].flatMap((far) => [box(near, far, 2), box(far, near, 2)])),
  ),
);

/** The month goes on the red band, and the day below it. */
export const calendarPage: ReactElement = icon(
  48,
  solid('light', box(8, 9, 35, 36)),
  line('slate', 'M41 10v33H9'),
  solid('white', box(6, 6, 35, 36)),
  fill('maroon', box(6, 6, 35, 13)),
  line('red', 'M6 18V6h34'),
  fill('grey', 'M41 36v6h-6z'),
  line('slate', 'M35 41v-5h5'),
  block(GREYS, 12, 2, 3, 5),
  block(GREYS, 32, 2, 3, 5),
);
