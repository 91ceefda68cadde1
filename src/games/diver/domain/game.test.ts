import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ignoreEvent, LevelError, withSymbol, type Direction } from '../../../engine/core/index.ts';
import { DIRECTIONS, isOpen } from './level.ts';
import { rules, type Event } from './game.ts';
import { sharksAt, stepsAfter } from './sharks.ts';

const ARROWS = { up: '^', down: 'v', left: '<', right: '>' };

function dive(...levels: string[]) {
  const state = rules.start({ levels }, 0);
  const events: Event[] = [];
  const emit = (event: Event) => events.push(event);
  return {
    state,
    events,
    swim: (...moves: Direction[]) => moves.forEach((move) => rules.apply(state, move, emit)),
    wait(ticks: number) {
      for (let tick = 0; tick < ticks; tick++) rules.realtime!.tick(state, emit);
    },
    /** The cave with the sharks as arrows and the diver as @. */
    picture() {
      const { level, ticks, diver } = state;
      let rows = state.rows.map((row) => row.replace(/[HV]/g, '.'));
      for (const shark of sharksAt(level, stepsAfter(ticks), { ...level, x: 0, y: 0 })) {
        rows = withSymbol(rows, shark, ARROWS[shark.heading]);
      }
      return withSymbol(rows, diver, '@').join('\n');
    },
  };
}

describe('the diver', () => {
  test('moves one cell a press, and rock and the edge block', () => {
    const game = dive('D.#\n..P');
    game.swim('up', 'left', 'right', 'right');
    expect(game.picture()).toBe('D@#\n..P');
    expect(rules.apply(game.state, 'right', ignoreEvent)).toBeUndefined();
  });

  test('collects each pearl once, and leaves the level as it was read', () => {
    const game = dive('DP.P');
    game.swim('right', 'left', 'right', 'right');
    expect(game.picture()).toBe('D.@P');
    expect(game.state.pearls).toBe(1);
    expect(game.state.level.rows).toEqual(['DP.P']);
  });

  test('starts the next level with the last pearl, and wins with the last level', () => {
    const game = dive('DP', 'P.D');
    game.wait(7);
    game.swim('right');
    expect(game.picture()).toBe('P.@');
    expect(game.events.at(-1)).toEqual({ type: 'level-done', level: 1, ticks: 7 });
    expect(rules.outcome(game.state)).toBeUndefined();
    game.swim('left', 'left');
    expect(rules.outcome(game.state)).toEqual({ won: true, score: 2, details: { level: 2 } });
  });
});

describe('a shark', () => {
  test('moves on every tenth tick, and spends a step on turning at rock and at the edge', () => {
    const game = dive('DP##\n.H.#');
    const lane = () => game.picture().split('\n')[1];
    game.wait(9);
    expect(lane()).toBe('.>.#');
    game.wait(1);
    const steps = Array.from({ length: 6 }, () => {
      const before = lane();
      game.wait(10);
      return before;
    });
    expect(steps).toEqual(['..>#', '..<#', '.<.#', '<..#', '>..#', '.>.#']);
  });

  test('heads down first in a column', () => {
    const game = dive('DV\nP.');
    game.wait(20);
    expect(game.picture()).toBe('@.\nP^');
  });

  test('catches a diver who swims into the cell ahead, but not two ahead or behind', () => {
    const game = dive('..D.P\n.H...');
    game.swim('right', 'down', 'up', 'left', 'left', 'left', 'down', 'up', 'right', 'right');
    expect(game.state.lives).toBe(3);
    game.swim('down');
    expect(game.state.lives).toBe(2);
    expect(game.picture()).toBe('..@.P\n.>...');
  });

  test('catches a diver who swims into its own cell', () => {
    const game = dive('DP\nH.');
    game.swim('down');
    expect(game.events.at(-1)).toEqual({ type: 'caught', at: { x: 0, y: 1 } });
  });

  test('catches a resting diver by a step or a turn, and the pearls stay collected', () => {
    const game = dive('PD#\n#PH');
    game.swim('down');
    game.wait(9);
    expect(game.state.lives).toBe(3);
    game.wait(1);
    expect(game.state).toMatchObject({ lives: 2, pearls: 1 });
    expect(game.picture()).toBe('P@#\n#.<');
  });

  test('cannot harm a diver on the boat', () => {
    const game = dive('HD.P');
    game.wait(200);
    expect(game.state.lives).toBe(3);
  });

  test('ends the game with the third catch', () => {
    const game = dive('DP\nH.');
    game.swim('down', 'down');
    expect(rules.outcome(game.state)).toBeUndefined();
    game.swim('down');
    expect(rules.outcome(game.state)).toEqual({ won: false, score: 0, details: { level: 1 } });
  });
});

test('a broken later level is refused at the start', () => {
  expect(() => dive('DP', 'D.')).toThrow(LevelError);
});

test('whatever is played, the diver stays in the water and the state stays plain JSON', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...DIRECTIONS), fc.nat(12)), { size: 'medium' }),
      (moves) => {
        const game = dive('.D.#P\nH..V.\nP#...');
        for (const [move, ticks] of moves) {
          if (!rules.outcome(game.state)) game.swim(move);
          if (!rules.outcome(game.state)) game.wait(ticks);
          expect(isOpen(game.state.rows, game.state.diver)).toBe(true);
        }
        expect(game.state.pearls + game.state.pearlsLeft).toBe(2);
        expect(JSON.parse(JSON.stringify(game.state))).toEqual(game.state);
      },
    ),
  );
});
