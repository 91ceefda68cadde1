import * as v from 'valibot';
import type { Point, Size } from './geometry.ts';
import type { Schema } from './rules.ts';

export const MAX_LEVEL_BYTES = 1_000_000;
export const MAX_LEVELS = 100;

/** Comments are shown on a banner, and kept in every save. */
const MAX_COMMENTS_LENGTH = 20_000;

/** For the `levels` in a game's options. */
export const levelTexts: Schema<string[]> = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(MAX_LEVEL_BYTES))),
  v.minLength(1),
  v.maxLength(MAX_LEVELS),
);

export interface LevelProblem {
  /** Names the text `level.<code>`, which the engine or the game supplies. */
  code: string;
  /** Counted from 1, in the file as it was given. */
  line?: number;
  column?: number;
  values?: Record<string, string | number>;
}

export class LevelError extends Error {
  override readonly name = 'LevelError';
  readonly problems: LevelProblem[];

  constructor(problems: LevelProblem[]) {
    const [first] = problems;
    const place = first?.line === undefined ? '' : ` at ${first.line}:${first.column ?? 1}`;
    super(`${first?.code}${place}${problems.length > 1 ? ` (+${problems.length - 1})` : ''}`);
    this.problems = problems;
  }
}

export interface LevelFormat {
  /** Every symbol of the grid, letters in upper case. */
  symbols: string;
  maxColumns: number;
  maxRows: number;
  /** Lets rows differ in length: short ones are filled up with this symbol. */
  padding?: string;
  /** The game's own demands. It also sees faulty grids, so that all problems are reported at once. */
  check?(grid: LevelGrid): LevelProblem[];
}

export interface LevelGrid extends Size {
  /** The first comment, or an empty text. */
  title: string;
  /** The comments after the title. */
  comments: string[];
  /** In upper case. */
  rows: string[];
  /** Every cell that holds one of these symbols, in reading order. */
  find(symbols: string): Point[];
  /** A problem that points at a cell's place in the file. */
  problemAt(cell: Point, code: string, values?: LevelProblem['values']): LevelProblem;
}

interface Row {
  line: number;
  text: string;
}

/** Reads a text level, or throws a `LevelError` with everything that is wrong with it. */
export function readLevel(text: string, format: LevelFormat): LevelGrid {
  if (text.length > MAX_LEVEL_BYTES || new TextEncoder().encode(text).length > MAX_LEVEL_BYTES) {
    throw new LevelError([{ code: 'too-large' }]);
  }
  // What decoding leaves of bytes that are not UTF-8.
  if (text.includes('\uFFFD')) throw new LevelError([{ code: 'not-utf-8' }]);
  const { comments, rows } = splitLines(text);
  refuseImpossibleSize(rows, format);

  const grid = toGrid(comments, rows, format.padding);
  const problems = [
    ...unknownSymbols(rows, format.symbols),
    ...(format.padding === undefined ? unequalRows(rows, grid.width) : []),
    ...(format.check?.(grid) ?? []),
  ];
  if (problems.length > 0) throw new LevelError(problems.toSorted(byPlace));
  return grid;
}

/** For a symbol that a level holds exactly once: reports `missing-<name>` or `second-<name>`. */
export function exactlyOne(grid: LevelGrid, symbol: string, name: string): LevelProblem[] {
  const [first, ...others] = grid.find(symbol);
  if (!first) return [{ code: `missing-${name}`, values: { symbol } }];
  return others.map((cell) => grid.problemAt(cell, `second-${name}`, { symbol }));
}

/** A copy of the rows with one cell changed, so that play leaves the level as it was read. */
export function withSymbol(rows: readonly string[], { x, y }: Point, symbol: string): string[] {
  return rows.with(y, rows[y]!.slice(0, x) + symbol + rows[y]!.slice(x + 1));
}

function splitLines(text: string): { comments: string[]; rows: Row[] } {
  const comments: string[] = [];
  const rows: Row[] = [];
  let commentsLength = 0;
  for (const [index, line] of text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .entries()) {
    const trimmed = line.trim();
    if (trimmed.startsWith(';')) {
      comments.push(trimmed.replace(/^;+\s*/, ''));
      commentsLength += trimmed.length;
    } else if (trimmed || rows.length > 0) rows.push({ line: index + 1, text: line.trimEnd() });
    if (commentsLength > MAX_COMMENTS_LENGTH) {
      throw new LevelError([
        { code: 'long-comments', line: index + 1, column: 1, values: { max: MAX_COMMENTS_LENGTH } },
      ]);
    }
  }
  return { comments, rows: rows.slice(0, rows.findLastIndex((row) => row.text) + 1) };
}

function refuseImpossibleSize(rows: Row[], { maxColumns, maxRows }: LevelFormat): void {
  if (rows.length === 0) throw new LevelError([{ code: 'empty' }]);
  const problems: LevelProblem[] = [];
  const wide = rows.find((row) => row.text.length > maxColumns);
  if (wide) {
    problems.push({ code: 'too-wide', line: wide.line, column: maxColumns + 1, values: { max: maxColumns } });
  }
  const spare = rows[maxRows];
  if (spare) problems.push({ code: 'too-tall', line: spare.line, column: 1, values: { max: maxRows } });
  if (problems.length > 0) throw new LevelError(problems);
}

function toGrid([title = '', ...comments]: string[], source: Row[], padding: string | undefined): LevelGrid {
  const lengths = source.map((row) => row.text.length);
  const width = padding === undefined ? commonest(lengths.filter(Boolean)) : Math.max(...lengths);
  const rows = source.map((row) => upperCase(row.text).padEnd(width, padding ?? ''));
  return {
    title,
    comments,
    rows,
    width,
    height: rows.length,
    find(symbols) {
      const cells: Point[] = [];
      rows.forEach((row, y) => {
        for (let x = 0; x < row.length; x++) if (symbols.includes(row[x]!)) cells.push({ x, y });
      });
      return cells;
    },
    problemAt: ({ x, y }, code, values) => ({
      code,
      line: source[y]!.line,
      column: x + 1,
      ...(values && { values }),
    }),
  };
}

/** Only a to z: other letters can change their length, as ß does. */
function upperCase(text: string): string {
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** The odd row is the one to blame, even when it comes first. */
function commonest(lengths: number[]): number {
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

function unknownSymbols(rows: Row[], symbols: string): LevelProblem[] {
  const problems: LevelProblem[] = [];
  for (const { line, text } of rows) {
    let column = 0;
    for (const symbol of text) {
      column++;
      if (symbols.includes(symbol) || symbols.includes(upperCase(symbol))) continue;
      problems.push({ code: 'unknown-symbol', line, column, values: { symbol } });
    }
  }
  return problems;
}

function unequalRows(rows: Row[], width: number): LevelProblem[] {
  return rows
    .filter(({ text }) => text.length !== width)
    .map(({ line, text }) => ({
      code: text ? 'unequal-row' : 'blank-row',
      line,
      column: Math.min(text.length, width) + 1,
      values: { length: text.length, width },
    }));
}

function byPlace(a: LevelProblem, b: LevelProblem): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (a.line ?? last) - (b.line ?? last) || (a.column ?? 0) - (b.column ?? 0);
}
