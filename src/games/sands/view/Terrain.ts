import { speckle, type Box, type Point } from '../../../engine/index.ts';
import { cellAt, Fog, fogAt, Ground, shownCrystal, THIN_CRYSTAL, type State } from '../domain/index.ts';
import { SCENERY_FRAMES, stones, thickCrystal, thinCrystal } from './art/figures.ts';
import { CHUNK, GROUND_COLORS, GroundPainter } from './art/ground.ts';
import type { Budget } from './Budget.ts';
import type { Pen, Stamp, Stamps } from './Stamps.ts';

/** The relief has at most this many pixels to a cell, and is stretched on finer screens. */
const FINEST = 48;
const STONE_RARITY = 37;

/** Calls `visit` with the top left cell of each chunk of the map that touches an area and its margin. */
function eachChunk(
  state: State,
  area: Box,
  margin: number,
  visit: (corner: Point, key: number) => void,
): void {
  const first = (position: number): number => Math.max(0, Math.floor((position - margin) / CHUNK) * CHUNK);
  for (let y = first(area.y); y < Math.min(state.height, area.y + area.height + margin); y += CHUNK) {
    for (let x = first(area.x); x < Math.min(state.width, area.x + area.width + margin); x += CHUNK) {
      visit({ x, y }, cellAt(state, x, y));
    }
  }
}

/** A chunk's cells and those all round it, which reach into it. */
function cellsAround(state: State, corner: Point): Point[] {
  const side = CHUNK + 2;
  return Array.from({ length: side * side }, (_, index) => ({
    x: corner.x - 1 + (index % side),
    y: corner.y - 1 + Math.floor(index / side),
  })).filter(({ x, y }) => x >= 0 && y >= 0 && x < state.width && y < state.height);
}

function isHidden(state: State, corner: Point): boolean {
  return cellsAround(state, corner).every(({ x, y }) => fogAt(state, cellAt(state, x, y)) === Fog.unexplored);
}

function sceneryAt(state: State, { x, y }: Point): Stamp | undefined {
  const cell = cellAt(state, x, y);
  const crystal = shownCrystal(state, cell);
  if (crystal > 0) return crystal > THIN_CRYSTAL ? thickCrystal : thinCrystal;
  return state.ground[cell] !== Ground.cliff && speckle(y, x) % STONE_RARITY === 0 ? stones : undefined;
}

function sceneryOf(state: State, corner: Point): (Point & { stamp: Stamp; frame: number })[] {
  return cellsAround(state, corner).flatMap(({ x, y }) => {
    const stamp = sceneryAt(state, { x, y });
    return stamp ? [{ x, y, stamp, frame: speckle(x, y) % SCENERY_FRAMES }] : [];
  });
}

/** The ground in and near the view, kept as finished pictures. */
export class Terrain {
  private readonly budget: Budget;
  /** By pixels to a cell. */
  private readonly painters = new Map<number, GroundPainter>();
  private readonly relief = new OffscreenCanvas(1, 1);
  private readonly canvas = new OffscreenCanvas(1, 1);
  private readonly chunks = new Map<number, ImageBitmap>();
  private readonly outdated = new Set<number>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /**
   * Chunks in view that have no picture are painted as fast as time allows, and are plain sand until then. Of
   * the others one is painted a frame, so that after a zoom the old pictures serve, stretched, for a moment.
   * A `still` has no next frame to wait for.
   */
  draw(pen: Pen, stamps: Stamps, state: State, view: Box, still: boolean): void {
    const side = stamps.cell * CHUNK;
    let isIdle = true;
    let isWaiting = false;
    const renew = (corner: Point, key: number): void => {
      const isDue = this.chunks.get(key)?.width !== side || this.outdated.has(key);
      if (!isDue || isWaiting || isHidden(state, corner)) return;
      isIdle = false;
      isWaiting = !this.tryPainting(stamps, state, corner, key);
    };
    pen.fillStyle = GROUND_COLORS[Ground.sand];
    pen.imageSmoothingEnabled = false;
    eachChunk(state, view, 0, (corner, key) => {
      if (isIdle || still || !this.chunks.has(key)) renew(corner, key);
      const image = this.chunks.get(key);
      const [x, y] = [corner.x * stamps.cell, corner.y * stamps.cell];
      if (image) pen.drawImage(image, x, y, side, side);
      else if (isWaiting) pen.fillRect(x, y, side, side);
    });
    eachChunk(state, view, CHUNK / 2, (corner, key) => isIdle && renew(corner, key));
    if (!isIdle) this.keepOnly(state, view);
  }

  /** The crystal at this place has changed. */
  touch(state: State, { x, y }: Point): void {
    eachChunk(state, { x, y, width: 0, height: 0 }, 2, (_, key) => this.outdated.add(key));
  }

  clear(): void {
    this.chunks.forEach((image) => image.close());
    this.chunks.clear();
  }

  private tryPainting(stamps: Stamps, state: State, corner: Point, key: number): boolean {
    const painter = this.painterFor(stamps);
    while (!painter.isReady) if (!this.budget.attempt(() => painter.prepare())) return false;
    return (
      sceneryOf(state, corner).every(({ stamp, frame }) => stamps.prepare(stamp, frame)) &&
      this.budget.attempt(() => this.paint(painter, stamps, state, corner, key))
    );
  }

  private painterFor(stamps: Stamps): GroundPainter {
    const pixels = Math.min(stamps.cell, FINEST);
    if (!this.painters.has(pixels)) this.painters.set(pixels, new GroundPainter(pixels));
    return this.painters.get(pixels)!;
  }

  private paint(painter: GroundPainter, stamps: Stamps, state: State, corner: Point, key: number): void {
    const { canvas, relief } = this;
    const image = painter.paint(state, corner);
    relief.width = relief.height = image.width;
    canvas.width = canvas.height = stamps.cell * CHUNK;
    const pen = canvas.getContext('2d', { alpha: false })!;
    relief.getContext('2d')!.putImageData(image, 0, 0);
    pen.drawImage(relief, 0, 0, canvas.width, canvas.height);
    for (const { x, y, stamp, frame } of sceneryOf(state, corner)) {
      stamps.put(pen, stamp, frame, x - corner.x + 0.5, y - corner.y + 0.6);
    }
    this.chunks.get(key)?.close();
    this.chunks.set(key, canvas.transferToImageBitmap());
    this.outdated.delete(key);
  }

  private keepOnly(state: State, view: Box): void {
    const near = new Set<number>();
    eachChunk(state, view, 2 * CHUNK, (_, key) => near.add(key));
    for (const [key, image] of this.chunks) {
      if (near.has(key)) continue;
      image.close();
      this.chunks.delete(key);
    }
  }
}
