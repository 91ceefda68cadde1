import { same, type Message, type Phrase, type Size, type Snapshot } from '../../../engine/index.ts';
import { dailyOptions } from '../domain/daily.ts';
import { BURIED_MINE, canOpen, FLAG, isNumber, signAt, withSigns, type Field } from '../domain/field.ts';
import type { State } from '../domain/game.ts';
import { gridOf } from '../domain/grid.ts';
import { clickSetsFlag } from './pointer.ts';
import { NO_MARK, PRESSED, START, WRONG_FLAG } from './signs.ts';
import type { Key, MinesTypes, Model } from './types.ts';

const LARGEST_FIELD = { width: 1040, height: 560 };
const NARROWEST = 306;
/** What surrounds the field: margins, and the panel and status lines. See `mines.css`. */
const MARGINS = 18;
const PANEL = 74;
const STATUS_LINE = 16;

function cellSizeOf({ width, height }: Size): number {
  return Math.max(width, height) > 12 ? 26 : 32;
}

export function windowSize({ options }: Snapshot<MinesTypes>): Size {
  const cell = cellSizeOf(options);
  const width = Math.max(NARROWEST, Math.min(LARGEST_FIELD.width, options.width * cell) + MARGINS);
  const statusLines = width < 420 ? 4 : width < 700 ? 3 : 2;
  return {
    width,
    height: Math.min(LARGEST_FIELD.height, options.height * cell) + PANEL + statusLines * STATUS_LINE,
  };
}

export function canAdvise({ state, scene }: Snapshot<MinesTypes>): boolean {
  return scene === 'playing' && state.board !== undefined;
}

export function isDaily({ options, seed }: Snapshot<MinesTypes>): boolean {
  return same(options, dailyOptions(seed));
}

/** Until the game is lost, nothing in the model comes from under the covers. */
export function present(snapshot: Snapshot<MinesTypes>): Model {
  const { state, ui, settings } = snapshot;
  const { options, outcome, field } = state;
  const remark = ui.remarks?.[0];
  const pressed = outcome ? undefined : pressedCells(snapshot);
  const blank = NO_MARK.repeat(options.width);
  return {
    signs: outcome?.won === false ? uncovered(state) : withSigns(field, looksOf(state, pressed ?? [])),
    marks: withSigns(
      field.map(() => blank),
      remark?.marks ?? [],
    ),
    // A hint speaks of colours, which the odds would drown.
    odds: ui.showsOdds && !outcome && !remark ? ui.odds : undefined,
    cursor: ui.cursor,
    cursorMoves: ui.cursorMoves,
    showsCursor: ui.inReplay === true,
    cellSize: cellSizeOf(options),
    minesLeft: options.mines - state.flags,
    mood: outcome ? (outcome.won ? 'won' : 'lost') : pressed ? 'surprised' : 'smiling',
    flagMode: settings.flagMode,
    canHint: canAdvise(snapshot),
    canUndo: outcome?.won === false,
    status: {
      lines: remark ? [remark.text, ...figuresOf(snapshot)] : statusOf(snapshot),
      texts: remark?.texts,
    },
  };
}

function pressedCells(snapshot: Snapshot<MinesTypes>): number[] | undefined {
  const { state, ui } = snapshot;
  const { cell, release } = ui.press;
  if (!release || cell === undefined || (release === 'click' && clickSetsFlag(cell, snapshot)))
    return undefined;
  const isChord = release === 'chord' || isNumber(signAt(state.field, cell));
  const cells = [cell, ...(isChord ? gridOf(state.options).neighbours(cell) : [])];
  return cells.filter((other) => canOpen(signAt(state.field, other)));
}

function looksOf({ options: { start }, board, field }: State, pressed: number[]): [number, string][] {
  const looks = pressed.map((cell): [number, string] => [cell, PRESSED]);
  return board || start === undefined || !canOpen(signAt(field, start)) ? looks : [[start, START], ...looks];
}

function uncovered({ field, board, options }: State): Field {
  return field.map((row, y) => {
    const signs = row.split('');
    const ground = board!.ground.slice(y * options.width, (y + 1) * options.width);
    // By search, since a large field is mostly neither flags nor mines.
    for (let x = -1; (x = row.indexOf(FLAG, x + 1)) >= 0;)
      if (ground[x] !== BURIED_MINE) signs[x] = WRONG_FLAG;
    for (let x = -1; (x = ground.indexOf(BURIED_MINE, x + 1)) >= 0;)
      if (canOpen(row[x]!)) signs[x] = BURIED_MINE;
    return signs.join('');
  });
}

function statusOf(snapshot: Snapshot<MinesTypes>): Phrase<Key>[] {
  const { state, options, assisted, time } = snapshot;
  const { outcome } = state;
  if (outcome) {
    const ranked = state.flagsSet === 0 ? 'status.wonWithoutFlags' : 'status.won';
    const won = assisted ? 'status.wonUnranked' : ranked;
    return [
      { key: outcome.won ? won : 'status.lost', values: { seconds: time / 1000 } },
      ...figuresOf(snapshot),
    ];
  }
  const lines: Key[] = [options.fair ? 'status.fair' : 'status.classic'];
  if (isDaily(snapshot)) lines.unshift('table.daily');
  if (!state.board) lines.push(state.options.start === undefined ? 'status.begin' : 'status.start');
  else if (assisted) lines.push('status.unranked');
  return lines;
}

function figuresOf({ state: { outcome }, time }: Snapshot<MinesTypes>): Message<Key>[] {
  if (!outcome) return [];
  const { bbbv, solved, clicks, efficiency } = outcome.details!;
  const values = {
    bbbv: outcome.won ? bbbv! : `${solved}/${bbbv}`,
    pace: paceOf(solved!, time),
    clicks: clicks!,
    efficiency: Math.round(efficiency! * 100),
  };
  return [{ key: 'status.figures', values }];
}

/** 3BV a second, to two decimals. */
export function paceOf(solved: number, milliseconds: number): number {
  return milliseconds && Math.round((solved * 100_000) / milliseconds) / 100;
}
