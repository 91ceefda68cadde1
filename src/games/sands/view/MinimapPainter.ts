import { middleOf, type Box, type Point } from '../../../engine/index.ts';
import {
  cellAt,
  Fog,
  fogAt,
  isInSight,
  isMinimapLit,
  shownBuildings,
  shownCrystal,
  targetsOf,
  type State,
} from '../domain/index.ts';
import { minimapArea } from '../presenter/camera.ts';
import type { Ui } from '../presenter/types.ts';
import { createRaster, CRYSTAL, lit, NIGHT, SIGNALS, toPixel, toRgb } from './art/colors.ts';
import { GROUND_COLORS } from './art/ground.ts';

const ALARM_TIME = 5000;
const CRYSTAL_INDEX = GROUND_COLORS.length;
/** By `Fog`, and then by `Ground` with crystal last. */
const PIXELS = [undefined, -0.4, 0].map((light) =>
  [...GROUND_COLORS, CRYSTAL].map((color) => toPixel(light === undefined ? toRgb(NIGHT) : lit(color, light))),
);
/** Stronger than the houses' own colours, since a vehicle is a single dot. */
const DOTS = ['#1463ff', '#ff1e14'].map((color) => toPixel(toRgb(color)));

/** The map with one pixel to a cell, and the camera's frame on it. */
export class MinimapPainter {
  private readonly raster: ReturnType<typeof createRaster>;
  private readonly map: OffscreenCanvas;

  constructor({ width, height }: State) {
    this.raster = createRaster(width, height);
    this.map = new OffscreenCanvas(width, height);
  }

  survey(state: State): void {
    const { image, pixels } = this.raster;
    const { ground } = state;
    for (let cell = 0; cell < pixels.length; cell++) {
      const fog = state.spectating ? Fog.inSight : fogAt(state, cell);
      pixels[cell] = PIXELS[fog]![shownCrystal(state, cell) > 0 ? CRYSTAL_INDEX : ground[cell]!]!;
    }
    for (const { x, y, width, height, house } of shownBuildings(state)) {
      for (let row = y; row < y + height; row++) {
        pixels.fill(DOTS[house]!, cellAt(state, x, row), cellAt(state, x + width, row));
      }
    }
    for (const vehicle of state.vehicles) {
      if (isInSight(state, vehicle)) pixels[cellAt(state, vehicle.x, vehicle.y)] = DOTS[vehicle.house]!;
    }
    this.map.getContext('2d')!.putImageData(image, 0, 0);
  }

  draw(canvas: HTMLCanvasElement, state: State, { alarm, clock }: Ui, view: Box): void {
    const pen = canvas.getContext('2d', { alpha: false })!;
    const area = minimapArea(state);
    const scale = canvas.width / area.width;
    pen.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
    Object.assign(pen, { fillStyle: NIGHT, lineWidth: area.width / 130, imageSmoothingEnabled: false });
    pen.fillRect(area.x, area.y, area.width, area.height);
    if (!isMinimapLit(state)) return;
    pen.drawImage(this.map, 0, 0);
    pen.strokeStyle = '#4d4458';
    pen.strokeRect(0, 0, state.width, state.height);
    pen.strokeStyle = SIGNALS.plain;
    pen.strokeRect(view.x, view.y, view.width, view.height);
    const ring = (color: string, { x, y }: Point, share: number): void => {
      pen.strokeStyle = color;
      pen.beginPath();
      pen.arc(x, y, area.width * share, 0, 2 * Math.PI);
      pen.stroke();
    };
    for (const target of targetsOf(state)) ring(SIGNALS.bad, middleOf(target), 0.04);
    if (!alarm || clock - alarm.time > ALARM_TIME) return;
    ring(SIGNALS.fair, alarm.at, 0.1 - (0.08 * ((clock - alarm.time) % 1000)) / 1000);
  }
}
