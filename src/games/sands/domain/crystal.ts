import type { Emitter } from './events.ts';
import { PLAYER, type House, type HouseId, type State } from './state.ts';
import { cellMiddle, cellNear, THIN_CRYSTAL } from './terrain.ts';

// A house knows crystal as it last saw it. Its harvesters, its commander and the picture all go by that.

/** Puts every field on a house's map, so that its harvesters know of none that its commander does not. */
export function chartCrystal({ width, crystal }: State, { explored }: House): void {
  for (let cell = 0; cell < crystal.length; cell++) {
    if (crystal[cell] === 0) continue;
    // With the cells all round, since the fog's edge is soft.
    const x = cell % width;
    for (let middle = cell < width ? cell : cell - width; middle <= cell + width; middle += width) {
      explored.fill(1, middle - Number(x > 0), middle + 1 + Number(x < width - 1));
    }
  }
}

export function crystalAsSeen(state: State, house: HouseId, cell: number): number {
  const amount = state.crystal[cell]!;
  return state.cache.watchers[house][cell]! > 0 ? amount : (state.houses[house].staleCrystal[cell] ?? amount);
}

/** Takes one credit's worth from a cell. */
export function scoop(state: State, cell: number, emit: Emitter): void {
  const left = --state.crystal[cell]!;
  if (left !== 0 && left !== THIN_CRYSTAL) return;
  for (const { id, staleCrystal } of state.houses) {
    if (state.cache.watchers[id][cell] === 0) staleCrystal[cell] ??= left + 1;
  }
  report(state, cell, emit);
}

/** Brings a house's memory of crystal up to date wherever it can see. */
export function rememberCrystal(state: State, { id, staleCrystal }: House, emit: Emitter): void {
  for (const cell of Object.keys(staleCrystal).map(Number)) {
    if (state.cache.watchers[id][cell] === 0) continue;
    delete staleCrystal[cell];
    if (id === PLAYER) report(state, cell, emit);
  }
}

function report(state: State, cell: number, emit: Emitter): void {
  emit({ type: 'crystal', ...cellNear(state, cellMiddle(state, cell)) });
}
