import { clamp, lerp } from '../../../engine/core/index.ts';
import { atScale, paintSprites, speckle, type SpriteSheet, type TileView } from '../../../engine/index.ts';
import type { Level } from '../domain/level.ts';
import { symbolAt, SYMBOLS, TILE } from '../domain/tiles.ts';
import { INK } from './figures.ts';
import type { Landscape, Layer } from './landscapes.ts';
import { sceneryOf, type SceneryName } from './scenery.ts';
import { SKYLINE_WIDTH, skylineOf, type Skyline } from './skylines.ts';

const SKY_BANDS = 12;
/** The bottom of the level fades to black in this many bands, so that a pit looks like one. */
const DEPTH_BANDS = 7;
const DEEP_WATER = '#1c4a94';
const DEPTH = 2.5 * TILE;

interface ParallaxLayer extends Layer {
  landforms: Skyline[];
  /** Its speed as a share of the ground's. */
  pace: number;
  /** Its horizon's height above the bottom of the level. */
  rise: number;
}

/** Everything in a level's picture that play does not change. */
export class Surroundings {
  readonly level: Level;
  private readonly landscape: Landscape;
  private readonly sheet: (scale: number) => SpriteSheet<SceneryName>;
  private readonly sky: string[];
  private readonly depths: string[];
  private readonly layers: ParallaxLayer[];

  constructor(level: Level, landscape: Landscape) {
    const { sky, far, near, water } = landscape;
    this.level = level;
    this.landscape = landscape;
    this.sheet = atScale((scale) => paintSprites(sceneryOf(landscape), scale));
    this.sky = shades(...sky, SKY_BANDS);
    this.depths = shades(water ?? near.color, water ? DEEP_WATER : INK, DEPTH_BANDS);
    this.layers = [
      { ...far, landforms: skylineOf(far.skyline), pace: 0.2, rise: 62 },
      { ...near, landforms: skylineOf(near.skyline), pace: 0.45, rise: 42 },
    ];
  }

  drawDistance(view: TileView, seconds: number): void {
    const { context, area } = view;
    const bottom = area.y + area.height;
    const floor = this.level.height * TILE;
    const climbed = floor - bottom;
    const horizons = this.layers.map(({ pace, rise }) => bottom - rise + climbed * pace);
    this.drawSky(view, Math.min(bottom, horizons[0]!), seconds);

    for (const [index, { landforms, pace, color, lit }] of this.layers.entries()) {
      const horizon = horizons[index]!;
      view.repeat(SKYLINE_WIDTH, pace, 0, (x) => {
        for (const landform of landforms) {
          context.fillStyle = color;
          view.fillAt(landform.outline, x, horizon);
          context.fillStyle = lit;
          view.fillAt(landform.lit, x, horizon);
        }
      });
      view.band(
        color,
        horizon,
        Math.max(horizon, horizons[index + 1] ?? Math.min(bottom + 1, floor - DEPTH)),
      );
    }
    drawBands(view, this.depths, floor - DEPTH, floor + 1);
    if (this.landscape.water) drawRipples(view, floor - DEPTH, seconds);
  }

  drawGround(view: TileView): void {
    const { rows, width } = this.level;
    const sheet = this.sheet(view.scale);
    // What touches the top or the bottom of the level is shown as going on.
    const isGround = (x: number, y: number): boolean =>
      symbolAt(rows, Math.max(0, x), clamp(y, 0, rows.length - 1)) === SYMBOLS.ground;
    view.ground(sheet, this.landscape.ground.face, isGround);
    view.eachCell((x, y, middle) => {
      const chance = speckle(x, y);
      const symbol = symbolAt(rows, x, y);
      if (symbol === SYMBOLS.ledge) view.put(sheet, 'ledge', middle);
      else if (x === width - 2 && !isGround(x, y) && isGround(x, y + 1)) view.put(sheet, 'signpost', middle);
      else if (chance >= 110) return;
      else if (isGround(x, y) && isGround(x, y - 1)) view.put(sheet, 'grain', middle, chance);
      else if (symbol === SYMBOLS.air && isGround(x, y + 1)) view.put(sheet, 'growth', middle, chance);
    });
  }

  private drawSky(view: TileView, horizon: number, seconds: number): void {
    const { context, area } = view;
    const { light } = this.landscape;
    const sheet = this.sheet(view.scale);
    const heightAt = (share: number): number => lerp(area.y, horizon, share);
    drawBands(view, this.sky, area.y, horizon);
    if (light === 'sun') {
      view.put(sheet, 'light', { x: area.x + 52, y: area.y + 38 });
      view.repeat(150, 0.1, seconds * -2, (x, index) => {
        view.put(sheet, 'cloud', { x, y: heightAt(0.12 + speckle(index, 0) / 700) });
      });
      return;
    }
    // Stars, or the glitter of a cave.
    context.fillStyle = '#fffbe0c0';
    view.repeat(11, 0.05, 0, (x, index) => {
      const size = 0.8 + 0.3 * Math.sin(seconds * 2 + index);
      context.fillRect(x, heightAt(speckle(index, 0) / 300), size, size);
    });
    if (light) view.put(sheet, 'light', { x: area.x + 52, y: area.y + 38 });
  }
}

function drawBands(view: TileView, colors: string[], top: number, bottom: number): void {
  const edge = (band: number): number => lerp(top, bottom, band / colors.length);
  for (const [band, color] of colors.entries()) view.band(color, edge(band), edge(band + 1));
}

function drawRipples(view: TileView, surface: number, seconds: number): void {
  view.context.fillStyle = '#ffffff70';
  view.repeat(13, 0.8, seconds * 3, (x, index) => {
    view.context.fillRect(x, surface + (speckle(index, 2) % 26), 7 + 3 * Math.sin(seconds * 2 + index), 0.8);
  });
}

/** Even steps from one `#rrggbb` colour to another. */
function shades(from: string, to: string, count: number): string[] {
  const channel = (color: string, at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  return Array.from({ length: count }, (_, step) => {
    const mixed = [1, 3, 5].map((at) => lerp(channel(from, at), channel(to, at), step / (count - 1)));
    return `rgb(${mixed.map(Math.round).join(' ')})`;
  });
}
