import { describe, expect, it } from 'vitest';
import {
  middleOf,
  playGame,
  type PlayOptions,
  type Point,
  type PointerInput,
} from '../../../engine/index.ts';

import { buildingsOf, targetsOf, type Kind } from '../domain/index.ts';
import { remove } from '../domain/entities.ts';
import { all } from '../domain/testing/world.ts';
import { Sands } from '../index.ts';
import { viewOf } from './camera.ts';
import type { ControlName } from './controls.ts';
import { overlayOf } from './overlay.ts';
import { sounds } from '../sounds.ts';
import type { Model, Moment } from './types.ts';

const ROWS = `
Y1=========.........
===========.........
===========.T1..T1..
P1=========.........
===========.C1..H1..
===========.........
F1=========.........
===========.........
===========.++......`;
const WIDE = 60;
const MAP = [
  '; computer: none',
  '; reveal: yard',
  ...ROWS.trim().split('\n'),
  ...Array<string>(30).fill(''),
  'Y2=',
  '===',
  '===',
]
  .map((row) => (row.startsWith(';') ? row : row.padEnd(WIDE, '.')))
  .join('\n');

async function open(options: PlayOptions = { levels: [MAP] }) {
  const game = await playGame(Sands, { seed: 1, ...options });
  const session = Object.assign(game.session, { viewport: { width: 800, height: 600 } });
  session.dispatch({ type: 'resume' });
  const now = () => session.snapshot() as Moment;
  function pointer(phase: PointerInput['phase'], at: Point, more: Partial<PointerInput> = {}) {
    session.send({ type: 'pointer', phase, ...at, id: 1, button: 0, touch: false, shift: false, ...more });
  }
  function onScreen({ x, y }: Point) {
    const view = viewOf(now());
    return { x: (x - view.x) * view.cell, y: (y - view.y) * view.cell };
  }
  return {
    ...game,
    now,
    pointer,
    onScreen,
    model: () => game.shown().model as Model,
    own: (kind: Kind) => all(now().state, 0, kind),
    chosen: () => now().ui.selected.map((id) => now().state.cache.entities.get(id)!.kind),
    button: (control: ControlName, shift = false) => session.send({ type: 'button', control, shift }),
    click(place: Point, more?: Partial<PointerInput>) {
      for (const phase of ['down', 'up'] as const) pointer(phase, onScreen(place), more);
    },
    drag(from: Point, to: Point, more?: Partial<PointerInput>) {
      const end = onScreen(to);
      pointer('down', onScreen(from), more);
      for (const phase of ['move', 'up'] as const) pointer(phase, end, more);
    },
    keys(...codes: string[]) {
      for (const code of codes) {
        game.input.keyDown(code);
        game.input.keyUp(code);
      }
    },
  };
}

const RIGHT = { button: 2 };
const TOUCH = { touch: true };
const SAND = { x: 20.5, y: 10.5 };

describe('selection', () => {
  it('takes one by a click, adds and removes with Shift, and clears on empty ground', async () => {
    const game = await open();
    game.click(game.own('tank')[0]!);
    game.click(game.own('scout')[0]!, { shift: true });
    expect(game.chosen()).toEqual(['tank', 'scout']);
    game.click(game.own('tank')[0]!, { shift: true });
    expect(game.chosen()).toEqual(['scout']);
    game.click(SAND);
    expect(game.model().selection).toBe('selection.none');
  });

  it('takes all of a kind by a double click, but not by two slow clicks', async () => {
    const game = await open();
    game.click(game.own('tank')[0]!);
    await game.wait(600);
    game.click(game.own('tank')[0]!);
    expect(game.chosen()).toEqual(['tank']);
    game.click(game.own('tank')[0]!);
    expect(game.chosen()).toEqual(['tank', 'tank']);
  });

  it('leaves harvesters out of a box that holds fighters', async () => {
    const game = await open();
    game.drag({ x: 11, y: 1 }, { x: 19, y: 6 });
    expect(game.chosen()).toEqual(['tank', 'tank', 'scout']);
    game.drag({ x: 15, y: 4 }, { x: 19, y: 6 });
    expect(game.chosen()).toEqual(['harvester']);
  });

  it('shows the full health of one vehicle, but not of a whole army', async () => {
    const game = await open();
    const tank = game.own('tank')[0]!;
    game.click(tank);
    game.pointer('move', game.onScreen(SAND));
    expect(overlayOf(game.now()).inspected).toContain(tank.id);
    game.button('army');
    expect(overlayOf(game.now()).inspected.filter(Boolean)).toEqual([]);
  });

  it('stores a group and calls it back', async () => {
    const game = await open();
    game.button('army');
    game.button('group2', true);
    game.button('cancel');
    game.keys('Digit2');
    expect(game.chosen()).toHaveLength(3);
    expect(game.model().groups).toEqual([0, 3, 0, 0, 0]);
  });
});

