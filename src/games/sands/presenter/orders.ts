import type { Point } from '../../../engine/index.ts';
import {
  buildingsOf,
  cellNear,
  isFighter,
  isVehicle,
  orderAt,
  PLAYER,
  specs,
  vehiclesOf,
  type Action,
} from '../domain/index.ts';
import { buildingInHand, place, siteAt } from './building.ts';
import { contains, goHome } from './camera.ts';
import { act, all, notify, say } from './change.ts';
import type { Order } from './controls.ts';
import {
  idsOf,
  pointedAt,
  reachOf,
  select,
  selectAt,
  selectedBuilding,
  selectedVehicles,
} from './selection.ts';
import type { Aim, Change, OrderButton, Sight, Ui } from './types.ts';

/** What an order at this place would be. */
export function actionAt(sight: Sight, point: Point): Action | undefined {
  const { state, ui } = sight;
  const cell = cellNear(state, point);
  if (ui.mode === 'rally' || selectedBuilding(sight)?.kind === 'factory') return { type: 'rally', ...cell };
  const ids = idsOf(selectedVehicles(sight));
  // Also on an enemy: vehicles that are set on one target ignore the rest once they have reached it.
  if (ui.mode === 'attack-move') return { type: 'attack-move', ids, ...cell };
  return orderAt(state, ids, point, reachOf(sight));
}

export function aimOf({ type }: Action): Aim {
  if (type === 'attack' || type === 'attack-move') return 'attack';
  return type === 'harvest' || type === 'unload' ? 'harvest' : 'move';
}

export function giveOrder(sight: Sight, at: Point): Change {
  const action = actionAt(sight, at);
  if (!action) return { ui: { mode: 'select' } };
  const aim = aimOf(action);
  return all(
    { ui: { mode: 'select', mark: { aim, at, time: sight.ui.clock } } },
    act(action),
    say(`aim.${aim}`),
  );
}

/** A left click, or the select key. */
export function primary(sight: Sight, point: Point, shift: boolean): Change {
  const kind = buildingInHand(sight);
  if (kind) return place(sight, kind, point);
  return sight.ui.mode === 'select' ? selectAt(sight, point, shift) : giveOrder(sight, point);
}

/** A right click backs out of whatever was begun, and otherwise gives an order. */
export function secondary(sight: Sight, point: Point): Change {
  return sight.ui.mode === 'select' ? giveOrder(sight, point) : { ui: { mode: 'select' } };
}

/** A finger has one button: it selects what is the player's, and sends the selection anywhere else. */
export function tap(sight: Sight, point: Point): Change {
  const kind = buildingInHand(sight);
  if (kind) {
    const { cursor } = sight.ui;
    return contains(siteAt(kind, cursor), point) ? place(sight, kind, cursor) : { ui: { cursor: point } };
  }
  const thing = pointedAt(sight, point);
  const unloads = !!thing && !isVehicle(thing) && actionAt(sight, point)?.type === 'unload';
  const orders = selectedVehicles(sight).length > 0 && (thing?.house !== PLAYER || unloads);
  return orders ? giveOrder(sight, point) : primary(sight, point, false);
}

/** The buttons that suit the selection. */
export function orderButtons(sight: Sight): OrderButton[] {
  const { state, ui } = sight;
  if (state.spectating)
    return [{ order: 'home', label: 'order.follow', enabled: true, pressed: ui.following }];
  const building = selectedBuilding(sight);
  const vehicles = selectedVehicles(sight);
  const hasFactory = buildingsOf(state, PLAYER).some(({ kind }) => kind === 'factory');
  const particular: OrderButton[] = building
    ? [
        {
          order: 'repair',
          enabled: building.health < specs[building.kind].health,
          pressed: building.repairing,
        },
        { order: 'sell', enabled: true },
      ]
    : [
        { order: 'attackMove', enabled: vehicles.some(isFighter), pressed: ui.mode === 'attack-move' },
        { order: 'stop', enabled: vehicles.length > 0 },
      ];
  const places: OrderButton[] = state.houses[PLAYER].hasBase
    ? [
        { order: 'home', enabled: true },
        { order: 'rally', enabled: hasFactory, pressed: ui.mode === 'rally' },
      ]
    : [{ order: 'home', label: 'order.find', enabled: true }];
  return [
    { order: 'army', enabled: true },
    ...particular,
    ...places,
    { order: 'cancel', enabled: ui.mode !== 'select' || ui.selected.length > 0 },
  ];
}

/** A key can do only what its button can. */
export function command(sight: Sight, order: Order): Change {
  const { state, ui } = sight;
  if (!orderButtons(sight).some((button) => button.order === order && button.enabled)) return {};
  switch (order) {
    case 'army':
      return select(vehiclesOf(state, PLAYER).filter(isFighter));
    case 'attackMove':
      return toggle(ui, 'attack-move');
    case 'rally':
      return toggle(ui, 'rally');
    case 'stop':
      return act({ type: 'stop', ids: idsOf(selectedVehicles(sight)) });
    case 'cancel':
      return ui.mode === 'select' ? select([]) : { ui: { mode: 'select' } };
    case 'home':
      return goHome(sight);
    case 'repair':
      return act({ type: 'repair', id: selectedBuilding(sight)!.id });
    case 'sell':
      if (buildingsOf(state, PLAYER).length === 1) return notify(ui, 'notice.lastBuilding', 'refused');
      return all(act({ type: 'sell', id: selectedBuilding(sight)!.id }, 'sold'), { ui: { selected: [] } });
  }
}

function toggle(ui: Ui, mode: Ui['mode']): Change {
  return { ui: { mode: ui.mode === mode ? 'select' : mode } };
}
