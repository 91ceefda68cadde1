import { clamp, lerp, speckle, type Point } from '../../../../engine/index.ts';
import { cellAt, cellNear, Ground, shownCrystal, type State } from '../../domain/index.ts';
import { createRaster, lit, toPixel } from './colors.ts';

// The ground is a relief: each pixel gets a material and a height, and its colour from the slope there.

/** Cells to the side of one painted piece. The textures repeat with it. */
export const CHUNK = 8;
export const GROUND_COLORS = ['#dfb673', '#d9a65f', '#8f7c6e', '#8a5c45'] as const;
const STAINED = 4;
const SHADES = 13;
const FLAT = 7;
const PALETTE = Uint32Array.from(
  [...GROUND_COLORS, '#c39a8c'].flatMap((color) =>
    Array.from({ length: SHADES }, (_, shade) => toPixel(lit(color, (shade - FLAT) * 0.075))),
  ),
);

/** Smooth noise from -0.5 to 0.5 with this many bumps to a chunk. */
function noise(x: number, y: number, bumps: number): number {
  const [left, top] = [Math.floor(x * bumps), Math.floor(y * bumps)];
  const [across, down] = [smooth(x * bumps - left), smooth(y * bumps - top)];
  const [right, bottom] = [(left + 1) % bumps, (top + 1) % bumps];
  const upper = lerp(speckle(left, top + bumps), speckle(right, top + bumps), across);
  return (
    lerp(upper, lerp(speckle(left, bottom + bumps), speckle(right, bottom + bumps), across), down) / 255 - 0.5
  );
}

export function smooth(share: number): number {
  return share * share * (3 - 2 * share);
}

/** The distance to the nearest of some scattered points, which makes boulders. */
function crag(x: number, y: number, count: number): number {
  const [left, top] = [Math.floor(x * count - 0.5), Math.floor(y * count - 0.5)];
  let nearest = 1;
  for (let corner = 0; corner < 4; corner++) {
    const [column, row] = [left + (corner & 1), top + (corner >> 1)];
    const luck = speckle((column + count) % count, (row + count) % count);
    const dx = Math.abs(column + 0.2 + (luck & 15) / 25 - x * count);
    const dy = Math.abs(row + 0.2 + (luck >> 4) / 25 - y * count);
    nearest = Math.min(nearest, Math.max(dx, dy, 0.72 * (dx + dy)));
  }
  return nearest;
}

export class GroundPainter {
  /** Pixels to a cell, and to a chunk. */
  private readonly cell: number;
  private readonly side: number;
  /** Pixels beyond the top and left of a chunk, from which shadows can fall into it. */
  private readonly margin: number;
  private readonly fray: Float32Array;
  private readonly grain: Float32Array;
  /** A height for each `Ground` and pixel. */
  private readonly reliefs: Float32Array[];
  private readonly heights: Float32Array;
  private readonly materials: Uint8Array;
  private readonly raster: ReturnType<typeof createRaster>;
  private wovenRows = 0;

  constructor(cell: number) {
    const side = cell * CHUNK;
    const texture = (): Float32Array => new Float32Array(side * side);
    [this.cell, this.side, this.margin] = [cell, side, Math.ceil(cell / 4)];
    [this.fray, this.grain] = [texture(), texture()];
    this.reliefs = GROUND_COLORS.map(texture);
    this.heights = new Float32Array((side + this.margin) ** 2);
    this.materials = new Uint8Array(this.heights.length);
    this.raster = createRaster(side, side);
  }

  /** `paint` needs the textures whole. */
  get isReady(): boolean {
    return this.wovenRows === this.side;
  }

  /** Adds a row to the textures. */
  prepare(): void {
    const row = this.wovenRows++;
    for (let column = 0; column < this.side; column++) this.weave(row * this.side + column, column, row);
  }

  /** The chunk whose top left cell is `corner`. The picture is reused by the next call. */
  paint(state: State, corner: Point): ImageData {
    for (let row = -1; row <= CHUNK; row++) {
      for (let column = -1; column < CHUNK; column++) this.shape(state, corner, column, row);
    }
    this.light();
    return this.raster.image;
  }

