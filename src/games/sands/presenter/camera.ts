import { clamp, ease, middleOf, type Box, type Point, type Size } from '../../../engine/index.ts';
import { buildingsOf, cellNear, centroid, distance, PLAYER, vehiclesOf } from '../domain/index.ts';
import type { Change, Sight, Ui } from './types.ts';

/** CSS pixels to a cell, at each step of zoom. */
const CELL_SIZES = [16, 24, 32, 48];
const SMALL_SCREEN = 500;
const LARGE_SCREEN = 900;
/** The camera goes this many pixels past the top, so that the objective hides nothing for good. */
const HEADROOM = 72;
const FOLLOW_HALF_LIFE = 2500;
/** How far above the middle of the screen the demo's front lies, as a share of its height. */
const DEMO_LIFT = 0.16;

/** The part of the map that is shown, in cells, and the pixels that a cell takes. */
export interface View extends Box {
  cell: number;
}

function zoomOf({ state, ui, viewport }: Sight): number {
  return ui.zoom ?? (state.spectating ? 1 : zoomFor(viewport));
}

function zoomFor({ width, height }: Size): number {
  const side = Math.min(width, height);
  return 1 + Number(side >= SMALL_SCREEN) + Number(side >= LARGE_SCREEN);
}

/** The title's `ui` belongs to the game that waits, so the demo gets its own: the front above the briefing. */
export function demoUi({ state, ui, viewport }: Sight): Ui {
  const step = zoomFor(viewport);
  const drop = (DEMO_LIFT * viewport.height) / CELL_SIZES[step]!;
  return { ...ui, zoom: step, centre: { x: state.width / 2, y: state.height / 2 + drop } };
}

export function viewOf(sight: Sight): View {
  const { state, ui, viewport } = sight;
  const cell = CELL_SIZES[zoomOf(sight)]!;
  const [width, height] = [viewport.width / cell, viewport.height / cell];
  return {
    x: fit(ui.centre.x, width, 0, state.width),
    y: fit(ui.centre.y, height, -HEADROOM / cell, state.height),
    width,
    height,
    cell,
  };
}

/** Where a stretch begins that has this middle if it can, and otherwise the middle of the room there is. */
function fit(middle: number, length: number, low: number, high: number): number {
  return length > high - low ? (low + high - length) / 2 : clamp(middle - length / 2, low, high - length);
}

export function toMap(sight: Sight, { x, y }: Point): Point {
  const view = viewOf(sight);
  return { x: view.x + x / view.cell, y: view.y + y / view.cell };
}

export function contains(box: Box, { x, y }: Point, margin: number = 0): boolean {
  return (
    x >= box.x - margin &&
    x <= box.x + box.width + margin &&
    y >= box.y - margin &&
    y <= box.y + box.height + margin
  );
}

export function middleOfCell(map: Size, point: Point): Point {
  const { x, y } = cellNear(map, point);
  return { x: x + 0.5, y: y + 0.5 };
}

/** Takes the keyboard's cursor along. */
export function lookAt({ state }: Sight, centre: Point): Change {
  return {
    ui: { centre: { x: centre.x, y: centre.y }, cursor: middleOfCell(state, centre), following: false },
  };
}

/** By pixels. */
export function scroll(sight: Sight, by: Point): Change {
  const view = viewOf(sight);
  const { x, y } = middleOf(view);
  return { ui: { centre: { x: x + by.x / view.cell, y: y + by.y / view.cell }, following: false } };
}

/** Keeps what is under a point of the screen where it is. */
export function zoom(sight: Sight, steps: number, about?: Point): Change {
  const { width, height } = sight.viewport;
  const pivot = about ?? { x: width / 2, y: height / 2 };
  const { x, y } = toMap(sight, pivot);
  const next = clamp(zoomOf(sight) + steps, 0, CELL_SIZES.length - 1);
  const cell = CELL_SIZES[next]!;
  const centre = { x: x + (width / 2 - pivot.x) / cell, y: y + (height / 2 - pivot.y) / cell };
  return { ui: { zoom: next, centre } };
}

/** Scrolls no further than it must to show a place with some room round it. */
export function reveal(sight: Sight, { x, y }: Point): Change {
  const view = viewOf(sight);
  const middle = middleOf(view);
  const [across, down] = [view.width / 4, view.height / 4];
  const centre = { x: clamp(middle.x, x - across, x + across), y: clamp(middle.y, y - down, y + down) };
  return { ui: { centre, following: false } };
}

export function goHome(sight: Sight): Change {
  const { state } = sight;
  if (state.spectating) return { ui: { following: true } };
  const buildings = buildingsOf(state, PLAYER);
  const home = buildings.find(({ kind }) => kind === 'yard') ?? buildings[0] ?? vehiclesOf(state, PLAYER)[0];
  return home ? lookAt(sight, middleOf(home)) : {};
}

/** Drifts to the middle of the shots in view, or else to the nearest one. */
export function followFighting(sight: Sight, elapsed: number): Change {
  const { projectiles } = sight.state;
  if (projectiles.length === 0) return {};
  const view = viewOf(sight);
  const from = sight.ui.centre;
  const shown = projectiles.filter((shot) => contains(view, shot));
  const to =
    shown.length > 0
      ? centroid(shown)
      : projectiles.reduce((best, shot) => (distance(shot, from) < distance(best, from) ? shot : best));
  const [x, y] = [
    ease(from.x, to.x, elapsed, FOLLOW_HALF_LIFE),
    ease(from.y, to.y, elapsed, FOLLOW_HALF_LIFE),
  ];
  return { ui: { centre: { x, y } } };
}

/** The square of the world that the minimap shows, with the map in its middle. */
export function minimapArea({ width, height }: Size): Box {
  const side = Math.max(width, height);
  return { x: (width - side) / 2, y: (height - side) / 2, width: side, height: side };
}
