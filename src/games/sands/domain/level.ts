import {
  overlaps,
  readLevel,
  type LevelGrid,
  type LevelProblem,
  type Point,
  type Size,
} from '../../../engine/core/index.ts';
import { MAX_VEHICLES } from './actions.ts';
import { footprint } from './entities.ts';
import { isBuildingKind, type Kind } from './roster.ts';
import { readSettings, type Settings } from './settings.ts';
import { HOUSES, PLAYER, type HouseId } from './state.ts';
import { cellAt, cellsOf, Ground, MAX_SIDE, THICK_CRYSTAL, THIN_CRYSTAL } from './terrain.ts';

/** A building's top left cell, or a vehicle's cell. */
export interface Piece extends Point {
  house: HouseId;
  kind: Kind;
}

export interface Level extends Size, Settings {
  ground: Uint8Array;
  crystal: Uint16Array;
  pieces: Piece[];
  burrowers: Point[];
}

const MAX_BUILDINGS = 200;
const MAX_BURROWERS = 20;

const GROUNDS: Record<string, number> = {
  '.': Ground.sand,
  '+': Ground.sand,
  '*': Ground.sand,
  W: Ground.sand,
  '~': Ground.dunes,
  '=': Ground.rock,
  '#': Ground.cliff,
};
const CRYSTALS: Record<string, number> = { '+': THIN_CRYSTAL, '*': THICK_CRYSTAL };
const PIECES: Record<string, Kind> = {
  Y: 'yard',
  P: 'turbine',
  R: 'refinery',
  S: 'silo',
  O: 'outpost',
  F: 'factory',
  G: 'turret',
  H: 'harvester',
  C: 'scout',
  T: 'tank',
  L: 'launcher',
};
const LETTERS = Object.keys(PIECES).join('');
const DIGITS = '12';

/** Reads a map, or throws a `LevelError` with everything that is wrong with it. */
export function parseLevel(text: string): Level {
  const grid = readLevel(text, {
    symbols: Object.keys(GROUNDS).join('') + LETTERS + DIGITS,
    maxColumns: MAX_SIDE,
    maxRows: MAX_SIDE,
    check(checked) {
      const pieces = piecesOf(checked);
      return [...checkSettings(text, pieces), ...checkPieces(checked, pieces)];
    },
  });
  const { width, height } = grid;
  const pieces = piecesOf(grid);
  const ground = new Uint8Array(width * height);
  const crystal = new Uint16Array(width * height);
  grid.rows.forEach((row, y) => {
    let beneath: number = Ground.sand;
    for (let x = 0; x < width; x++) {
      // A vehicle and its digit stand on the last ground to their left that can be driven on.
      const written = GROUNDS[row[x]!];
      if (written !== undefined && written !== Ground.cliff) beneath = written;
      ground[cellAt(grid, x, y)] = written ?? beneath;
      crystal[cellAt(grid, x, y)] = CRYSTALS[row[x]!] ?? 0;
    }
  });
  for (const { kind, x, y } of pieces) {
    if (isBuildingKind(kind))
      for (const cell of cellsOf(grid, footprint(kind, { x, y }))) ground[cell] = Ground.rock;
  }
  return {
    ...readSettings(text).settings,
    width,
    height,
    ground,
    crystal,
    pieces,
    burrowers: grid.find('W'),
  };
}

function piecesOf(grid: LevelGrid): Piece[] {
  return grid.find(LETTERS).flatMap(({ x, y }) => {
    const house = HOUSES.find((each) => DIGITS[each] === grid.rows[y]![x + 1]);
    return house === undefined ? [] : [{ x, y, house, kind: PIECES[grid.rows[y]![x]!]! }];
  });
}

function checkSettings(text: string, pieces: Piece[]): LevelProblem[] {
  const { settings, problems } = readSettings(text);
  const targets = new Set(pieces.flatMap(({ house, kind }) => (house === PLAYER ? [] : [kind])));
  for (const { code, kind } of settings.goals) {
    if (code === 'destroy' && kind && !targets.has(kind))
      problems.push({ code: 'no-target', values: { kind } });
  }
  return problems;
}

function checkPieces(grid: LevelGrid, pieces: Piece[]): LevelProblem[] {
  const isIn = (symbols: string, x: number, y: number): boolean => symbols.includes(grid.rows[y]![x] ?? ' ');
  const tooMany = (cells: Point[], max: number, code: string): LevelProblem[] =>
    cells.slice(max, max + 1).map((cell) => grid.problemAt(cell, code, { max }));
  return [
    ...grid
      .find(LETTERS)
      .filter(({ x, y }) => !isIn(DIGITS, x + 1, y))
      .map((cell) => grid.problemAt(cell, 'missing-house')),
    ...grid
      .find(DIGITS)
      .filter(({ x, y }) => !isIn(LETTERS, x - 1, y))
      .map((cell) => grid.problemAt(cell, 'stray-house')),
    ...pieces.filter((piece) => !fits(grid, piece)).map((piece) => grid.problemAt(piece, 'no-room')),
    ...tooMany(grid.find('W'), MAX_BURROWERS, 'too-many-burrowers'),
    ...HOUSES.flatMap((house) => {
      const own = pieces.filter((piece) => piece.house === house);
      if (own.length === 0) return [{ code: 'empty-house', values: { house: house + 1 } }];
      return [
        ...tooMany(
          own.filter(({ kind }) => isBuildingKind(kind)),
          MAX_BUILDINGS,
          'too-many-buildings',
        ),
        ...tooMany(
          own.filter(({ kind }) => !isBuildingKind(kind)),
          MAX_VEHICLES,
          'too-many-vehicles',
        ),
      ];
    }),
  ];
}

/** Beside its letter and digit, a building needs plain rock that no other building claims. */
function fits(grid: LevelGrid, { kind, x, y }: Piece): boolean {
  if (!isBuildingKind(kind)) return true;
  const area = footprint(kind, { x, y });
  for (let row = y; row < y + area.height; row++) {
    for (let column = row === y ? x + 2 : x; column < x + area.width; column++) {
      if (grid.rows[row]?.[column] !== '=') return false;
    }
  }
  // Only a building that starts further right in a row above can overlap without covering the letter.
  for (let row = Math.max(0, y - 3); row < y; row++) {
    for (let column = x; column < x + area.width; column++) {
      const other = PIECES[grid.rows[row]![column] ?? ''];
      if (other && isBuildingKind(other) && overlaps(area, footprint(other, { x: column, y: row })))
        return false;
    }
  }
  return true;
}
