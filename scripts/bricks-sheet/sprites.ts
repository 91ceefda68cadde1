import { BALL_SIZE, BRICK, CAPSULE, FRAME, PADDLE, SHOT } from '../../src/games/bricks/domain/field.ts';
import {
  BRASS,
  BRICK_RAMPS,
  INK,
  POWER_RAMPS,
  STEEL,
  type Ramp,
} from '../../src/games/bricks/view/palette.ts';
import {
  box,
  diamond,
  disc,
  flat,
  layers,
  line,
  outline,
  raised,
  sunken,
  union,
  within,
  type Paint,
  type Shape,
} from './shapes.ts';

export interface Sprite {
  name: string;
  width: number;
  height: number;
  paint: Paint;
}

const WHITE = '#ffffff';
const RED = BRICK_RAMPS[1]!;
const TEAL = BRICK_RAMPS[5]!;
const GIRDER: Ramp = ['#b4bdd3', '#6f7896', '#383e58'];
const RECESS: Ramp = ['#9aa4bf', '#4c5472', '#262a40'];

function brick(name: string, ramp: Ramp, ...details: Paint[]): Sprite {
  const paint = layers(flat(INK, box(0, 0, 24, 16)), raised(ramp, box(0.5, 0.5, 23, 15, 1), 2), ...details);
  return { name, ...BRICK, paint };
}

function rivet(ramp: Ramp, x: number, y: number): Paint {
  return layers(flat(ramp[2], disc(x + 0.4, y + 0.4, 1.3)), flat(ramp[0], disc(x, y, 1)));
}

const sheen = flat(
  '#c6cfdf',
  within(union(line(3.5, 7, 16, 15, 0), line(1.2, 12, 16, 20, 0)), box(2.5, 2.5, 19, 11)),
);
const silver = [sheen, rivet(STEEL, 5, 8), rivet(STEEL, 19, 8)];
const crack = union(
  line(1.1, 10, 1, 13, 5, 10, 8.5, 14, 12, 12.5, 15),
  line(0.9, 13, 5, 17, 4),
  line(0.9, 10, 8.5, 7, 12),
);

const bricks = [
  ...BRICK_RAMPS.map((ramp, digit) =>
    brick(`brick-${digit}`, ramp, flat(ramp[0], line(1, 4.5, 4.5, 8, 4.5))),
  ),
  brick('silver', STEEL, ...silver),
  brick('silver-cracked', STEEL, ...silver, flat(INK, crack)),
  brick(
    'gold',
    BRASS,
    sunken([BRASS[0], '#8f6214', BRASS[2]], box(4, 4, 16, 8), 1),
    raised([WHITE, '#f2bd3c', BRASS[2]], diamond(12, 8, 5.5), 0.9),
  ),
];

function paddle(name: string, width: number): Sprite {
  const body = box(0.75, 0.75, width - 1.5, 12.5, 6.25);
  const ends = union(box(-9, -9, 23, 32), box(width - 14, -9, 23, 32));
  const paint = layers(
    flat(INK, box(0, 0, width, 14, 7)),
    raised(['#f4f7fc', '#b9c2d4', STEEL[2]], body, 2.5),
    (x, y) => (ends(x, y) <= 0 ? raised(RED, body, 2.5)(x, y) : undefined),
    flat(INK, union(box(13.5, 0, 1.25, 14), box(width - 14.75, 0, 1.25, 14))),
    sunken([WHITE, INK, STEEL[2]], box(20, 4.25, width - 40, 5.5, 2.75), 0.75),
    flat(TEAL[1], line(2, 23.5, 7, width - 23.5, 7)),
    flat(TEAL[0], line(2, width / 2 - 3, 7, width / 2 + 3, 7)),
  );
  return { name, width, height: PADDLE.height, paint };
}

/** Each is drawn round 0, 0. */
const EMBLEMS: Record<keyof typeof POWER_RAMPS, Shape> = {
  wide: union(
    line(1.6, -7, 0, 7, 0),
    line(1.6, -4.5, -2.8, -7.3, 0, -4.5, 2.8),
    line(1.6, 4.5, -2.8, 7.3, 0, 4.5, 2.8),
  ),
  slow: union(outline(disc(0, 0, 3.9), 1.3), line(1.2, 0, -2, 0, 0.2, 1.8, 1)),
  catch: line(2.2, -3.2, -3, -3.2, 1, -1.6, 3, 1.6, 3, 3.2, 1, 3.2, -3),
  laser: union(
    ...[-3.5, 3.5].flatMap((x) => [line(1.6, x, -3, x, 3.4), line(1.4, x - 2, -1.2, x, -3.4, x + 2, -1.2)]),
  ),
  fire: union(
    disc(3, 0, 3.4),
    line(1.3, -3, -2.7, 3, -2.7),
    line(1.3, -6.5, 0, 3, 0),
    line(1.3, -4, 2.7, 3, 2.7),
  ),
  multi: union(disc(-5.6, 1, 2.3), disc(0, -1.2, 2.3), disc(5.6, 1, 2.3)),
  life: union(disc(-2, -1.4, 2.4), disc(2, -1.4, 2.4), within(diamond(0, 0.2, 4), box(-5, 0, 10, 5))),
};

