import type { Box, Point } from '../../../engine/index.ts';
import { cellFault, isNearBase, PLAYER, specs, type BuildingKind, type State } from '../domain/index.ts';
import { buildingInHand, siteAt } from './building.ts';
import { toMap, viewOf } from './camera.ts';
import { actionAt, aimOf } from './orders.ts';
import { boxBetween, pointedAt } from './selection.ts';
import type { Aim, Sight } from './types.ts';

const MARK_TIME = 500;

export interface Preview {
  kind: BuildingKind;
  site: Box;
  /** The cells of the site. All are bad where the site as a whole is too far away. */
  cells: (Point & { good: boolean })[];
  /** Free rock in reach of the base. */
  room: Point[];
  range: number | undefined;
}

/** What is drawn over the world to show the player's own doings. */
export interface Overlay {
  selected: ReadonlySet<number>;
  /** What shows its health even when unhurt. Full bars over a whole army would hide it. */
  inspected: (number | undefined)[];
  /** The numbered group of each vehicle that has one. */
  groups: Map<number, number>;
  box?: Box;
  cursor?: Point;
  /** What an order would do where the player points. A plain move goes without saying. */
  aim?: { aim: Aim; at: Point };
  /** `age` runs from 0 to 1. */
  mark?: { aim: Aim; at: Point; age: number };
  preview?: Preview;
}

export function overlayOf(sight: Sight): Overlay {
  const { ui } = sight;
  const { mark, device, mode } = ui;
  const at = device === 'mouse' ? ui.hover && toMap(sight, ui.hover) : ui.cursor;
  const kind = buildingInHand(sight);
  const box = boxOf(sight);
  const pointing = device === 'touch' || kind || box ? undefined : at;
  const action = pointing && actionAt(sight, pointing);
  const aim = action && aimOf(action);
  const age = mark ? (ui.clock - mark.time) / MARK_TIME : 1;
  return {
    selected: new Set(ui.selected),
    inspected: [
      pointing && pointedAt(sight, pointing)?.id,
      ui.selected.length === 1 ? ui.selected[0] : undefined,
    ],
    groups: new Map(ui.groups.flatMap((ids, index) => ids.map((id) => [id, index + 1]))),
    box,
    cursor: device === 'keys' && !kind ? ui.cursor : undefined,
    aim: aim && (aim !== 'move' || mode === 'rally') ? { aim, at: pointing } : undefined,
    mark: mark && age < 1 ? { ...mark, age } : undefined,
    preview: kind && previewOf(sight, kind, at ?? ui.cursor),
  };
}

function boxOf(sight: Sight): Box | undefined {
  const { drag, keyBox, cursor } = sight.ui;
  if (drag?.kind === 'box') return boxBetween(drag.anchor, toMap(sight, drag.at));
  return keyBox && boxBetween(keyBox.anchor, cursor);
}

function cellsIn({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

function previewOf(sight: Sight, kind: BuildingKind, at: Point): Preview {
  const { state } = sight;
  const site = siteAt(kind, at);
  const tooFar = !isNearBase(state, PLAYER, site);
  return {
    kind,
    site,
    cells: cellsIn(site).map((cell) => ({
      ...cell,
      good: !tooFar && !cellFault(state, PLAYER, cell.x, cell.y),
    })),
    room: roomIn(state, viewOf(sight)),
    range: specs[kind].weapon?.range,
  };
}

function roomIn(state: State, view: Box): Point[] {
  const [x, y] = [Math.floor(view.x), Math.floor(view.y)];
  return cellsIn({ x, y, width: Math.ceil(view.width) + 1, height: Math.ceil(view.height) + 1 }).filter(
    (cell) =>
      isNearBase(state, PLAYER, { ...cell, width: 1, height: 1 }) &&
      !cellFault(state, PLAYER, cell.x, cell.y),
  );
}
