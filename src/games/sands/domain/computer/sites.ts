import { middleOf, type Point } from '../../../../engine/core/index.ts';
import { BUILD_GAP, placementFault } from '../construction.ts';
import { buildingsOf, footprint } from '../entities.ts';
import type { BuildingKind } from '../roster.ts';
import { distance } from '../space.ts';
import type { HouseId, State } from '../state.ts';
import { cellMiddle, cellNear, cellsOf, Ground, isOpen } from '../terrain.ts';

/** The place for a building that is nearest to a point and leaves a lane all round, so that nobody is walled in. */
export function findSite(state: State, house: HouseId, kind: BuildingKind, near: Point): Point | undefined {
  const nearBase = new Set(
    buildingsOf(state, house).flatMap((building) => cellsOf(state, building, BUILD_GAP + 3)),
  );
  return [...nearBase]
    .filter((cell) => state.ground[cell] === Ground.rock)
    .map((cell) => footprint(kind, cellNear(state, cellMiddle(state, cell))))
    .map((area) => ({ area, gap: distance(middleOf(area), near) }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ area }) => area)
    .find((area) => {
      const cells = cellsOf(state, area, 1).map((cell) => cellMiddle(state, cell));
      const hasLane =
        cells.length === (area.width + 2) * (area.height + 2) &&
        cells.every(({ x, y }) => isOpen(state, x, y));
      return hasLane && !placementFault(state, house, kind, area);
    });
}