describe('orders', () => {
  it('moves by a right click, and scrolls instead when that is dragged', async () => {
    const game = await open();
    game.button('army');
    game.drag(SAND, { x: 15.5, y: 10.5 }, RIGHT);
    expect(viewOf(game.now()).x).toBeCloseTo(5);
    expect(game.own('tank')[0]).toMatchObject({ order: 'guard' });
    game.click(SAND, RIGHT);
    expect(game.own('tank')[0]).toMatchObject({ order: 'move' });
  });

  it('advances to a place on the minimap, and stops', async () => {
    const game = await open();
    game.keys('KeyE', 'KeyF');
    game.session.send({ type: 'minimap', gesture: 'press', at: { x: 0.8, y: 0.5 } });
    expect(game.own('scout')[0]).toMatchObject({ order: 'attack-move', goalX: expect.closeTo(48, -1) });
    game.keys('KeyX');
    expect(game.own('scout')[0]).toMatchObject({ order: 'guard' });
  });

  it('attacks one target by a right click, but keeps fighting back when Attack is aimed at it', async () => {
    const game = await open();
    const target = middleOf(all(game.now().state, 1, 'yard')[0]!);
    game.button('army');
    game.click(target, RIGHT);
    expect(game.own('scout')[0]).toMatchObject({ order: 'attack' });
    game.button('attackMove');
    game.click(target);
    expect(game.own('scout')[0]).toMatchObject({ order: 'attack-move' });
  });

  it('repairs a damaged building', async () => {
    const game = await open();
    const yard = Object.assign(game.own('yard')[0]!, { health: 100 });
    game.click(middleOf(yard));
    game.keys('KeyC');
    await game.wait(2000);
    expect(yard.health).toBeGreaterThan(100);
    expect(game.model().orders).toContainEqual({ order: 'repair', enabled: true, pressed: true });
  });

  it('sets the rally point by a right click with the factory selected', async () => {
    const game = await open();
    game.click(middleOf(game.own('factory')[0]!));
    game.click(SAND, RIGHT);
    expect(game.now().state.houses[0].rally).toEqual({ x: 20, y: 10 });
  });

  it('sells the selected building, and nothing without one', async () => {
    const game = await open();
    game.keys('Delete');
    game.click(middleOf(game.own('turbine')[0]!));
    game.keys('Delete');
    expect(game.own('turbine')).toEqual([]);
    expect(game.model().minimapLit).toBe(false);
  });
});

