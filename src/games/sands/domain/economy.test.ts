import { describe, expect, test } from 'vitest';
import { addVehicle, remove } from './entities.ts';
import {
  distance,
  isMinimapLit,
  offers,
  placementFault,
  powerOf,
  readyBuilding,
  specs,
  storageOf,
  type Kind,
  type State,
} from './index.ts';
import { act, alertsIn, all, idsOf, run, world } from './testing/world.ts';

function base(credits = 1000) {
  return world(`
    ; credits: ${credits}
    Y1=P1=F1==R1=====..**.................#...H2
    =================..**.................######
    =================..**.................#.....
    =================.....................#.....
    =================.....................#.....
    =================.....................#.....
    =================.....................#.....
    =================.....................#.....`);
}

function offer(state: State, kind: Kind) {
  return offers(state).find((each) => each.kind === kind)!;
}

describe('harvesters', () => {
  test('work on their own, trip after trip', () => {
    const state = base(0);
    addVehicle(state, 0, 'harvester', { x: 15.5, y: 3.5 });
    const events = run(state, 62);
    expect(state.houses[0].credits).toBe(600);
    expect(events).toContainEqual({ type: 'crystal', x: 19, y: 2 });
  });

  test('wait with their load while the stores are full, and lose none of it', () => {
    const state = base(1900);
    const harvester = addVehicle(state, 0, 'harvester', { x: 15.5, y: 3.5 });
    expect(alertsIn(run(state, 40))).toContain('storage-full');
    expect([state.houses[0].credits, harvester.load]).toEqual([storageOf(state, 0), 200]);
    act(state, { type: 'build', kind: 'silo' });
    run(state, 7);
    act(state, { type: 'place', x: 0, y: 4 });
    run(state, 2);
    expect(state.houses[0].credits).toBe(1900 + 300 - specs.silo.cost);
  });

  test('bring in the last of the crystal and say that there is no more', () => {
    const state = world(`
      ; credits: 0
      R1=P1...+....................#H2
      =====.H1.....................#..
      .............................#..`);
    expect(alertsIn(run(state, 40))).toEqual(['no-crystal']);
    expect(state.houses[0].credits).toBe(150);
  });

  test('go back to the field that they were sent to', () => {
    const state = world(`
      ; credits: 0
      R1=P1..*........**...........#H2
      =====.H1........**...........#..
      .............................#..`);
    act(state, { type: 'harvest', ids: idsOf(state, 'harvester'), x: 16, y: 1 });
    run(state, 90);
    expect([state.houses[0].credits, state.crystal[7]]).toEqual([600, 400]);
  });

  test('are replaced when the last one is gone', () => {
    const state = base(0);
    expect(alertsIn(run(state, 45))).toEqual(['spare-harvester']);
    expect(all(state, 0, 'harvester')).toHaveLength(1);
  });
});

