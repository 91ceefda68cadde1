import type { SpritePainting } from './sprites.ts';

/** Paints shapes that are written as SVG paths. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  private readonly ink: string;

  /** `ink` is the colour of outlines. */
  constructor(context: CanvasRenderingContext2D, ink: string) {
    this.context = context;
    this.ink = ink;
    context.lineCap = 'round';
    context.lineJoin = 'round';
  }

  fill(color: string, path: string): void {
    this.context.fillStyle = color;
    this.context.fill(new Path2D(path));
  }

  line(color: string, width: number, path: string): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(path));
  }

  /** A filled shape with an outline. */
  solid(color: string, path: string): void {
    this.line(this.ink, OUTLINE, path);
    this.fill(color, path);
  }

  /** A thick line with an outline. */
  limb(color: string, width: number, path: string): void {
    this.line(this.ink, width + OUTLINE, path);
    this.line(color, width, path);
  }
}

const OUTLINE = 1.1;

/** The path of a circle or an ellipse. */
export function oval(x: number, y: number, radiusX: number, radiusY: number = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 0 0`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0z`;
}

/** Makes square sprites that are painted round their middle, all with outlines of one colour. */
export function figuresIn(
  ink: string,
): (side: number, frames: number, paint: (brush: Brush, frame: number) => void) => SpritePainting {
  return (side, frames, paint) => ({
    width: side,
    height: side,
    frames,
    paint(context, frame) {
      context.translate(side / 2, side / 2);
      paint(new Brush(context, ink), frame);
    },
  });
}
