import { roster } from './roster.ts';
import type { House, HouseId, State } from './state.ts';

export interface Power {
  supply: number;
  demand: number;
  /** Halves production and darkens the minimap. */
  low: boolean;
}

export function powerOf(state: State, house: HouseId): Power {
  let supply = 0;
  let demand = 0;
  for (const building of state.buildings) {
    if (building.house !== house) continue;
    const { power } = roster.buildings[building.kind];
    if (power > 0) supply += power;
    else demand -= power;
  }
  return { supply, demand, low: demand > supply };
}

/** Harvesters wait while a house holds this many credits or more. */
export function storageOf(state: State, house: HouseId): number {
  let storage = 0;
  for (const building of state.buildings) {
    if (building.house === house) storage += roster.buildings[building.kind].storage;
  }
  return storage;
}

/** Returns whether the house could afford it. A negative amount is a refund. */
export function pay(house: House, amount: number): boolean {
  if (house.credits < amount) return false;
  house.credits -= amount;
  house.ledger.spent += amount;
  return true;
}
