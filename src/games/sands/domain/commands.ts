import type { Action } from './actions.ts';
import { place, sell, toggleRepair } from './construction.ts';
import type { Emitter } from './events.ts';
import { orderAttack, orderHarvest, orderMove, orderStop, orderUnload, ownVehicles } from './orders.ts';
import { cancel, enqueue } from './production.ts';
import type { House, State } from './state.ts';
import { isInside } from './terrain.ts';

/** The one way in which player and computer change the world. Returns false, and changes nothing, to refuse. */
export function command(state: State, house: House, action: Action, emit: Emitter): boolean {
  if ('x' in action && !isInside(state, action.x, action.y)) return false;
  const vehicles = 'ids' in action ? ownVehicles(state, house, action.ids) : [];
  switch (action.type) {
    case 'move':
    case 'attack-move':
      return orderMove(state, vehicles, action, action.type);
    case 'attack':
      return orderAttack(state, house, vehicles, action.target);
    case 'harvest':
      return orderHarvest(state, vehicles, action);
    case 'unload':
      return orderUnload(state, house, vehicles, action.target);
    case 'stop':
      return orderStop(state, vehicles);
    case 'build':
      return enqueue(state, house, action.kind);
    case 'cancel':
      return cancel(house, action.kind);
    case 'place':
      return place(state, house, action, emit);
    case 'rally':
      house.rally = { x: action.x, y: action.y };
      return true;
    case 'repair':
      return toggleRepair(state, house, action.id);
    case 'sell':
      return sell(state, house, action.id, emit);
  }
}