describe('queues', () => {
  test('are paid as they run, and refunded when cancelled', () => {
    const state = base();
    act(state, { type: 'build', kind: 'tank' });
    run(state, specs.tank.seconds / 2);
    expect(state.houses[0].credits).toBe(1000 - specs.tank.cost / 2);
    expect(offer(state, 'tank')).toMatchObject({ status: 'running', progress: 0.5, queued: 1 });
    act(state, { type: 'cancel', kind: 'tank' });
    expect(state.houses[0].credits).toBe(1000);
    expect(act(state, { type: 'cancel', kind: 'tank' })).toBe(false);
  });

  test('stall without credits', () => {
    const state = base(100);
    act(state, { type: 'build', kind: 'tank' });
    act(state, { type: 'build', kind: 'scout' });
    expect(alertsIn(run(state, 15))).toEqual(['no-credits']);
    expect([offer(state, 'tank').status, offer(state, 'scout').status]).toEqual(['stalled', 'waiting']);
  });

  test('run at half speed on low power, which also darkens the minimap', () => {
    const state = base();
    expect(isMinimapLit(state)).toBe(true);
    act(state, { type: 'sell', id: idsOf(state, 'turbine')[0]! });
    act(state, { type: 'build', kind: 'tank' });
    expect(alertsIn(run(state, specs.tank.seconds))).toEqual(['low-power']);
    expect(offer(state, 'tank').progress).toBe(0.5);
    expect(powerOf(state, 0)).toEqual({ supply: 10, demand: 60, low: true });
    expect(isMinimapLit(state)).toBe(false);
  });

  test('take only what the base can make, and refund what it no longer can', () => {
    const state = base();
    expect(offer(state, 'launcher')).toMatchObject({ available: false, missing: ['outpost'] });
    expect(act(state, { type: 'build', kind: 'launcher' })).toBe(false);
    expect(act(state, { type: 'build', kind: 'yard' })).toBe(false);
    act(state, { type: 'build', kind: 'tank' });
    run(state, 5);
    remove(state, all(state, 0, 'factory')[0]!);
    run(state, 1);
    expect(state.houses[0].credits).toBe(1000);
  });

  test('send new fighters to places of their own at the rally point', () => {
    const state = base();
    act(state, { type: 'rally', x: 25, y: 5 });
    for (let count = 0; count < 3; count++) act(state, { type: 'build', kind: 'scout' });
    run(state, 30);
    const gaps = all(state, 0, 'scout').map((scout) => Math.round(distance(scout, { x: 25.5, y: 5.5 })));
    expect(gaps).toEqual([0, 1, 1]);
  });
});

describe('buildings', () => {
  test('go on free, explored rock near the base', () => {
    const state = world(`
      Y1==============............====..H2
      ================............====....
      ======T1========....................
      ....................................`);
    const fault = (x: number, y: number) => placementFault(state, 0, 'turbine', { x, y });
    expect([fault(3, 0), fault(6, 0), fault(7, 0)]).toEqual([undefined, undefined, 'too-far']);
    expect([fault(2, 0), fault(5, 1), fault(3, 2), fault(28, 0)]).toEqual([
      'occupied',
      'occupied',
      'not-rock',
      'unexplored',
    ]);
  });

  test('wait to be placed, and a refinery comes with a harvester', () => {
    const state = base();
    act(state, { type: 'build', kind: 'refinery' });
    expect(act(state, { type: 'place', x: 12, y: 4 })).toBe(false);
    expect(run(state, 20)).toContainEqual({ type: 'ready', kind: 'refinery' });
    expect(readyBuilding(state, 0)).toBe('refinery');
    expect(act(state, { type: 'place', x: 16, y: 4 })).toBe(false);
    expect(act(state, { type: 'place', x: 12, y: 4 })).toBe(true);
    expect([all(state, 0, 'refinery').length, all(state, 0, 'harvester').length]).toEqual([2, 1]);
  });

  test('turn a vehicle aside when they are put on its goal', () => {
    const state = base();
    act(state, { type: 'build', kind: 'silo' });
    run(state, 7);
    const tank = addVehicle(state, 0, 'tank', { x: 28.5, y: 5.5 });
    act(state, { type: 'move', ids: [tank.id], x: 4, y: 5 });
    act(state, { type: 'place', x: 3, y: 4 });
    run(state, 20);
    expect(tank.order).toBe('guard');
    expect(distance(tank, { x: 4.5, y: 5.5 })).toBeCloseTo(1, 0);
  });

  test('can all be sold but the last', () => {
    const state = base();
    expect(state.buildings.map(({ id }) => id).map((id) => act(state, { type: 'sell', id }))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test('are repaired for credits and sold for what is left of half their cost', () => {
    const state = base();
    const turbine = all(state, 0, 'turbine')[0]!;
    expect(act(state, { type: 'repair', id: turbine.id })).toBe(false);
    turbine.health = 200;
    act(state, { type: 'repair', id: turbine.id });
    run(state, 15);
    expect([turbine.health, state.houses[0].credits]).toEqual([400, 960]);
    turbine.health = 200;
    act(state, { type: 'sell', id: turbine.id });
    expect(state.houses[0].credits).toBe(1010);
  });
});
