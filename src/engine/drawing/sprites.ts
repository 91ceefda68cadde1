import type { Box, Size } from '../core/index.ts';

export class SpriteError extends Error {
  override readonly name = 'SpriteError';
}

/** A part of an image, in its pixels. */
export interface SpriteFrame extends Box {
  image(): CanvasImageSource;
}

/** Sprites by name, each with one frame or more. Sizes are in logical units. */
export class SpriteSheet<Name extends string = string> {
  private readonly frames: ReadonlyMap<string, readonly SpriteFrame[]>;
  private readonly scale: number;

  constructor(frames: ReadonlyMap<string, readonly SpriteFrame[]>, scale: number = 1) {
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
    context.drawImage(box.image(), box.x, box.y, box.width, box.height, x, y, width, height);
  }
}

export interface SpritePainting extends Size {
  frames?: number;
  /** Paints one frame, with the origin at its top left corner. */
  paint(context: CanvasRenderingContext2D, frame: number): void;
}

/**
 * Sprites with `scale` pixels to a logical unit. A frame is painted when it is first drawn, since all at once
 * would hold up the first picture and every step of a resize.
 */
export function paintSprites<Name extends string>(
  paintings: Record<Name, SpritePainting>,
  scale: number,
): SpriteSheet<Name> {
  const sprites = Object.entries<SpritePainting>(paintings).map(([name, painting]) => {
    const size = { width: Math.ceil(painting.width * scale), height: Math.ceil(painting.height * scale) };
    const frames = Array.from({ length: painting.frames ?? 1 }, (_, frame): SpriteFrame => {
      let painted: OffscreenCanvas | undefined;
      return { x: 0, y: 0, ...size, image: () => (painted ??= paintFrame(painting, frame, size)) };
    });
    return [name, frames] as const;
  });
  return new SpriteSheet(new Map(sprites), scale);
}

function paintFrame(painting: SpritePainting, frame: number, size: Size): OffscreenCanvas {
  // Quicker to make than an element, and its context draws in just the same way.
  const canvas = new OffscreenCanvas(size.width, size.height);
  const context = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;
  context.scale(size.width / painting.width, size.height / painting.height);
  painting.paint(context, frame);
  return canvas;
}

/** Keeps what `paint` makes for the canvas's scale, and paints it anew when that changes. */
export function atScale<Painted>(paint: (scale: number) => Painted): (scale: number) => Painted {
  let last: { scale: number; painted: Painted } | undefined;
  return (scale) => {
    if (last?.scale !== scale) last = { scale, painted: paint(scale) };
    return last.painted;
  };
}
