import { describe, expect, test } from 'vitest';
import { remove } from './entities.ts';
import { cellAt, Fog, fogAt, orderAt, rules, shownBuildings, shownCrystal, specs, thingAt } from './index.ts';
import { act, alertsIn, all, idsOf, run, world } from './testing/world.ts';

describe('fighters', () => {
  test('go for an enemy nearby, and return to their post', () => {
    const state = world(`
      .T1.C1..H2....................G2
      ................................`);
    const types = new Set(run(state, 30).map(({ type }) => type));
    expect([...types]).toEqual(['shot', 'hit', 'destroyed']);
    expect(all(state, 0, 'tank')[0]!.x).toBeCloseTo(1.5, 0);
  });

  test('fire in passing on a move, but stop to finish the job on an attack-move', () => {
    const survivors = (type: 'move' | 'attack-move') => {
      const state = world(`
        .T1.......................................G2
        ............H2..............................`);
      act(state, { type, ids: idsOf(state, 'tank'), x: 30, y: 0 });
      run(state, 50);
      expect(all(state, 0, 'tank')[0]!.x).toBeCloseTo(30.5, 0);
      return all(state, 1, 'harvester').map(({ health }) => health < specs.harvester.health);
    };
    expect(survivors('move')).toEqual([true]);
    expect(survivors('attack-move')).toEqual([]);
  });

  test('drive round cliffs to a target that they are given, and win with its fall', () => {
    const state = world(`
      .T1..C1###..S2
      .......###..==
      .......###....
      .......###....
      ..............`);
    const order = orderAt(state, idsOf(state, 'tank'), { x: 12.5, y: 0.5 })!;
    expect(order.type).toBe('attack');
    act(state, order);
    run(state, 60);
    expect(rules.outcome(state)).toMatchObject({ won: true, details: { destroyed: 1, lost: 0 } });
  });

  function raid(row: string) {
    const state = world(`; reveal: silo\n${row}\n${'.'.repeat(row.length - 2)}==`);
    act(state, { type: 'attack', ids: idsOf(state, 'tank'), target: idsOf(state, 'silo', 1)[0]! });
    return state;
  }

  test('beat off an enemy on the way to a far target, and then go on to it', () => {
    const state = raid('.T1T1..........C2.......................S2');
    run(state, 12);
    expect(all(state, 1, 'scout')).toEqual([]);
    expect(all(state, 0, 'tank').map(({ x }) => x < 25)).toEqual([true, true]);
    run(state, 60);
    expect(state.winner).toBe(0);
  });

  test('stay with a target that they have reached, whoever fires at them', () => {
    const state = raid('.C2.T1..S2');
    run(state, 6);
    expect(all(state, 1, 'scout')[0]!.health).toBe(specs.scout.health);
    expect(all(state, 1, 'silo')[0]!.health).toBeLessThan(specs.silo.health);
  });

  test('only fire in passing at a harvester on the way to their target', () => {
    const state = raid('.T1.........H2..........................S2');
    run(state, 20);
    expect(all(state, 0, 'tank')[0]!.x).toBeGreaterThan(30);
    expect(all(state, 1, 'harvester')[0]!.health).toBeLessThan(specs.harvester.health);
  });

  test('answer fire from beyond their sight', () => {
    const state = world('.T1.....L2...');
    expect(alertsIn(run(state, 5))).toContain('vehicles-attacked');
    expect(all(state, 1, 'launcher')[0]!.health).toBeLessThan(specs.launcher.health);
  });

  test('of the enemy take no orders from the player', () => {
    const state = world('.T1..................T2');
    expect(act(state, { type: 'move', ids: idsOf(state, 'tank', 1), x: 0, y: 0 })).toBe(false);
  });
});

test('a turret beats a tank and falls to a launcher', () => {
  const winner = (map: string) => {
    const state = world(map);
    run(state, 60);
    return state.winner;
  };
  expect([winner('G1...T2...'), winner('G1......L2')]).toEqual([0, 1]);
});

describe('fog', () => {
  function scouted() {
    const state = world(`
      .C1.......................P2.H2.........S2
      ..........................==............==`);
    const ids = idsOf(state, 'scout');
    expect(fogAt(state, cellAt(state, 26, 0))).toBe(Fog.unexplored);
    expect(act(state, { type: 'attack', ids, target: idsOf(state, 'turbine', 1)[0]! })).toBe(false);
    act(state, { type: 'move', ids, x: 21, y: 0 });
    run(state, 10, () => thingAt(state, { x: 29.5, y: 0.5 }) !== undefined);
    expect(fogAt(state, cellAt(state, 26, 0))).toBe(Fog.inSight);
    act(state, { type: 'move', ids, x: 1, y: 0 });
    run(state, 10);
    return { state, ids };
  }

  test('keeps ground and buildings as last seen, and hides vehicles', () => {
    const { state, ids } = scouted();
    expect(fogAt(state, cellAt(state, 26, 0))).toBe(Fog.remembered);
    expect(shownBuildings(state).map(({ kind }) => kind)).toEqual(['turbine']);
    expect(thingAt(state, { x: 29.5, y: 0.5 })).toBeUndefined();
    expect(act(state, { type: 'attack', ids, target: idsOf(state, 'harvester', 1)[0]! })).toBe(false);
  });

  test('keeps crystal as last seen, for the picture and for harvesters, until somebody looks', () => {
    const state = world(`
      R1=.H1..............................+.H2
      ===.....................................`);
    const field = { x: 36.5, y: 0.5 };
    const cell = cellAt(state, field.x, field.y);
    const ids = idsOf(state, 'harvester');
    expect(fogAt(state, cell)).toBe(Fog.remembered);
    run(state, 12);
    expect(state.crystal[cell]).toBe(0);
    expect(shownCrystal(state, cell)).toBeGreaterThan(0);
    expect(orderAt(state, ids, field)?.type).toBe('harvest');
    expect(all(state, 0, 'harvester')[0]).toMatchObject({ order: 'harvest', goalX: field.x });

    const events = run(state, 12);
    expect(events).toContainEqual({ type: 'crystal', x: 36, y: 0 });
    expect(alertsIn(events)).toContain('no-crystal');
    expect(shownCrystal(state, cell)).toBe(0);
  });

  test('does not give away that a building has gone until somebody looks', () => {
    const { state, ids } = scouted();
    const turbine = all(state, 1, 'turbine')[0]!;
    remove(state, turbine);
    run(state, 1);
    expect(shownBuildings(state)).toHaveLength(1);
    expect(act(state, { type: 'attack', ids, target: turbine.id })).toBe(true);
    run(state, 7);
    expect(shownBuildings(state)).toEqual([]);
  });
});

describe('the burrower', () => {
  test('gives a warning, takes a vehicle from the sand and rests', () => {
    const state = world(`
      ......W.....T1.T1.............=T2
      .................................`);
    const events = run(state, 30);
    expect(alertsIn(events)).toEqual(['burrower']);
    expect(events.filter(({ type }) => type === 'swallowed')).toHaveLength(1);
    expect(state.burrowers[0]!.phase).toBe('resting');
  });

  test('cannot reach a vehicle that flees to rock', () => {
    const state = world(`
      ......W.....T1...===..........=T2
      .................===.............`);
    run(state, 1);
    act(state, { type: 'move', ids: idsOf(state, 'tank'), x: 18, y: 0 });
    run(state, 120);
    expect(all(state, 0, 'tank')).toHaveLength(1);
  });
});
