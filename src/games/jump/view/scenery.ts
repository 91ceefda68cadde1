import { blockPainting, oval, type Brush, type SpritePainting } from '../../../engine/index.ts';
import { TILE } from '../domain/tiles.ts';
import { figure } from './figures.ts';
import type { Landscape } from './landscapes.ts';

export type SceneryName = 'block' | 'grain' | 'growth' | 'ledge' | 'signpost' | 'cloud' | 'light';

const GROWTH: Record<Landscape['growth'], (brush: Brush, variant: number, turf: string) => void> = {
  flowers(brush, variant, turf) {
    brush.fill(turf, 'M-5 8l-1-4l2.2 2.6l.8-4l1 4l2-2.4l-.6 3.8z');
    if (variant === 0) return;
    brush.line(turf, 0.6, 'M3 8V3');
    const petals = [oval(1.9, 2.6, 1), oval(4.1, 2.6, 1), oval(3, 1.5, 1), oval(3, 3.7, 1)];
    brush.fill(variant === 1 ? '#ffffff' : '#ff9ec4', petals.join(''));
    brush.fill('#ffb52e', oval(3, 2.6, 0.7));
  },
  // Low and blunt, so that nobody takes them for spikes.
  crystals(brush, variant) {
    brush.fill(
      ['#58d0e0', '#d67fe0', '#8f9bf5'][variant]!,
      'M-4 8l-1-2.4l1.4-1.2l1.8 1l.6-2l2-1l1.6 1.4L2 8z',
    );
    brush.fill('#ffffff80', 'M-1.2 3.4l2-1L0 8h-1z');
  },
  cacti(brush, variant) {
    if (variant === 0) return brush.fill('#c98a55', 'M-4 8q0-3 3-3t3.4 3z');
    brush.line('#6f9c5a', 1.8, `M0 8V${variant}M0 6q-2.8 0-2.8-2.4M0 5q2.8 0 2.8-2`);
  },
};

export function sceneryOf({
  ground,
  turf,
  growth,
  masonry,
  light,
}: Landscape): Record<SceneryName, SpritePainting> {
  return {
    block: blockPainting(TILE, masonry ? 1 : 3, ground, (brush) => {
      const fringe = (depth: number): string => `M0 0H16V${depth}q-2 3-4 0q-2 2-4 0q-2 3-4 0q-2 2-4 0z`;
      brush.fill(ground.shade, fringe(5));
      brush.fill(turf[0], fringe(3.8));
      brush.fill(turf[1], 'M0 0H16V2H0z');
    }),
    grain: figure(12, 3, (brush, variant) => {
      const [x, y] = [variant * 2 - 2, ((variant * 2) % 3) * 2 - 2];
      const stone = (shift: number): string =>
        masonry
          ? `M${x - 4 + shift} ${y - 2 + shift}h7v3.4h-7z`
          : oval(x + shift, y + shift, 2.2 - variant * 0.4, 1.3);
      brush.fill(ground.shade, stone(0.6) + oval(-x * 2, 1 - y * 1.5, 0.6));
      brush.fill(`${ground.light}b0`, stone(0));
    }),
    growth: figure(TILE, 3, (brush, variant) => GROWTH[growth](brush, variant, turf[0])),
    ledge: figure(20, 1, (brush) => {
      brush.solid('#c98c55', 'M-7.5-7.5h15v3.8h-15z');
      brush.fill('#f0c283', 'M-7.5-7.5h15v1.1h-15z');
      brush.fill('#94603c', `M-7.5-4.5h15v.8h-15z${oval(-5.4, -5.5, 0.5)}${oval(5.4, -5.5, 0.5)}`);
    }),
    signpost: figure(32, 1, (brush) => {
      brush.solid('#94603c', 'M-1.2 8V-13h2.4V8z');
      brush.solid('#f0c283', 'M-8-11H6l4.5 4.5L6-2H-8z');
      brush.line('#c2362f', 1.4, 'M-5-6.5H5l-2.2-2.2M5-6.5l-2.2 2.2');
    }),
    cloud: {
      width: 52,
      height: 22,
      paint(context) {
        context.fillStyle = '#ffffffd0';
        context.fill(new Path2D('M6 21a5 5 0 0 1 2-10a10 10 0 0 1 19-3a7 7 0 0 1 12 4a5 5 0 0 1 8 9z'));
      },
    },
    light: figure(44, 1, (brush) => {
      brush.fill('#ffffff28', oval(0, 0, 21));
      brush.fill('#fffbe0', oval(0, 0, 14));
      if (light === 'moon') brush.fill('#ddd8c8', oval(-4, -4, 3.4) + oval(5, 3, 2.4) + oval(-2, 7, 1.6));
    }),
  };
}
