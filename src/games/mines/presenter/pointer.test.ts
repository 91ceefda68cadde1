import { describe, expect, it } from 'vitest';
import { playGame } from '../../../engine/index.ts';
import { board, rows } from '../boards.test-support.ts';
import { Mines } from '../index.ts';
import { modelOf, send, stateOf } from '../play.test-support.ts';
import type { PointerInput } from './types.ts';

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
const [NUMBER, MINE, SAFE] = [6, 10, 11];

/** Shows `0000 0111 12## ####`. */
async function begin() {
  const game = await playGame(Mines);
  game.session.dispatch({ type: 'newGame', options: board('S... .... ..*. *...') });
  send(game, { type: 'open', cell: 0 });
  let held = 0;
  /** Reports each set of buttons in turn, as a browser would. */
  function press(cell: number | undefined, steps: number[], more?: Partial<PointerInput>) {
    for (const buttons of steps) {
      const phase = held === 0 ? 'down' : held === buttons ? 'move' : 'change';
      send(game, { type: 'pointer', phase, buttons, cell, ...more });
      held = buttons;
    }
  }
  return { game, press, third: () => modelOf(game).signs[2], clicks: () => stateOf(game).clicks - 1 };
}

describe('the mouse', () => {
  it('presses a cell down and opens it on release', async () => {
    const { game, press, third } = await begin();
    press(SAFE, [LEFT]);
    expect([third(), modelOf(game).mood]).toEqual(['12#_', 'surprised']);
    press(SAFE, [0]);
    expect([third(), modelOf(game).mood]).toEqual(['12#1', 'smiling']);
  });

  it('opens where it is released, and nothing outside the field', async () => {
    const { game, press, third } = await begin();
    press(MINE, [LEFT]);
    press(undefined, [LEFT]);
    send(game, { type: 'pointer', phase: 'move', buttons: 0, cell: MINE });
    press(MINE, [0]);
    expect(third()).toBe('12##');
    press(MINE, [LEFT]);
    press(SAFE, [LEFT, 0]);
    expect(third()).toBe('12#1');
  });

  it.each([
    ['a click', [LEFT, 0]],
    ['the middle button', [MIDDLE, 0]],
    ['left, right, left up', [LEFT, LEFT | RIGHT, RIGHT, 0]],
    ['left, right, right up', [LEFT, LEFT | RIGHT, LEFT, 0]],
    ['right, left, left up', [RIGHT, LEFT | RIGHT, RIGHT, 0]],
    ['right, left, right up', [RIGHT, LEFT | RIGHT, LEFT, 0]],
  ])('chords exactly once with %s', async (_, steps) => {
    const { press, third, clicks } = await begin();
    press(MINE, [RIGHT, 0]);
    press(NUMBER, steps);
    expect([third(), clicks()]).toEqual(['12F1', 2]);
  });

  it('shows the neighbours pressed during a chord', async () => {
    const { game, press } = await begin();
    press(9, [LEFT]);
    expect(modelOf(game).signs).toEqual(rows('0000 0111 12_# ___#'));
  });

  it('flags and chords in one and a half clicks', async () => {
    const { press, third } = await begin();
    press(MINE, [RIGHT]);
    press(NUMBER, [RIGHT, LEFT | RIGHT, 0]);
    expect(third()).toBe('12F1');
  });

  it.each([LEFT, RIGHT])(
    'flags once for Ctrl with button %i, even if the release is lost',
    async (button) => {
      const { game, press, third } = await begin();
      press(SAFE, [button], { control: true });
      send(game, { type: 'held' });
      press(MINE, [button, 0], { control: true, phase: 'down' });
      expect(third()).toBe('12FF');
    },
  );

  it('sets question marks once they are turned on', async () => {
    const { game, press, third } = await begin();
    game.session.dispatch({ type: 'settings', change: { questionMarks: true } });
    press(MINE, [RIGHT, 0, RIGHT, 0]);
    expect(third()).toBe('12?#');
  });
});

describe('a finger', () => {
  const touch = { touch: true };

  it.each([[[]], [[100]], [[500]]])(
    'flags once on a long press, with context menus at %j ms',
    async (menus) => {
      const { game, press, third } = await begin();
      for (const delay of menus) game.clock.after(delay, () => send(game, { type: 'held' }));
      press(SAFE, [LEFT], touch);
      game.clock.advance(900);
      press(SAFE, [0], touch);
      expect(third()).toBe('12#F');
    },
  );

  it('is not caught by the timer of the tap before', async () => {
    const { game, press, third } = await begin();
    press(NUMBER, [LEFT, 0], touch);
    game.clock.advance(300);
    press(SAFE, [LEFT], touch);
    game.clock.advance(100);
    press(SAFE, [0], touch);
    expect(third()).toBe('12#1');
  });

  it('does nothing once it scrolls', async () => {
    const { game, press, third } = await begin();
    press(SAFE, [LEFT], touch);
    press(SAFE, [0], { phase: 'cancel' });
    game.clock.advance(900);
    expect(third()).toBe('12##');
  });

  it('flags with a tap and opens with a long press in flag mode', async () => {
    const { game, press, third } = await begin();
    send(game, { type: 'flagMode' });
    press(MINE, [LEFT, 0], touch);
    press(SAFE, [LEFT], touch);
    game.clock.advance(900);
    press(SAFE, [0], touch);
    expect(third()).toBe('12F1');
  });
});
