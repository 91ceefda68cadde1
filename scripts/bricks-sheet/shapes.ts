import type { Ramp } from '../../src/games/bricks/view/palette.ts';

/** The distance from a point to a shape's edge; negative inside. */
export type Shape = (x: number, y: number) => number;

/** The colour at a point, or nothing where the paint does not reach. */
export type Paint = (x: number, y: number) => string | undefined;

export function box(left: number, top: number, width: number, height: number, radius: number = 0): Shape {
  return (x, y) => {
    const across = Math.abs(x - left - width / 2) - width / 2 + radius;
    const down = Math.abs(y - top - height / 2) - height / 2 + radius;
    return Math.hypot(Math.max(across, 0), Math.max(down, 0)) + Math.min(Math.max(across, down), 0) - radius;
  };
}

export function disc(middleX: number, middleY: number, radius: number): Shape {
  return (x, y) => Math.hypot(x - middleX, y - middleY) - radius;
}

export function diamond(middleX: number, middleY: number, radius: number): Shape {
  return (x, y) => (Math.abs(x - middleX) + Math.abs(y - middleY) - radius) / Math.SQRT2;
}

/** A line through corners that are given as x, y, x, y and so on. */
export function line(width: number, ...corners: number[]): Shape {
  const segments: Shape[] = [];
  for (let index = 0; index + 3 < corners.length; index += 2) {
    const [fromX = 0, fromY = 0, toX = 0, toY = 0] = corners.slice(index);
    const [dx, dy] = [toX - fromX, toY - fromY];
    segments.push((x, y) => {
      const share = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)));
      return Math.hypot(x - fromX - share * dx, y - fromY - share * dy) - width / 2;
    });
  }
  return union(...segments);
}

export function union(...shapes: Shape[]): Shape {
  return (x, y) => Math.min(...shapes.map((shape) => shape(x, y)));
}

export function within(shape: Shape, limit: Shape): Shape {
  return (x, y) => Math.max(shape(x, y), limit(x, y));
}

export function outline(shape: Shape, width: number): Shape {
  return (x, y) => Math.abs(shape(x, y)) - width / 2;
}

export function flat(color: string, shape: Shape): Paint {
  return (x, y) => (shape(x, y) <= 0 ? color : undefined);
}

/** Lit from the top left. */
export function raised([light, face, dark]: Ramp, shape: Shape, bevel: number): Paint {
  return (x, y) => {
    const distance = shape(x, y);
    if (distance > 0) return undefined;
    if (distance < -bevel) return face;
    return shape(x - 0.05, y - 0.06) > distance ? light : dark;
  };
}

export function sunken([light, face, dark]: Ramp, shape: Shape, bevel: number): Paint {
  return raised([dark, face, light], shape, bevel);
}

/** Later paints cover earlier ones. */
export function layers(...paints: Paint[]): Paint {
  return (x, y) => paints.reduce<string | undefined>((below, paint) => paint(x, y) ?? below, undefined);
}