  private weave(index: number, column: number, row: number): void {
    const [x, y] = [column / this.side, row / this.side];
    const [broad, middling, fine] = [noise(x, y, 4), noise(x, y, 11), noise(x, y, 29)];
    const wave = (3 * x + 4 * y + 0.95 * broad + 0.1 * middling + 1) % 1;
    const [sand, dunes, rock, cliff] = this.reliefs;
    this.fray[index] = 0.42 * middling + 0.16 * fine;
    this.grain[index] = speckle(column, row) / 255 - 0.5;
    sand![index] =
      0.07 * broad + 0.006 * (broad + 0.4) * Math.sin(2 * Math.PI * (9 * x + 20 * y + 1.6 * middling));
    dunes![index] = 0.2 * (wave < 0.68 ? smooth(wave / 0.68) : (1 - wave) / 0.32) - 0.1;
    rock![index] =
      0.1 * (0.4 - crag(x, y, 7)) +
      0.016 * Math.round(1.2 * middling + 2.4 * broad + 0.5 * fine) +
      0.02 * fine;
    cliff![index] = 0.42 * (0.55 - crag(x, y, 10)) + 0.05 * fine;
  }

  /** Fills the square between the middles of four cells, blending what they hold. */
  private shape(state: State, corner: Point, column: number, row: number): void {
    const { cell, side, margin, heights, materials, fray } = this;
    const [sands, dunes, rocks, cliffs] = this.reliefs as [
      Float32Array,
      Float32Array,
      Float32Array,
      Float32Array,
    ];
    const cells = [0, 1, 2, 3].map((index) => {
      const { x, y } = cellNear(state, {
        x: corner.x + column + (index & 1),
        y: corner.y + row + (index >> 1),
      });
      return cellAt(state, x, y);
    });
    const shares = [
      cells.map((index) => Number(state.ground[index] === Ground.dunes)),
      cells.map((index) => Number(state.ground[index]! >= Ground.rock)),
      cells.map((index) => Number(state.ground[index] === Ground.cliff)),
      cells.map((index) => Number(shownCrystal(state, index) > 0)),
    ];
    const [left, top] = [column * cell + (cell >> 1), row * cell + (cell >> 1)];
    for (let y = Math.max(top, -margin); y < Math.min(top + cell, side); y++) {
      const down = (y - top + 0.5) / cell;
      const from = shares.map((share) => lerp(share[0]!, share[2]!, down));
      const to = shares.map((share) => lerp(share[1]!, share[3]!, down));
      for (let x = Math.max(left, -margin); x < Math.min(left + cell, side); x++) {
        const across = (x - left + 0.5) / cell;
        const texel = (y < 0 ? y + side : y) * side + (x < 0 ? x + side : x);
        const edge = fray[texel]! - 0.5;
        const dune = lerp(from[0]!, to[0]!, across);
        const rock = lerp(from[1]!, to[1]!, across) + edge;
        const cliff = lerp(from[2]!, to[2]!, across) + 0.6 * cliffs[texel]! - 0.48;
        const index = (y + margin) * (side + margin) + x + margin;
        if (cliff > 0) {
          materials[index] = Ground.cliff;
          heights[index] = 0.1 + Math.min(1, cliff * 4) * (0.3 + cliffs[texel]!) + 0.3 * cliff;
        } else if (rock > 0) {
          materials[index] = Ground.rock;
          heights[index] = Math.min(1, rock * 12) * (0.09 + rocks[texel]!);
        } else {
          const isStained = lerp(from[3]!, to[3]!, across) + edge + 0.5 * this.grain[texel]! > 0;
          materials[index] = isStained ? STAINED : Number(dune + edge + 0.5 * this.grain[texel]! > 0);
          heights[index] = sands[texel]! + smooth(dune) * dunes[texel]!;
        }
      }
    }
  }

  private light(): void {
    const { cell, side, margin, heights, materials, grain } = this;
    const { pixels } = this.raster;
    const stride = side + margin;
    const sunward = margin * stride + margin;
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const index = y * stride + x + sunward;
        const slope = (heights[index]! - heights[index - stride - 1]!) * cell;
        const isShadowed = heights[index - sunward]! - heights[index]! > 0.24;
        const shade = FLAT + 0.5 + 3.6 * slope + 0.8 * grain[y * side + x]! - (isShadowed ? 3 : 0);
        pixels[y * side + x] = PALETTE[materials[index]! * SHADES + (clamp(shade, 0, SHADES - 1) | 0)]!;
      }
    }
  }
}
