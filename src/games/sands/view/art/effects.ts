import { speckle } from '../../../../engine/index.ts';
import type { Drawing, Pen, Stamp } from '../Stamps.ts';
import { CRYSTAL } from './colors.ts';
import { turning } from './figures.ts';
import { block, drawingOf, drum, each, prism, turned } from './solids.ts';

/** Every animation has this many frames. */
export const FRAMES = 12;
const FIRE = ['#fffbe0', '#ffe066', '#ffa22e', '#f0601f', '#a83420', '#54393a', '#463c42'];

function disc(pen: Pen, color: string, [x, y]: [number, number], radius: number): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  pen.fill();
}

function within(radius: number, paint: (pen: Pen) => void): Drawing {
  return { box: { x: -radius - 1, y: -radius - 1, width: 2 * radius + 2, height: 2 * radius + 2 }, paint };
}

/** Balls of fire that swell, cool from the outside in and break up. */
function explosion(size: number): Stamp {
  return (frame) => {
    const age = (frame + 1) / FRAMES;
    const spread = size * Math.sqrt(age);
    return within(spread * 1.25, (pen) => {
      pen.globalAlpha = Math.min(1, 3.2 - 3 * age);
      for (const layer of [2, 1, 0]) {
        const color = FIRE[Math.min(FIRE.length - 1, Math.floor(age * age * 5.5) + layer)]!;
        for (let ball = 0; ball < 7; ball++) {
          const luck = speckle(ball, size) / 255;
          const away = spread * (0.3 + 0.35 * luck) * (0.6 + 0.2 * layer);
          const radius = spread * (0.55 - 0.33 * age * age) * (0.45 + 0.275 * layer);
          disc(
            pen,
            color,
            [
              away * Math.cos(ball * 0.9) - (2 - layer) * 0.04 * size,
              away * Math.sin(ball * 0.9) - (2 - layer) * 0.05 * size,
            ],
            radius,
          );
        }
      }
      for (let spark = 0; spark < 9 && age < 0.7; spark++) {
        const away = spread * (0.85 + speckle(spark, 7) / 800);
        disc(pen, FIRE[1]!, [away * Math.cos(spark * 2.4), away * Math.sin(spark * 2.4)], 1.1 - age);
      }
    });
  };
}

function puff(color: string, highlight: string, size: number): Stamp {
  return (frame) => {
    const age = (frame + 0.5) / FRAMES;
    const radius = size * (0.4 + 0.6 * age);
    return within(radius, (pen) => {
      pen.globalAlpha = 0.7 * (1 - age);
      disc(pen, color, [0, 0], radius);
      disc(pen, highlight, [-radius / 4, -radius / 4], radius * 0.55);
    });
  };
}

export const animations = {
  spark: explosion(5),
  burst: explosion(11),
  blast: explosion(24),
  inferno: explosion(40),
  smoke: puff('#352d38', '#625862', 9),
  exhaust: puff('#d9d2cc', '#ffffff', 4.5),
  dust: puff('#c79a5e', '#f3d9a2', 10),
  glitter: puff(CRYSTAL, '#f8e6ff', 4),
  ripple: (frame: number): Drawing => {
    const swell = Math.sin(((frame + 1) / (FRAMES + 1)) * Math.PI);
    return within(18, (pen) => {
      pen.globalAlpha = swell;
      disc(pen, '#a87a47', [2, 2], 14 * swell);
      disc(pen, '#f6dea6', [-1.5, -1.5], 13 * swell);
      disc(pen, '#dcb170', [0.5, 0.5], 11 * swell);
    });
  },
} satisfies Record<string, Stamp>;

export const scorch: Stamp = (frame) =>
  within(20, (pen) => {
    for (let blot = 0; blot < 6; blot++) {
      const away = speckle(frame, blot) / 32;
      disc(pen, 'rgb(44 26 30 / 11%)', [away * Math.cos(blot), away * Math.sin(blot)], 11);
    }
  });

export const shots = {
  bullet: turning([block('#fff6b0', [0, 0, 7, 1.2], 7, 0)]),
  shell: turning([prism('#ff9a2e', [-11, 0, 0, -1.6, 0, 1.6], 8, 0), drum('#fffbe0', [0, 0, 2, 8], 8, 0)]),
  rocket: turning([
    prism('#ffd23e', [-11, 0, -4, -2, -4, 2], 9, 0),
    prism('#f4efe2', [-4, -1.2, 3, -1.2, 6, 0, 3, 1.2, -4, 1.2], 9, 1),
  ]),
};

/** The burrower rears out of the sand, gapes and sinks again. */
export const maw: Stamp = (frame) => {
  const rise = Math.sqrt(Math.sin(((frame + 0.5) / FRAMES) * Math.PI));
  const [radius, ring] = [12 + 10 * rise, 9 * rise];
  const gape = radius * (frame < FRAMES * 0.6 ? 0.72 : 0.4);
  const teeth = Array.from({ length: 11 }, (_, index) => index / 11);
  return drawingOf([
    drum('#d9ae6c', [0, 0, radius + 9], 0, 3, 0.75),
    ...each([0, 1, 2], (index) =>
      drum(index === 1 ? '#8d5a66' : '#a56f70', [0, 0, radius], 3 + index * ring, ring, 0.92),
    ),
    drum('#7c1f2c', [0, 0, gape], 3 + 3 * ring, 0),
    drum('#1e0c16', [0, 0, gape * 0.6], 3 + 3 * ring, 0),
    ...each(teeth, (turns) =>
      turned([prism('#fff6dc', [gape * 0.45, 0, gape, -2.2, gape, 2.2], 3 + 3 * ring, 0)], turns),
    ),
  ]);
};