describe('building', () => {
  async function withTurbineInHand() {
    const game = await open();
    game.button('turbine');
    await game.wait(7500);
    game.button('turbine');
    return game;
  }

  it('shows a red site on sand, says why, and builds on a green one', async () => {
    const game = await withTurbineInHand();
    const greens = (at: Point) => {
      game.pointer('move', game.onScreen(at));
      return overlayOf(game.now()).preview!.cells.filter(({ good }) => good).length;
    };
    expect([greens({ x: 13, y: 7 }), greens({ x: 10, y: 1 }), greens({ x: 5, y: 5 })]).toEqual([0, 0, 4]);
    game.click({ x: 13, y: 7 });
    expect(game.model().notices.at(-1)!.text).toBe('fault.not-rock');
    game.click({ x: 5, y: 5 });
    expect(game.own('turbine')[1]).toMatchObject({ x: 4, y: 4 });
  });

  it('needs a second tap to build, so that a finger sees the site first', async () => {
    const game = await withTurbineInHand();
    game.session.send({ type: 'panel', touch: true });
    expect(game.model().advice).toBe('advice.place.touch');
    game.click({ x: 5, y: 1 }, TOUCH);
    expect(game.own('turbine')).toHaveLength(1);
    game.click({ x: 5, y: 1 }, TOUCH);
    expect(game.own('turbine')[1]).toMatchObject({ x: 4, y: 0 });
  });

  it('stops saying that a building is ready once it is picked up', async () => {
    expect((await withTurbineInHand()).model().notices).toEqual([]);
  });

  it('tells how to take back a second building of a kind', async () => {
    const game = await open();
    game.button('turbine');
    game.button('turbine');
    expect(game.model().notices).toMatchObject([{ text: 'notice.another' }]);
  });

  it('names what is missing, and refunds what is cancelled', async () => {
    const game = await open();
    game.button('launcher');
    expect(game.model().notices[0]!.text).toMatchObject({ values: { name: { key: 'control.outpost' } } });
    game.button('tank');
    await game.wait(2000);
    game.button('tank', true);
    expect(game.now().state.houses[0].credits).toBe(2000);
  });
});

describe('touch', () => {
  it('selects by a tap, orders by the next, and scrolls by a drag', async () => {
    const game = await open();
    game.click(game.own('scout')[0]!, TOUCH);
    game.click(SAND, TOUCH);
    expect(game.own('scout')[0]).toMatchObject({ order: 'move', goalX: 20.5, goalY: 10.5 });
    game.drag(SAND, { x: 17.5, y: 10.5 }, TOUCH);
    expect(viewOf(game.now()).x).toBeCloseTo(3);
  });

  it('draws a box after a long press', async () => {
    const game = await open();
    game.pointer('down', game.onScreen({ x: 11, y: 1 }), TOUCH);
    await game.wait(500);
    for (const phase of ['move', 'up'] as const) game.pointer(phase, game.onScreen({ x: 19, y: 3 }), TOUCH);
    expect(game.chosen()).toEqual(['tank', 'tank']);
  });

  it('zooms by a pinch, which gives no order', async () => {
    const game = await open();
    game.button('army');
    game.pointer('down', { x: 600, y: 400 }, TOUCH);
    game.pointer('down', { x: 650, y: 400 }, { ...TOUCH, id: 2 });
    for (const phase of ['move', 'up'] as const) game.pointer(phase, { x: 700, y: 400 }, { ...TOUCH, id: 2 });
    game.pointer('up', { x: 600, y: 400 }, TOUCH);
    expect(viewOf(game.now()).cell).toBe(48);
    expect(game.now().moves).toBe(0);
  });
});

describe('a finger that rests on a button', () => {
  type Game = Awaited<ReturnType<typeof open>>;

  function finger({ session }: Game, control: ControlName, phase: 'down' | 'up') {
    session.send({ type: 'finger', control, phase });
    if (phase === 'down') session.send({ type: 'panel', touch: true });
  }

  async function tap(game: Game, control: ControlName) {
    finger(game, control, 'down');
    await game.wait(150);
    finger(game, control, 'up');
    game.button(control);
  }

  it('replaces a group without a context menu, and the click that follows does nothing', async () => {
    const game = await open();
    game.button('army');
    await tap(game, 'group1');
    game.click(game.own('scout')[0]!, TOUCH);
    finger(game, 'group1', 'down');
    await game.wait(600);
    expect(game.model().groups[0]).toBe(1);
    game.button('army');
    finger(game, 'group1', 'up');
    game.button('group1');
    expect(game.chosen()).toHaveLength(3);
  });

  it.each([
    ['before', 400],
    ['after', 700],
  ])('cancels one job, also when a context menu comes %s our timer', async (_, delay) => {
    const game = await open();
    const queued = () => game.now().state.houses[0].queues.vehicles.length;
    for (let count = 0; count < 5; count++) await tap(game, 'tank');
    expect(queued()).toBe(5);
    finger(game, 'tank', 'down');
    await game.wait(delay);
    game.session.send({ type: 'context', control: 'tank' });
    await game.wait(600);
    finger(game, 'tank', 'up');
    expect(queued()).toBe(4);
    expect(game.model().notices.at(-1)!.text).toMatchObject({ key: 'notice.cancelled' });
    await tap(game, 'tank');
    expect(queued()).toBe(5);
  });
});

