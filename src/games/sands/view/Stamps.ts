import type { Box } from '../../../engine/index.ts';

/** Art is measured in these units to a cell. */
export const UNIT = 32;

/** Milliseconds of one picture that may go into frames for which another can stand in. */
const PRINTING_TIME = 16;

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** `box` holds all that is painted, and is measured from the point at which the drawing is put. */
export interface Drawing {
  box: Box;
  paint(pen: Pen): void;
}

export type Stamp = (frame: number) => Drawing;

interface Print {
  image: ImageBitmap;
  left: number;
  top: number;
}

/**
 * Paints each frame of a stamp when it is first needed, cropped and at the screen's own size, so that drawing
 * it is a plain copy. There are over a thousand frames, too many to paint at every step of zoom.
 */
export class Stamps {
  /** Device pixels to a cell. */
  readonly cell: number;
  /** Since `beginPicture`, a frame has stood in for another. */
  isUnfinished = false;
  private printingTime = 0;
  private readonly prints = new Map<Stamp, Print[]>();
  private readonly scratch = new OffscreenCanvas(1, 1);

  constructor(cell: number) {
    this.cell = cell;
  }

  beginPicture(): void {
    this.printingTime = 0;
    this.isUnfinished = false;
  }

  /** `x` and `y` are in cells. When a whole army is new, the nearest frame at hand serves for a moment. */
  put(pen: Pen, stamp: Stamp, frame: number, x: number, y: number): void {
    const prints = this.prints.get(stamp);
    const mustWait = this.printingTime > PRINTING_TIME && prints && !prints[frame];
    if (mustWait) this.isUnfinished = true;
    this.putExactly(pen, stamp, mustWait ? nearestFrame(prints, frame) : frame, x, y);
  }

  /** For a picture that is kept. */
  putExactly(pen: Pen, stamp: Stamp, frame: number, x: number, y: number): void {
    let prints = this.prints.get(stamp);
    if (!prints) this.prints.set(stamp, (prints = []));
    const { image, left, top } = (prints[frame] ??= this.print(stamp, frame));
    pen.drawImage(image, Math.round(x * this.cell) + left, Math.round(y * this.cell) + top);
  }

  dispose(): void {
    for (const prints of this.prints.values()) prints.forEach(({ image }) => image.close());
    this.prints.clear();
  }

  private print(stamp: Stamp, frame: number): Print {
    const started = performance.now();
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
    this.printingTime += performance.now() - started;
    return { image, left, top };
  }
}

function nearestFrame(prints: Print[], wanted: number): number {
  const gap = (frame: number): number => Math.abs(frame - wanted);
  return prints.reduce((best, _, frame) => (gap(frame) < gap(best) ? frame : best), prints.length - 1);
}