const capsules = Object.entries(POWER_RAMPS).map(([power, ramp]): Sprite => {
  const emblem = EMBLEMS[power as keyof typeof POWER_RAMPS];
  const paint = layers(
    flat(ramp[0], box(0, 0, 28, 14, 7)),
    raised([ramp[1], ramp[2], ramp[2]], box(1, 1, 26, 12, 6), 2),
    flat(WHITE, (x, y) => emblem(x - 14, y - 7)),
  );
  return { name: `capsule-${power}`, ...CAPSULE, paint };
});

const fireballs = [0, 1, 2].map((frame): Sprite => {
  const flames: Shape = (x, y) =>
    disc(8, 8, 6.7 + 1.2 * Math.sin(7 * Math.atan2(y - 8, x - 8) + frame * 2.1))(x, y);
  const paint = layers(
    flat(RED[1], flames),
    flat(POWER_RAMPS.fire[1], disc(8, 8, 5.3)),
    flat('#fffabd', disc(7.6, 7.6, 3.7)),
  );
  return { name: `fireball_${frame}`, width: 16, height: 16, paint };
});

/** Runs downwards, and past both ends so that copies join up. */
function girder(length: number): Paint {
  return layers(
    flat(INK, box(0, 0, FRAME, length)),
    raised(GIRDER, box(0, -9, FRAME - 0.75, length + 18), 2),
    sunken(RECESS, box(5, 14, 5.5, length - 28, 2.75), 1),
    flat(TEAL[1], line(2, 7.75, length / 2 - 5, 7.75, length / 2 + 5)),
    rivet(GIRDER, 7.5, 6.5),
    rivet(GIRDER, 7.5, length - 7),
  );
}

const topGirder = girder(96);

/** Dim, so that bricks and ball stand out. Levels take them in turn. */
const backdrops: [Ramp, (ramp: Ramp) => Paint][] = [
  [['#29366b', '#1e2854', '#161d40'], (ramp) => raised(ramp, diamond(16, 16, 15), 1)],
  [
    ['#3c2857', '#2d1d44', '#201432'],
    (ramp) => layers(sunken(ramp, disc(16, 16, 12), 1), raised(ramp, disc(16, 16, 5), 1)),
  ],
  [
    ['#1b4551', '#13343f', '#0d252e'],
    (ramp) =>
      raised(ramp, union(box(0.5, 0.5, 31, 15), box(-16, 16.5, 31.5, 15), box(16.5, 16.5, 32, 15)), 1),
  ],
  [
    ['#343848', '#262937', '#1a1c27'],
    (ramp) => layers(raised(ramp, box(0, 0, 32, 32), 1), sunken(ramp, box(9, 9, 14, 14), 1)),
  ],
];

export const sprites: Sprite[] = [
  ...backdrops.map(([ramp, pattern], frame) => ({
    name: `backdrop_${frame}`,
    width: 32,
    height: 32,
    paint: layers(() => ramp[1], pattern(ramp)),
  })),
  { name: 'frame-side', width: FRAME, height: 64, paint: girder(64) },
  { name: 'frame-top', width: 96, height: FRAME, paint: (x, y) => topGirder(y, x) },
  {
    name: 'frame-corner',
    width: FRAME,
    height: FRAME,
    paint: layers(
      raised(GIRDER, box(0, 0, 16, 16), 2),
      sunken(RECESS, disc(8, 8, 4.5), 1),
      raised(RED, disc(8, 8, 3), 0.9),
    ),
  },
  ...bricks,
  ...fireballs,
  ...capsules,
  paddle('paddle', PADDLE.width),
  paddle('paddle-wide', PADDLE.wideWidth),
  {
    name: 'ball',
    width: BALL_SIZE,
    height: BALL_SIZE,
    paint: layers(
      flat('#8fb0d6', disc(5, 5, 5)),
      flat('#e9f4ff', disc(4.5, 4.5, 4.2)),
      flat(WHITE, disc(3.8, 3.8, 2.4)),
    ),
  },
  {
    name: 'cannon',
    width: 8,
    height: 12,
    paint: layers(
      raised(STEEL, box(2, 1, 4, 11), 1),
      raised(RED, box(1, 0, 6, 3, 1), 0.75),
      raised(STEEL, box(0, 6, 8, 6, 1), 1),
    ),
  },
  {
    name: 'shot',
    ...SHOT,
    paint: layers(flat(RED[1], box(0, 0, 4, 12, 2)), flat('#fffabd', line(1.6, 2, 2, 2, 8))),
  },
];
