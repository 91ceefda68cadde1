import type { Box } from '../../../engine/index.ts';
import type { Budget } from './Budget.ts';

/** Art is measured in these units to a cell. */
export const UNIT = 32;

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** `box` holds all that is painted, and is measured from the point at which the drawing is put. */
export interface Drawing {
  box: Box;
  paint(pen: Pen): void;
}

export type Stamp = (frame: number) => Drawing;

interface Print {
  image: ImageBitmap;
  /** The pixels to a cell for which it was made. */
  cell: number;
  left: number;
  top: number;
}

/**
 * Paints each frame of a stamp when it is first needed, cropped and at the screen's own size, so that drawing
 * it is a plain copy. There are over a thousand frames, too many to paint at every step of zoom.
 */
export class Stamps {
  /** Device pixels to a cell. */
  cell = UNIT;
  private readonly budget: Budget;
  private readonly prints = new Map<Stamp, Print[]>();
  private readonly scratch = new OffscreenCanvas(1, 1);

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** Prints a frame if that is needed and there is time, and tells whether it is at hand. */
  prepare(stamp: Stamp, frame: number): boolean {
    const isReady = this.printsOf(stamp)[frame]?.cell === this.cell;
    return isReady || this.budget.attempt(() => this.print(stamp, frame));
  }

  /** `x` and `y` are in cells. While a frame waits, the nearest one serves, of any size, or else nothing. */
  put(pen: Pen, stamp: Stamp, frame: number, x: number, y: number): void {
    const prints = this.printsOf(stamp);
    const isReady = prints[frame]?.cell === this.cell || this.prepare(stamp, frame);
    const print = prints[isReady ? frame : nearestFrame(prints, frame)];
    if (print) this.copy(pen, print, x, y);
  }

  /** In any size. */
  has(stamp: Stamp, frame: number): boolean {
    return frame in this.printsOf(stamp);
  }

  dispose(): void {
    for (const prints of this.prints.values()) prints.forEach(({ image }) => image.close());
    this.prints.clear();
  }

  private printsOf(stamp: Stamp): Print[] {
    let prints = this.prints.get(stamp);
    if (!prints) this.prints.set(stamp, (prints = []));
    return prints;
  }

  private copy(pen: Pen, { image, cell, left, top }: Print, x: number, y: number): void {
    const across = Math.round(x * this.cell);
    const down = Math.round(y * this.cell);
    const scale = this.cell / cell;
    if (scale === 1) pen.drawImage(image, across + left, down + top);
    else
      pen.drawImage(
        image,
        across + left * scale,
        down + top * scale,
        image.width * scale,
        image.height * scale,
      );
  }

  private print(stamp: Stamp, frame: number): void {
    const drawing = stamp(frame);
    const { box } = drawing;
    const scale = this.cell / UNIT;
    const [left, top] = [Math.floor(box.x * scale), Math.floor(box.y * scale)];
    this.scratch.width = Math.ceil((box.x + box.width) * scale) - left;
    this.scratch.height = Math.ceil((box.y + box.height) * scale) - top;
    const pen = this.scratch.getContext('2d')!;
    pen.setTransform(scale, 0, 0, scale, -left, -top);
    drawing.paint(pen);
    const image = this.scratch.transferToImageBitmap();
    const prints = this.printsOf(stamp);
    prints[frame]?.image.close();
    prints[frame] = { image, cell: this.cell, left, top };
  }
}

function nearestFrame(prints: Print[], wanted: number): number {
  const gap = (frame: number): number => Math.abs(frame - wanted);
  return prints.reduce((best, _, frame) => (gap(frame) < gap(best) ? frame : best), prints.length - 1);
}
