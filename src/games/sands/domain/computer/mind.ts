import type { Point } from '../../../../engine/core/index.ts';
import { buildingsOf, vehiclesOf } from '../entities.ts';
import { HZ } from '../roster.ts';
import { distanceToBox } from '../space.ts';
import type { HouseId, Mind, State, Strength } from '../state.ts';
import { doctrines } from './doctrine.ts';

/** Vehicles that start further than this from every factory and yard are sentries. */
const HOME_RANGE = 12;

export function createMind(state: State, house: HouseId, strength: Strength, peace: number | null): Mind {
  const core = [...buildingsOf(state, house, 'factory'), ...buildingsOf(state, house, 'yard')];
  const isPosted = (vehicle: Point): boolean =>
    core.every((building) => distanceToBox(vehicle, building) > HOME_RANGE);
  return {
    strength,
    nextWave: (peace ?? doctrines[strength].peace) * HZ,
    waves: 0,
    raiders: [],
    scout: 0,
    trail: null,
    sentries:
      core.length > 0
        ? vehiclesOf(state, house)
            .filter(isPosted)
            .map(({ id }) => id)
        : [],
    seen: { scout: 0, tank: 0, launcher: 0 },
  };
}
