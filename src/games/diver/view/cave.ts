import { speckle, type SpriteSheet, type TileView } from '../../../engine/index.ts';
import { TILE } from '../camera.ts';
import { isOpen, type Level } from '../domain/level.ts';
import type { SceneryName, Waters } from './scenery.ts';

/** The surface lies a little way down the top row. */
export const SURFACE = 6;
const RAY_SPACING = 88;
const RIDGE_WIDTH = 192;
const RIDGE =
  'M0 0L14-22L26-18L38-58L48-64L58-30L76-24L88-40L100-14L122-20L134-78L146-70L154-34L172-26L192 0V24H0z';

interface Backdrop {
  level: Level;
  waters: Waters;
  sheet: SpriteSheet<SceneryName>;
  seconds: number;
}

function waterColor({ hue, lightness }: Waters, row: number): string {
  const depth = Math.min(row, 26);
  return `hsl(${hue + depth * 0.7} 72% ${lightness * (1 - depth * 0.012)}%)`;
}

export function drawWater(view: TileView, { level, waters, sheet, seconds }: Backdrop): void {
  const { context, area, cells } = view;
  for (let row = Math.max(0, cells.y); row < cells.y + cells.height; row++) {
    view.band(waterColor(waters, row), row * TILE, (row + 1) * TILE);
  }

  context.fillStyle = waterColor(waters, level.height + 3);
  const ridge = new Path2D(RIDGE);
  const bottom = level.height * TILE;
  const seabed = (bottom + area.y + area.height) / 2;
  view.repeat(RIDGE_WIDTH, 0.5, 0, (x) => view.fillAt(ridge, x, seabed - 24));

  context.fillStyle = '#ffffff10';
  view.repeat(RAY_SPACING, 0.75, 0, (x, index) => {
    const reach = 110 + (speckle(index, 0) % 60);
    const lean = reach * 0.4 + Math.sin(seconds * 0.6 + index) * 5;
    if (area.y < reach) view.fillAt(new Path2D(`M0 0h16L${lean + 8} ${reach}z`), x, SURFACE);
  });
  view.repeat(70, 0.75, seconds * 5, (x, index) => {
    view.put(sheet, 'fish', { x, y: 2 * TILE + (speckle(index, 1) / 256) * (bottom - 3 * TILE) });
  });

  if (area.y >= SURFACE + 2) return;
  view.band(waters.sky, area.y, SURFACE);
  view.repeat(130, 0.4, seconds * 1.5, (x, index) =>
    view.put(sheet, 'cloud', { x, y: -7 - (index & 1) * 16 }),
  );
  context.fillStyle = '#ffffffc0';
  const ripple = new Path2D('M0 0q4-2.4 8 0t8 0v1q-4 2-8 0t-8 0z');
  view.repeat(TILE, 1, seconds * 4, (x) => view.fillAt(ripple, x, SURFACE - 0.4));
}

export function drawRock(view: TileView, { level, waters, sheet, seconds }: Backdrop): void {
  const isRock = (x: number, y: number): boolean => y >= 0 && !isOpen(level.rows, { x, y });
  view.ground(sheet, waters.rock.face, isRock);
  view.eachCell((x, y, middle) => {
    const chance = speckle(x, y);
    if (isRock(x, y)) {
      if (chance < 80 && isRock(x, y - 1)) view.put(sheet, 'pebbles', middle, chance);
    } else if (y > 0 && chance < 96 && isRock(x, y + 1)) {
      view.put(sheet, chance < 64 ? 'weed' : 'coral', middle, chance + seconds * 5);
    }
  });
}
