import type { Emit, Point } from '../../../engine/core/index.ts';
import { HZ, type BuildingKind, type Kind, type Shot, type VehicleKind } from './roster.ts';
import { PLAYER, type AlertCode, type House, type HouseId, type State } from './state.ts';

/** `x` and `y` are the middle of what it happens to. */
interface Happening<Type, What> extends Point {
  type: Type;
  id: number;
  house: HouseId;
  kind: What;
}

/** Events with a `house` come for both houses, seen or not. The others concern the player. */
export type Event =
  | (Happening<'shot', Kind> & { shot: Shot; heading: number })
  /** `target` is 0 where the shot only hit the ground. */
  | (Point & { type: 'hit'; shot: Shot; target: number })
  | (Happening<'destroyed', Kind> & { heading: number })
  /** Taken by a burrower, which leaves no wreck. */
  | Happening<'swallowed', VehicleKind>
  | Happening<'placed', BuildingKind>
  | Happening<'sold', BuildingKind>
  | Happening<'produced', VehicleKind>
  /** A building is finished and waits for its place. */
  | { type: 'ready'; kind: BuildingKind }
  /** The crystal in this cell has turned thin or run out, or the player has only now seen that it has. */
  | (Point & { type: 'crystal' })
  /** A warning of danger comes at most once in 20 seconds, any other once a minute. */
  | { type: 'alert'; code: AlertCode; at: Point | null }
  | { type: 'objective'; index: number };

export type Emitter = Emit<Event>;

/** Danger is worth a word more often than the state of the economy. */
const URGENT: AlertCode[] = ['base-attacked', 'harvester-attacked', 'vehicles-attacked', 'burrower'];
const URGENT_GAP = 20 * HZ;
const USUAL_GAP = 60 * HZ;

export function alert(state: State, house: House, code: AlertCode, at: Point | null, emit: Emitter): void {
  if (house.id !== PLAYER || state.spectating) return;
  const gap = URGENT.includes(code) ? URGENT_GAP : USUAL_GAP;
  if (state.tick - (house.alerted[code] ?? -gap) < gap) return;
  house.alerted[code] = state.tick;
  emit({ type: 'alert', code, at: at && { x: at.x, y: at.y } });
}
