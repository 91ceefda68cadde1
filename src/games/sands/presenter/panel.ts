import {
  countOf,
  currentObjective,
  FIGHTER_KINDS,
  isMinimapLit,
  PLAYER,
  powerOf,
  storageOf,
  vehiclesOf,
  type HouseId,
  type State,
} from '../domain/index.ts';
import { adviceFor, describeObjective } from './advice.ts';
import { bannerFor } from './banner.ts';
import { buildingInHand, buildOffers, noteOn } from './building.ts';
import { orderButtons } from './orders.ts';
import { describe, living } from './selection.ts';
import type { Gauge, Key, Model, Moment } from './types.ts';

const NOTICE_TIME = 5000;

export function modelOf(moment: Moment): Model {
  const { state, ui, scene, time } = moment;
  const guides = scene === 'playing' && !state.spectating;
  const objective = guides ? currentObjective(state) : undefined;
  const advice = guides ? adviceFor(moment) : undefined;
  const commandsBase = state.houses[PLAYER].hasBase && !state.spectating;
  const inHand = buildingInHand(moment);
  return {
    status: [],
    banner: bannerFor(moment),
    seconds: Math.floor(time / 1000),
    objective: objective && describeObjective(objective),
    advice: advice?.text,
    notices: ui.notices
      .filter((notice) => guides && ui.clock - notice.time < NOTICE_TIME)
      .map(({ text, urgent }) => ({ text, urgent })),
    gauges: commandsBase ? economyGauges(state) : armyGauges(state),
    minimapLit: isMinimapLit(state),
    tiles: (commandsBase ? buildOffers(state) : []).map((offer) => ({
      kind: offer.kind,
      cost: offer.cost,
      available: offer.missing.length === 0,
      queued: offer.queued,
      status: offer.status,
      percent: Math.floor(100 * offer.progress),
      note: offer.queued > 0 ? 'tile.hint' : noteOn(offer),
      placing: offer.kind === inHand,
      suggested: offer.kind === advice?.kind,
    })),
    forces: commandsBase ? [] : forcesOf(state),
    selection: describe(living(state, ui.selected)),
    orders: orderButtons(moment),
    groups: state.spectating ? [] : ui.groups.map((ids) => living(state, ids).length),
  };
}

function gauge(label: Key, amount: number, most: number): Gauge {
  const percent = Math.min(100, Math.round((100 * amount) / (most || 1)));
  return { label, text: { key: 'gauge.share', values: { amount, most } }, percent };
}

function economyGauges(state: State): Gauge[] {
  const { demand, supply, low } = powerOf(state, PLAYER);
  const [amount, storage] = [Math.floor(state.houses[PLAYER].credits), storageOf(state, PLAYER)];
  const credits = gauge('gauge.credits', amount, storage);
  return [
    // Starting credits need no storage, and "2,000 of 1,000" would puzzle.
    amount > storage ? { ...credits, text: { key: 'gauge.amount', values: { amount } } } : credits,
    { ...gauge('gauge.power', demand, supply), tone: low ? 'red' : undefined },
  ];
}

function shownHouses(state: State): HouseId[] {
  return state.spectating ? [0, 1] : [PLAYER];
}

function armyGauges(state: State): Gauge[] {
  return shownHouses(state).map((house) => {
    const left = vehiclesOf(state, house).length;
    const tone = house === PLAYER ? 'blue' : 'red';
    return { ...gauge(`gauge.${tone}`, left, left + state.houses[house].ledger.lost), tone };
  });
}

function forcesOf(state: State): Model['forces'] {
  return FIGHTER_KINDS.map((kind) => ({
    kind,
    counts: shownHouses(state).map((house) => countOf(state, house, kind)),
  }));
}
