import * as v from 'valibot';
import {
  createRandom,
  integer,
  withRandom,
  type Point,
  type RandomState,
  type Rules,
} from 'cde-games/engine/core';

export const COLUMNS = 20;
export const ROWS = 15;

const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

export type Direction = keyof typeof STEPS;
export type Options = { ticksPerMove: number };
export type Event = 'ate' | 'crashed';

export interface State extends Options {
  /** Head first. */
  snake: Point[];
  /** The heading, then the turns that wait for the next moves. */
  headings: Direction[];
  /** Missing once the snake fills the field. */
  apple?: Point;
  apples: number;
  ticks: number;
  crashed: boolean;
  random: RandomState;
}

const covers = (cells: Point[], { x, y }: Point): boolean =>
  cells.some((cell) => cell.x === x && cell.y === y);

function dropApple(state: State): void {
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, at) => ({
    x: at % COLUMNS,
    y: Math.floor(at / COLUMNS),
  }));
  const free = cells.filter((cell) => !covers(state.snake, cell));
  state.apple = withRandom(state, (random) => random.shuffle(free)[0]);
}

export const rules: Rules<Options, State, Direction, Event> = {
  id: 'snake',
  version: 1,
  presets: { slow: { ticksPerMove: 9 }, fast: { ticksPerMove: 5 } },
  schemas: {
    options: v.object({ ticksPerMove: integer(1, 60) }),
    action: v.picklist(['left', 'right', 'up', 'down']),
  },
  start(options, seed) {
    const snake = [4, 3, 2].map((x) => ({ x, y: 7 }));
    const random = createRandom(seed).state();
    const state: State = {
      ...options,
      snake,
      headings: ['right'],
      apples: 0,
      ticks: 0,
      crashed: false,
      random,
    };
    dropApple(state);
    return state;
  },
  apply(state, direction) {
    const isSideways = (STEPS[direction][0] === 0) !== (STEPS[state.headings.at(-1)!][0] === 0);
    if (!isSideways || state.headings.length > 2) return undefined;
    state.headings.push(direction);
    return state;
  },
  outcome: ({ crashed, apple, apples }) => (crashed || !apple ? { won: !apple, score: apples } : undefined),
  realtime: {
    hz: 60,
    tick(state, emit) {
      if (++state.ticks % state.ticksPerMove !== 0) return;
      if (state.headings.length > 1) state.headings.shift();
      const [dx, dy] = STEPS[state.headings[0]!];
      const head = { x: state.snake[0]!.x + dx, y: state.snake[0]!.y + dy };
      const outside = head.x < 0 || head.y < 0 || head.x >= COLUMNS || head.y >= ROWS;
      state.crashed = outside || covers(state.snake.slice(0, -1), head);
      if (state.crashed) return emit('crashed');

      state.snake.unshift(head);
      if (!covers([state.apple!], head)) return void state.snake.pop();
      state.apples++;
      dropApple(state);
      emit('ate');
    },
  },
};
