import { middleOf, type Point } from '../../../../engine/core/index.ts';
import type { Action } from '../actions.ts';
import { buildingsOf, vehiclesOf } from '../entities.ts';
import { seesPoint } from '../sight.ts';
import type { Building, House, Mind, State, Vehicle } from '../state.ts';
import { cellNear } from '../terrain.ts';
import { doctrines, type Doctrine } from './doctrine.ts';

/**
 * What the computer has before it in one turn. Of the enemy it learns only from `enemies` and `house.known`,
 * and it acts only through `issue`, as a player does.
 */
export interface Turn {
  state: State;
  house: House;
  mind: Mind;
  doctrine: Doctrine;
  buildings: Building[];
  vehicles: Vehicle[];
  /** The enemy vehicles in sight. */
  enemies: Vehicle[];
  /** The heart of the base. */
  home: Point;
  issue(action: Action): boolean;
}

export function beginTurn(state: State, house: House, mind: Mind, issue: Turn['issue']): Turn {
  const buildings = buildingsOf(state, house.id);
  const heart =
    buildings.find(({ kind }) => kind === 'yard') ??
    buildings.find(({ kind }) => kind === 'factory') ??
    buildings[0];
  return {
    state,
    house,
    mind,
    doctrine: doctrines[mind.strength],
    buildings,
    vehicles: vehiclesOf(state, house.id),
    enemies: state.vehicles.filter(
      (vehicle) => vehicle.house !== house.id && seesPoint(state, house.id, vehicle),
    ),
    home: heart ? middleOf(heart) : { x: state.width / 2, y: state.height / 2 },
    issue,
  };
}

export function send(
  turn: Turn,
  vehicles: Vehicle[],
  to: Point,
  type: 'move' | 'attack-move' = 'attack-move',
): void {
  if (vehicles.length > 0)
    turn.issue({ type, ids: vehicles.map(({ id }) => id), ...cellNear(turn.state, to) });
}

export function isIdle({ order, target }: Vehicle): boolean {
  return order === 'guard' && target === 0;
}
