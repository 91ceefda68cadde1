import { ignoreEvent, middleOf, type Point } from '../../../../engine/core/index.ts';
import { findSite } from '../computer/sites.ts';
import { countOf } from '../entities.ts';
import {
  buildingsOf,
  cellNear,
  centroid,
  distance,
  HZ,
  isInSight,
  PLAYER,
  powerOf,
  readyBuilding,
  rules,
  shownBuildings,
  vehiclesOf,
  type Action,
  type BuildingKind,
  type State,
  type Vehicle,
  type VehicleKind,
} from '../index.ts';
import { least, towards } from '../space.ts';

/** A plain way to play a mission, as a beginner might: no tricks, and one look every three seconds. */
export interface Script {
  /** What to add to the base, and the cell to put it near. Whatever is lost is built again. */
  base: [BuildingKind, number, number][];
  harvesters: number;
  /** Made in turn, until the army has `armyLimit` fighters. */
  army: VehicleKind[];
  armyLimit: number;
  post: Point;
  /** With this many fighters it sets out along the route, and then hunts down what it knows of. */
  attackWith: number;
  route: Point[];
}

const LOOK_TICKS = 3 * HZ;

/** Plays through `rules.apply` until the game ends or time is up. Returns the accepted actions with their ticks. */
export function play(state: State, script: Script, minutes: number): [number, Action][] {
  const actions: [number, Action][] = [];
  const act = (action: Action): void => {
    if (rules.apply(state, action, ignoreEvent)) actions.push([state.tick, action]);
  };
  const given = buildingsOf(state, PLAYER).map(({ kind }) => kind);
  const campaign = { leg: -1 };
  act({ type: 'rally', ...script.post });
  while (!rules.outcome(state) && state.tick < minutes * 60 * HZ) {
    if (state.tick % LOOK_TICKS === 0) {
      build(state, script, given, act);
      recruit(state, script, act);
      command(state, script, campaign, act);
    }
    rules.realtime!.tick(state, ignoreEvent);
  }
  return actions;
}

type Act = (action: Action) => void;

function build(state: State, { base, post }: Script, given: BuildingKind[], act: Act): void {
  const next = base.find(([kind], index) => {
    const wanted = [...given, ...base.slice(0, index + 1).map(([each]) => each)].filter(
      (each) => each === kind,
    );
    return countOf(state, PLAYER, kind) < wanted.length;
  });
  const ready = readyBuilding(state, PLAYER);
  if (ready) {
    const near = next?.[0] === ready ? { x: next[1], y: next[2] } : towards(state.focus, post, -3);
    const site = findSite(state, PLAYER, ready, near);
    if (site) act({ type: 'place', x: site.x, y: site.y });
  } else if (state.houses[PLAYER].queues.buildings.length === 0) {
    const kind = powerOf(state, PLAYER).low ? 'turbine' : next?.[0];
    if (kind) act({ type: 'build', kind });
  }
  for (const { id, repairing } of buildingsOf(state, PLAYER)) if (!repairing) act({ type: 'repair', id });
}

function fightersOf(state: State): Vehicle[] {
  return vehiclesOf(state, PLAYER).filter(({ kind }) => kind !== 'harvester');
}

function recruit(state: State, { harvesters, army, armyLimit }: Script, act: Act): void {
  const { queues, ledger } = state.houses[PLAYER];
  if (queues.vehicles.length > 1) return;
  const ordered = queues.vehicles.filter(({ kind }) => kind === 'harvester').length;
  if (countOf(state, PLAYER, 'harvester') + ordered < harvesters)
    return act({ type: 'build', kind: 'harvester' });
  if (fightersOf(state).length >= armyLimit) return;
  act({ type: 'build', kind: army[ledger.built % army.length]! });
  if (queues.vehicles.length === 0) act({ type: 'build', kind: 'tank' });
}

function command(state: State, script: Script, campaign: { leg: number }, act: Act): void {
  const fighters = fightersOf(state);
  const free = fighters.filter(({ target }) => target === 0);
  const send = (to: Point): void =>
    act({ type: 'attack-move', ids: free.map(({ id }) => id), ...cellNear(state, to) });
  if (free.length === 0) return;
  if (campaign.leg < 0 && fighters.length >= script.attackWith) campaign.leg = 0;
  if (fighters.length < script.attackWith / 3) campaign.leg = -1;

  const enemies = state.vehicles.filter((vehicle) => vehicle.house !== PLAYER && isInSight(state, vehicle));
  if (campaign.leg < 0)
    return send(enemies.find((enemy) => distance(enemy, state.focus) < 17) ?? script.post);

  const stop = script.route[campaign.leg];
  const isQuiet = free.length === fighters.length;
  if (
    stop &&
    isQuiet &&
    free.filter((each) => distance(each, stop) < 5).length * 2 >= Math.min(free.length, script.attackWith)
  )
    campaign.leg++;
  const known = shownBuildings(state)
    .filter(({ house }) => house !== PLAYER)
    .map(middleOf);
  const goal = stop ?? least(known, (building) => distance(building, centroid(fighters)));
  if (goal) send(goal);
  else campaign.leg = 0;
}
