import type { Box, Point, SpriteSheet } from '../../../engine/index.ts';

/** Draws sprites on whole device pixels, so that they stay sharp and tiles leave no seams. */
export class Stamp {
  readonly context: CanvasRenderingContext2D;
  private readonly sprites: SpriteSheet;
  private readonly scale: number;

  constructor(context: CanvasRenderingContext2D, sprites: SpriteSheet, scale: number) {
    this.context = context;
    this.sprites = sprites;
    this.scale = scale;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.imageSmoothingEnabled = false;
  }

  snap({ x, y, width, height }: Box): Box {
    const [left, top] = [this.round(x), this.round(y)];
    return { x: left, y: top, width: this.round(x + width) - left, height: this.round(y + height) - top };
  }

  /** Stretches a sprite over a box. */
  tile(name: string, box: Box, frame: number = 0): void {
    const snapped = this.snap(box);
    this.sprites.draw(this.context, name, snapped.x, snapped.y, frame, snapped);
  }

  /** Draws a sprite round its middle. */
  put(name: string, { x, y }: Point, frame: number = 0): void {
    const { width, height } = this.sprites.sizeOf(name);
    this.sprites.draw(this.context, name, this.round(x - width / 2), this.round(y - height / 2), frame);
  }

  fill(color: string, box: Box): void {
    const { x, y, width, height } = this.snap(box);
    this.context.fillStyle = color;
    this.context.fillRect(x, y, width, height);
  }

  private round(position: number): number {
    return Math.round(position * this.scale) / this.scale;
  }
}
