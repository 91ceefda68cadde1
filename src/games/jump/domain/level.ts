import {
  exactlyOne,
  readLevel,
  type LevelGrid,
  type LevelProblem,
  type Point,
  type Size,
} from '../../../engine/core/index.ts';
import { createMover, type Mover, type MoverKind } from './movers.ts';
import { SYMBOLS } from './tiles.ts';

const MAX_COLUMNS = 2000;
const MAX_ROWS = 100;
const MAX_MOVERS = 500;

export interface Level extends Size {
  title: string;
  /** The second comment, or an empty text. */
  hint: string;
  rows: readonly string[];
  start: Point;
  platforms: Mover[];
  enemies: Mover[];
}

/** Reads a level, or throws a `LevelError` with everything that is wrong with it. */
export function parseLevel(text: string): Level {
  const grid = readLevel(text, {
    symbols: `${Object.values(SYMBOLS).join('')} `,
    maxColumns: MAX_COLUMNS,
    maxRows: MAX_ROWS,
    padding: SYMBOLS.air,
    check: (faulty) => [...exactlyOne(faulty, SYMBOLS.start, 'start'), ...spareMovers(faulty)],
  });
  const rows = grid.rows.map((row) => row.replaceAll(' ', SYMBOLS.air));
  const movers = (kind: MoverKind): Mover[] =>
    grid.find(SYMBOLS[kind]).map((cell) => createMover(kind, rows, cell));
  return {
    title: grid.title,
    hint: grid.comments[0] ?? '',
    rows,
    width: grid.width,
    height: grid.height,
    start: grid.find(SYMBOLS.start)[0]!,
    platforms: movers('platform'),
    enemies: [...movers('beetle'), ...movers('wasp')],
  };
}

function spareMovers(grid: LevelGrid): LevelProblem[] {
  const spare = grid.find(SYMBOLS.platform + SYMBOLS.beetle + SYMBOLS.wasp)[MAX_MOVERS];
  return spare ? [grid.problemAt(spare, 'too-many-movers', { max: MAX_MOVERS })] : [];
}
