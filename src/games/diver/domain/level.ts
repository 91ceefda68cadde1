import {
  exactlyOne,
  readLevel,
  type Direction,
  type LevelGrid,
  type LevelProblem,
  type Point,
  type Size,
} from '../../../engine/core/index.ts';

const ROCK = '#';
export const WATER = '.';
export const PEARL = 'P';
const BOAT = 'D';
const SHARK_RIGHT = 'H';
const SHARK_DOWN = 'V';
const MAX_SIDE = 200;

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const satisfies readonly Direction[];

const OFFSETS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** The stretch of a row or column that one shark swims, from rock to rock, and where in it the shark starts. */
export interface Lane {
  first: number;
  last: number;
  start: number;
}

export interface Level extends Size {
  title: string;
  /** The second comment, or an empty text. */
  hint: string;
  rows: readonly string[];
  boat: Point;
  pearls: number;
  /** For each row, the sharks that swim along it. */
  rowLanes: Lane[][];
  /** For each column, the sharks that swim up and down it. */
  columnLanes: Lane[][];
}

/** Reads a cave, or throws a `LevelError` with everything that is wrong with it. */
export function parseLevel(text: string): Level {
  const grid = readLevel(text, {
    symbols: ROCK + WATER + PEARL + BOAT + SHARK_RIGHT + SHARK_DOWN,
    maxColumns: MAX_SIDE,
    maxRows: MAX_SIDE,
    check: (faulty) => [...exactlyOne(faulty, BOAT, 'start'), ...pearlProblems(faulty)],
  });
  const { title, comments, rows, width, height } = grid;
  const columns = Array.from({ length: width }, (_, x) => rows.map((row) => row[x]).join(''));
  return {
    title,
    hint: comments[0] ?? '',
    rows,
    width,
    height,
    boat: grid.find(BOAT)[0]!,
    pearls: grid.find(PEARL).length,
    rowLanes: rows.map((row) => lanesIn(row, SHARK_RIGHT)),
    columnLanes: columns.map((column) => lanesIn(column, SHARK_DOWN)),
  };
}

export function neighbour({ x, y }: Point, direction: Direction): Point {
  return { x: x + OFFSETS[direction].x, y: y + OFFSETS[direction].y };
}

/** Rock and the edge block; everything else can be swum through. */
export function isOpen(rows: readonly string[], { x, y }: Point): boolean {
  return (rows[y]?.[x] ?? ROCK) !== ROCK;
}

function lanesIn(line: string, shark: string): Lane[] {
  return [...line.matchAll(new RegExp(shark, 'g'))].map(({ index: start }) => ({
    first: line.lastIndexOf(ROCK, start) + 1,
    last: (line + ROCK).indexOf(ROCK, start) - 1,
    start,
  }));
}

function pearlProblems(grid: LevelGrid): LevelProblem[] {
  const pearls = grid.find(PEARL);
  if (pearls.length === 0) return [{ code: 'no-pearl', values: { symbol: PEARL } }];
  const boats = grid.find(BOAT);
  if (boats.length === 0) return [];

  const key = ({ x, y }: Point): number => y * MAX_SIDE + x;
  const reached = new Map(boats.map((boat) => [key(boat), boat]));
  for (const cell of reached.values()) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(cell, direction);
      if (isOpen(grid.rows, next)) reached.set(key(next), next);
    }
  }
  return pearls
    .filter((pearl) => !reached.has(key(pearl)))
    .map((pearl) => grid.problemAt(pearl, 'unreachable-pearl'));
}