describe('the camera', () => {
  it('begins with the first mission’s yard and tanks clear of the advice on a phone', async () => {
    const game = await open({ preset: 'mission-1' });
    Object.assign(game.session, { viewport: { width: 348, height: 240 } });
    for (const thing of [...game.own('yard'), ...game.own('tank')]) {
      const { x, y } = game.onScreen(middleOf(thing));
      expect([x > 20 && x < 328, y > 70 && y < 220]).toEqual([true, true]);
    }
  });

  it('begins closer on a large screen', async () => {
    const game = await open();
    expect(viewOf({ ...game.now(), viewport: { width: 1680, height: 1050 } }).cell).toBe(48);
  });

  it('scrolls at the edge only after a moment, and not when that is switched off', async () => {
    const game = await open();
    game.pointer('move', { x: 795, y: 300 });
    await game.wait(100);
    expect(viewOf(game.now()).x).toBe(0);
    await game.wait(400);
    const { x } = viewOf(game.now());
    expect(x).toBeGreaterThan(3);
    game.session.dispatch({ type: 'settings', change: { edgeScrolling: false } });
    await game.wait(400);
    expect(viewOf(game.now()).x).toBe(x);
  });

  it('scrolls by the arrows until Space shows the cursor, which then selects and orders', async () => {
    const game = await open();
    game.input.keyDown('ArrowRight');
    await game.wait(100);
    game.input.keyUp('ArrowRight');
    expect(viewOf(game.now()).x).toBeGreaterThan(1);
    game.keys('Space');
    game.input.keyDown('Space');
    game.keys(...Array<string>(3).fill('ArrowLeft'), ...Array<string>(3).fill('ArrowUp'));
    game.input.keyUp('Space');
    expect(game.chosen()).toEqual(['scout']);
    game.keys('ArrowLeft', 'ArrowLeft', 'Enter');
    expect(game.own('scout')[0]).toMatchObject({ order: 'move' });
  });
});

