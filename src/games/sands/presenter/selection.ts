import { middleOf, type Box, type Phrase, type Point } from '../../../engine/index.ts';
import {
  centroid,
  entityById,
  isFighter,
  isInSight,
  isVehicle,
  PLAYER,
  specs,
  thingAt,
  vehiclesOf,
  type Building,
  type Entity,
  type State,
  type Structure,
  type Vehicle,
} from '../domain/index.ts';
import { contains, lookAt, viewOf } from './camera.ts';
import { all, nameOf, notify, say, sound } from './change.ts';
import type { Change, Key, Sight, Ui } from './types.ts';

const DOUBLE_CLICK = 400;
/** How many pixels a pointer may miss a vehicle by, unless a cell's worth is more. */
const REACH = { mouse: 14, keys: 0, touch: 22 };
const LEAST_REACH = 0.72;

/** Those that still exist and can be seen. */
export function living(state: State, ids: readonly number[]): Entity[] {
  return ids
    .map((id) => entityById(state, id))
    .filter((each): each is Entity => !!each && (each.house === PLAYER || isInSight(state, middleOf(each))));
}

function commanded({ state, ui }: Sight): Entity[] {
  return state.spectating ? [] : living(state, ui.selected).filter(({ house }) => house === PLAYER);
}

export function selectedVehicles(sight: Sight): Vehicle[] {
  return commanded(sight).filter(isVehicle);
}

export function selectedBuilding(sight: Sight): Building | undefined {
  return commanded(sight).find((each): each is Building => !isVehicle(each));
}

export function idsOf(things: readonly { id: number }[]): number[] {
  return things.map(({ id }) => id);
}

export function reachOf(sight: Sight): number {
  return Math.max(LEAST_REACH, REACH[sight.ui.device] / viewOf(sight).cell);
}

export function pointedAt(sight: Sight, point: Point): Vehicle | Structure | undefined {
  return thingAt(sight.state, point, reachOf(sight));
}

export function describe(things: readonly (Vehicle | Structure)[]): Phrase<Key> {
  const [first] = things;
  if (!first) return 'selection.none';
  if (things.length > 1) return { key: 'selection.many', values: { count: things.length } };
  const percent = Math.ceil((100 * first.health) / specs[first.kind].health);
  const key = first.house === PLAYER ? 'selection.own' : 'selection.enemy';
  return { key, values: { name: nameOf(first.kind), percent } };
}

export function select(things: readonly (Vehicle | Structure)[]): Change {
  const selection: Change = { ui: { selected: idsOf(things), mode: 'select' } };
  return all(selection, say(describe(things)), things.length > 0 ? sound('select') : {});
}

function isRepeated({ lastChoice, clock }: Ui, name: string): boolean {
  return lastChoice?.name === name && clock - lastChoice.time < DOUBLE_CLICK;
}

function remember({ clock }: Ui, name: string): Change {
  return { ui: { lastChoice: { name, time: clock } } };
}

/** Shift adds or takes away a vehicle; a double click takes all of its kind that are in view. */
export function selectAt(sight: Sight, point: Point, shift: boolean): Change {
  const { state, ui } = sight;
  const thing = pointedAt(sight, point);
  if (!thing || thing.house !== PLAYER || !isVehicle(thing)) return shift ? {} : select(thing ? [thing] : []);
  if (shift) {
    const before = selectedVehicles(sight);
    return select(before.includes(thing) ? before.filter((each) => each !== thing) : [...before, thing]);
  }
  const name = `vehicle${thing.id}`;
  if (!isRepeated(ui, name)) return all(select([thing]), remember(ui, name));
  const view = viewOf(sight);
  return select(vehiclesOf(state, PLAYER).filter((each) => each.kind === thing.kind && contains(view, each)));
}

export function boxBetween(a: Point, b: Point): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

/** Harvesters are left to their work, unless the box holds nothing else. */
export function selectIn(sight: Sight, box: Box, shift: boolean): Change {
  const inside = vehiclesOf(sight.state, PLAYER).filter((vehicle) => contains(box, vehicle, 0.4));
  const fighters = inside.filter(isFighter);
  const before = shift ? selectedVehicles(sight) : [];
  return select([...new Set([...before, ...(fighters.length > 0 ? fighters : inside)])]);
}

/** Calling a group twice looks at it. A group that is empty takes the selection, with or without Shift. */
export function callGroup(sight: Sight, index: number, shift: boolean): Change {
  const { state, ui } = sight;
  const members = living(state, ui.groups[index]!);
  const number = index + 1;
  if (shift || members.length === 0) {
    const ids = idsOf(selectedVehicles(sight));
    if (ids.length === 0 && !shift) return notify(ui, 'notice.selectFirst', 'refused');
    const groups = ui.groups.with(index, ids);
    return all({ ui: { groups } }, notify(ui, { key: 'notice.group', values: { number } }, 'select'));
  }
  const name = `group${number}`;
  return all(
    select(members),
    remember(ui, name),
    isRepeated(ui, name) ? lookAt(sight, centroid(members)) : {},
  );
}
