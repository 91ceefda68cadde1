import { overlaps, type Box, type Point, type Size } from '../core/index.ts';
import type { SpriteSheet } from './sprites.ts';

/** The sides on which a block of ground is open, added up, choose its sprite's frame. */
export const SIDES = { top: 1, right: 2, bottom: 4, left: 8 } as const;

type IsSolid = (x: number, y: number) => boolean;

/**
 * One picture of a scrolling world of tiles. Tiles and sprites fall on whole device pixels, so there are
 * no seams, nothing blurs, and drawing is a plain copy.
 */
export class TileView {
  readonly context: CanvasRenderingContext2D;
  /** Device pixels to a unit: the canvas's scale, rounded so that a tile has a whole number of them. */
  readonly scale: number;
  /** What is in sight, in units. */
  readonly area: Box;
  /** The cells in sight, and one more all round. */
  readonly cells: Box;
  private readonly tile: number;

  constructor(
    context: CanvasRenderingContext2D,
    tile: number,
    canvasScale: number,
    place: (size: Size) => Point,
  ) {
    this.context = context;
    this.tile = tile;
    this.scale = Math.max(1, Math.round(tile * canvasScale)) / tile;
    const size = { width: context.canvas.width / this.scale, height: context.canvas.height / this.scale };
    const corner = place(size);
    this.area = { x: this.snap(corner.x), y: this.snap(corner.y), ...size };
    this.cells = {
      x: Math.floor(corner.x / tile) - 1,
      y: Math.floor(corner.y / tile) - 1,
      width: Math.ceil(size.width / tile) + 3,
      height: Math.ceil(size.height / tile) + 3,
    };
    const [shiftX, shiftY] = [Math.round(corner.x * this.scale), Math.round(corner.y * this.scale)];
    context.setTransform(this.scale, 0, 0, this.scale, -shiftX, -shiftY);
    context.imageSmoothingEnabled = false;
  }

  snap(position: number): number {
    return Math.round(position * this.scale) / this.scale;
  }

  /** Fills the whole width between two heights. */
  band(color: string, top: number, bottom: number): void {
    this.context.fillStyle = color;
    this.context.fillRect(this.area.x, this.snap(top), this.area.width, this.snap(bottom) - this.snap(top));
  }

  /** Draws a sprite round its middle. */
  put<Name extends string>(sheet: SpriteSheet<Name>, name: Name, { x, y }: Point, frame: number = 0): void {
    const { width, height } = sheet.sizeOf(name);
    const box = { x: this.snap(x - width / 2), y: this.snap(y - height / 2), width, height };
    if (overlaps(box, this.area)) sheet.draw(this.context, name, box.x, box.y, frame);
  }

  /** Fills a path, moved to a place, in the current colour. */
  fillAt(path: Path2D, x: number, y: number): void {
    this.context.save();
    this.context.translate(this.snap(x), this.snap(y));
    this.context.fill(path);
    this.context.restore();
  }

  /**
   * Calls `draw` for each copy in sight of a layer that repeats across the world. The layer scrolls at
   * `pace` times the speed of the ground, and has drifted to the right by `drift`.
   */
  repeat(period: number, pace: number, drift: number, draw: (x: number, index: number) => void): void {
    const { x, width } = this.area;
    const origin = x * (1 - pace) + drift;
    for (
      let index = Math.floor((x - origin) / period) - 1;
      origin + index * period < x + width + 2 * this.tile;
      index++
    ) {
      draw(origin + index * period, index);
    }
  }

  /** Calls `draw` for each cell in sight, with the cell's middle. */
  eachCell(draw: (x: number, y: number, middle: Point) => void): void {
    const { cells, tile } = this;
    for (let y = cells.y; y < cells.y + cells.height; y++) {
      for (let x = cells.x; x < cells.x + cells.width; x++) {
        draw(x, y, { x: (x + 0.5) * tile, y: (y + 0.5) * tile });
      }
    }
  }

  /** Draws the rim of the ground with the sprite `block`, and its inside, which is most of it, in one colour. */
  ground(sheet: SpriteSheet<'block'>, color: string, isSolid: IsSolid): void {
    const { context, tile, area } = this;
    const [left, right] = [Math.floor(area.x / tile), Math.ceil((area.x + area.width) / tile)];
    context.fillStyle = color;
    for (let y = Math.floor(area.y / tile); y * tile < area.y + area.height; y++) {
      let insideFrom = left;
      for (let x = left; x <= right; x++) {
        const open = x < right && isSolid(x, y) ? openSides(isSolid, x, y) : undefined;
        if (open === 0) continue;
        if (x > insideFrom) context.fillRect(insideFrom * tile, y * tile, (x - insideFrom) * tile, tile);
        if (open) sheet.draw(context, 'block', x * tile, y * tile, open);
        insideFrom = x + 1;
      }
    }
  }
}

function openSides(isSolid: IsSolid, x: number, y: number): number {
  return (
    (isSolid(x, y - 1) ? 0 : SIDES.top) +
    (isSolid(x + 1, y) ? 0 : SIDES.right) +
    (isSolid(x, y + 1) ? 0 : SIDES.bottom) +
    (isSolid(x - 1, y) ? 0 : SIDES.left)
  );
}