describe('the game', () => {
  it('runs as fast as the setting says, and changes the panel at most four times a second', async () => {
    const game = await open();
    game.session.dispatch({ type: 'settings', change: { speed: 200 } });
    game.button('tank');
    const models = new Set();
    game.session.store.subscribe(({ model }) => models.add(model));
    await game.wait(3000);
    expect(game.now().state.tick).toBeCloseTo(120, -1);
    expect(models.size).toBeLessThanOrEqual(13);
  });

  it('shows and sounds an alert, looks at it on request, and lets it fade', async () => {
    const game = await open({ levels: [MAP.replace('Y2=...', 'Y2=.H1').replace(/^===\.{6}/m, '===.T2...')] });
    await game.wait(3000);
    expect(game.model().notices).toContainEqual({ text: 'alert.harvester-attacked', urgent: true });
    expect(game.sounds).toContain(sounds.alarm);
    game.keys('KeyJ');
    expect(viewOf(game.now()).y).toBeGreaterThan(15);
    await game.wait(6000);
    expect(game.model().notices).toEqual([]);
  });

  it('lets the keyboard alone follow the first mission’s advice', async () => {
    const game = await open({ preset: 'mission-1' });
    expect(game.model().advice).toBe('advice.select');
    game.keys('KeyE', 'Space');
    expect(game.model().advice).toBe('advice.order.keys');
    game.keys('ArrowUp', 'Enter');
    await game.wait(300);
    expect(game.model().tiles.filter(({ suggested }) => suggested)).toMatchObject([{ kind: 'turbine' }]);
    game.keys('KeyR');
    await game.wait(7500);
    game.keys('KeyR', 'Space');
    await game.wait(300);
    expect(game.model().advice).toBe('advice.refinery');
  });

  it('opens the next mission with a win, and leads on to it', async () => {
    const game = await open({ preset: 'mission-1' });
    expect(game.session.referee.isLocked('mission-2')).toBe(true);
    game.now().state.objectives.at(-1)!.done = true;
    await game.wait(1500);
    expect(game.model().banner).toMatchObject({ title: 'end.won', action: 'end.next' });
    game.keys('Enter');
    expect(game.shown().dialog!.name).toBe('name');
    game.session.dispatch({ type: 'closeDialog' });
    game.keys('Enter');
    expect(game.model().banner!.title).toBe('preset.mission-2');
    expect(['mission-2', 'mission-3'].map(game.session.referee.isLocked)).toEqual([false, true]);
  });

  it('gives the enemy’s last buildings away once it has neither yard nor factory', async () => {
    const game = await open({ preset: 'mission-5' });
    const { state } = game.now();
    const raze = async (kind: Kind) => {
      for (const building of buildingsOf(state, 1)) if (building.kind === kind) remove(state, building);
      await game.wait(300);
    };
    await raze('yard');
    expect([game.model().advice, targetsOf(state)]).toEqual([undefined, []]);
    await raze('factory');
    expect(game.model().advice).toBe('advice.remnants');
    expect(targetsOf(state)).toEqual(buildingsOf(state, 1));
  });

  it('ranks by score the missions that last a fixed time, and the others by time', async () => {
    for (const mission of [1, 2, 3, 4, 5]) {
      const game = await open({ preset: `mission-${mission}` });
      const isFixed = game.now().state.objectives.at(-1)!.code === 'survive';
      const ranking = game.session.definition.scores.ranking as (table: string) => string;
      expect(ranking(`mission-${mission}`)).toBe(isFixed ? 'highest' : 'fastest');
    }
  });

  it('speaks of no base, rally point or harvest in the mission that has none', async () => {
    const game = await open({ preset: 'mission-3' });
    const names = game.model().orders.map(({ order, label }) => label ?? order);
    expect(names).toEqual(['army', 'attackMove', 'stop', 'order.find', 'cancel']);
    game.now().state.objectives.at(-1)!.done = true;
    await game.wait(1500);
    expect(game.model().banner!.lines).toMatchObject(['end.3', { key: 'end.losses' }]);
  });

  it('shows the title and briefing of a map file as they are written', async () => {
    const game = await playGame(Sands, { levels: [`; <b>Mine</b>\n; Go {{east}}.\n${MAP}`] });
    expect((game.shown().model as Model).banner).toMatchObject({
      title: { key: 'text', values: { text: '<b>Mine</b>' } },
      lines: [
        { key: 'text', values: { text: 'Go {{east}}.' } },
        { values: { goal: { key: 'objective.defeat' } } },
      ],
    });
  });

  it('starts the grand battle at once, unscored and with nothing to command', async () => {
    const game = await playGame(Sands, { preset: 'grand-battle' });
    expect(game.shown().scene).toBe('playing');
    expect(game.shown().model).toMatchObject({ tiles: [], groups: [], orders: [{ label: 'order.follow' }] });
    (game.session.snapshot() as Moment).state.winner = 0;
    await game.wait(200);
    expect(game.shown().model).toMatchObject({ banner: { title: 'end.blue' } });
    expect(await game.session.referee.scoreboard.results()).toEqual([]);
  });
});
