import type { Message, Phrase } from '../../../engine/index.ts';
import {
  countOf,
  currentObjective,
  offers,
  PLAYER,
  powerOf,
  readyBuilding,
  remnantsOf,
  type Kind,
  type Objective,
} from '../domain/index.ts';
import { buildingInHand } from './building.ts';
import { nameOf } from './change.ts';
import { selectedVehicles } from './selection.ts';
import type { Key, Sight } from './types.ts';

const TUTORIAL = 1;
const TOO_FEW_TANKS = 3;
const LESSONS = ['turbine', 'refinery', 'factory', 'tank'] as const;

interface Advice {
  text: Phrase<Key>;
  /** The build button to point at. */
  kind?: Kind;
}

export function describeObjective({ code, kind, amount, progress }: Objective): Message<Key> {
  if (code === 'survive') {
    const left = amount - progress;
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
    return { key: 'objective.survive', values: { time } };
  }
  if (code === 'destroy' && !kind) return { key: 'objective.defeat' };
  return { key: `objective.${code}`, values: { progress, amount, name: kind ? nameOf(kind) : '' } };
}

/** What to do next: while the map waits to be pointed at, once the enemy is broken, and all through the first mission. */
export function adviceFor(sight: Sight): Advice | undefined {
  const { state, ui } = sight;
  if (buildingInHand(sight)) return { text: `advice.place.${ui.device}` };
  if (ui.mode === 'attack-move' || ui.mode === 'rally') return { text: `advice.${ui.mode}` };
  if (remnantsOf(state).length > 0) return { text: 'advice.remnants' };
  const objective = currentObjective(state);
  return state.mission === TUTORIAL && !state.spectating && objective ? lesson(sight, objective) : undefined;
}

function lesson(sight: Sight, objective: Objective): Advice {
  const { state, ui } = sight;
  const ready = readyBuilding(state, PLAYER);
  if (ready) return { text: { key: 'advice.ready', values: { name: nameOf(ready) } }, kind: ready };
  if (objective.code === 'move') {
    if (selectedVehicles(sight).length > 0) return { text: `advice.order.${ui.device}` };
    return { text: ui.device === 'keys' ? 'advice.select.keys' : 'advice.select' };
  }
  const queued = (kind: Kind): number => offers(state).find((offer) => offer.kind === kind)?.queued ?? 0;
  if (powerOf(state, PLAYER).low && queued('turbine') === 0) return { text: 'advice.power', kind: 'turbine' };
  const kind = LESSONS.find((each) => each === objective.kind);
  if (objective.code === 'harvest') return { text: 'advice.harvest' };
  if (!kind) {
    const isWeak = countOf(state, PLAYER, 'tank') < TOO_FEW_TANKS;
    return isWeak ? { text: 'advice.reinforce', kind: 'tank' } : { text: 'advice.destroy' };
  }
  if (objective.progress + queued(kind) < objective.amount) return { text: `advice.${kind}`, kind };
  if (kind === 'factory') return { text: `advice.cancel.${ui.device}` };
  return { text: kind === 'tank' ? 'advice.groups' : `advice.wait.${ui.device}` };
}
