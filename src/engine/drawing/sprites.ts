import type { Box, Size } from '../core/index.ts';

export class SpriteError extends Error {
  override readonly name = 'SpriteError';
}

/** One image, and the named parts of it. Sizes are in logical units. */
export class SpriteSheet<Name extends string = string> {
  private readonly image: CanvasImageSource;
  private readonly frames: ReadonlyMap<string, readonly Box[]>;
  private readonly scale: number;

  constructor(image: CanvasImageSource, frames: ReadonlyMap<string, readonly Box[]>, scale: number = 1) {
    this.image = image;
    this.frames = frames;
    this.scale = scale;
  }

  /** Throws a `SpriteError` that lists those of the names that the sheet lacks. */
  require(names: readonly Name[]): void {
    const missing = names.filter((name) => !this.frames.has(name));
    if (missing.length > 0) throw new SpriteError(`The sprite sheet has no "${missing.join('", "')}".`);
  }

  frameCount(name: Name): number {
    return this.frames.get(name)?.length ?? 0;
  }

  sizeOf(name: Name): Size {
    this.require([name]);
    const { width, height } = this.frames.get(name)![0]!;
    return { width: width / this.scale, height: height / this.scale };
  }

  /** `x` and `y` are the top left corner. The frame may count on for ever: it wraps round. */
  draw(
    context: CanvasRenderingContext2D,
    name: Name,
    x: number,
    y: number,
    frame: number = 0,
    size?: Size,
  ): void {
    const frames = this.frames.get(name);
    if (!frames) return this.require([name]);
    const box = frames[Math.floor(Math.abs(frame)) % frames.length]!;
    const width = size?.width ?? box.width / this.scale;
    const height = size?.height ?? box.height / this.scale;
    context.drawImage(this.image, box.x, box.y, box.width, box.height, x, y, width, height);
  }
}

export interface SpritePainting extends Size {
  frames?: number;
  /** Paints one frame, with the origin at its top left corner. */
  paint(context: CanvasRenderingContext2D, frame: number): void;
}

const SHEET_WIDTH = 2048;

/** Keeps a scaled sprite from picking up its neighbour's edge. */
const GUTTER = 2;

/** Paints sprites once into one sheet, with `scale` pixels to a logical unit. */
export function paintSprites<Name extends string>(
  paintings: Record<Name, SpritePainting>,
  scale: number,
): SpriteSheet<Name> {
  const entries = Object.entries<SpritePainting>(paintings);
  const frames = new Map<string, Box[]>();
  const used = { width: 1, height: 1 };
  let [x, y] = [0, 0];
  for (const [name, painting] of entries) {
    const [width, height] = [Math.ceil(painting.width * scale), Math.ceil(painting.height * scale)];
    const boxes = Array.from({ length: painting.frames ?? 1 }, () => {
      if (x > 0 && x + width > SHEET_WIDTH) [x, y] = [0, used.height + GUTTER];
      const box = { x, y, width, height };
      used.width = Math.max(used.width, x + width);
      used.height = Math.max(used.height, y + height);
      x += width + GUTTER;
      return box;
    });
    frames.set(name, boxes);
  }

  const sheet = Object.assign(document.createElement('canvas'), used);
  const context = sheet.getContext('2d')!;
  for (const [name, painting] of entries) {
    frames.get(name)!.forEach((box, frame) => {
      context.save();
      context.beginPath();
      context.rect(box.x, box.y, box.width, box.height);
      context.clip();
      context.beginPath();
      context.setTransform(box.width / painting.width, 0, 0, box.height / painting.height, box.x, box.y);
      painting.paint(context, frame);
      context.restore();
    });
  }
  return new SpriteSheet(sheet, frames, scale);
}

/** Keeps what `paint` makes for the canvas's scale, and paints it anew when that changes. */
export function atScale<Painted>(paint: (scale: number) => Painted): (scale: number) => Painted {
  let last: { scale: number; painted: Painted } | undefined;
  return (scale) => {
    if (last?.scale !== scale) last = { scale, painted: paint(scale) };
    return last.painted;
  };
}
