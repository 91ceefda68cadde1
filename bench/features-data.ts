import type { Page } from '@playwright/test';
import { rules, type Action, type GameRecord, type Options } from 'cde-games/mines/rules';

export type Entry = [key: string, stored: { format: 1; data: unknown }];

const SEED = 1;
const MOVE_TIME = 400;

const entry = (key: string, data: unknown): Entry => [key, { format: 1, data }];

export const EXPERT: Options = rules.presets.expert!;
export const HUGE: Options = { ...EXPERT, width: 200, height: 200, mines: 8000 };

/** A game of Mines, won cell by cell. Flags that are set and lifted again make it `stretch` times as long. */
export function wonGame(options: Options, stretch: number = 1): GameRecord<Options, Action> {
  const { width, height } = options;
  const actions: [number, Action][] = [];
  let state = rules.start(options, SEED);
  const act = (type: Action['type'], cell: number): void => {
    state = rules.apply(state, { type, cell }, () => {})!;
    actions.push([actions.length * MOVE_TIME, { type, cell }]);
  };
  act('open', (height >> 1) * width + (width >> 1));
  const pinned = rules.pin!(options, state);
  const mines = new Set(pinned.layout);
  for (let cell = 0; cell < width * height; cell++) {
    if (mines.has(cell) || state.field[Math.floor(cell / width)]![cell % width] !== '#') continue;
    for (let flags = 1; flags < stretch; flags++) act('flag', pinned.layout![0]!);
    act('open', cell);
  }
  const end = actions.at(-1)![0];
  return { format: 1, game: rules.id, version: rules.version, options: pinned, seed: SEED, actions, end };
}

/** The game as it was saved before its last move. */
export function saveOf(record: GameRecord<Options, Action>, options: Options, preset?: string): Entry {
  const actions = record.actions.slice(0, -1);
  const match = { record: { ...record, actions }, options, moves: actions.length };
  const game = { match, id: 'saved', preset, table: preset, assisted: false, counted: false };
  return entry('saves/mines/1', { revision: 'earlier', game });
}

/** Wins on Expert, all slower than `wonGame`. */
export function results(count: number): Entry[] {
  return Array.from({ length: count }, (_, index) =>
    entry(`results/mines/expert/${index}`, {
      id: String(index),
      table: 'expert',
      date: Date.UTC(2026, 0, 1) + index * 600_000,
      time: 200_000 + ((index * 7919) % 100_000),
      seed: SEED + 1 + index,
      ranked: true,
      name: 'Player',
      won: true,
      score: 170,
      details: { bbbv: 170, solved: 170, clicks: 250, efficiency: 0.68, flags: 60 },
    }),
  );
}

/** So many results, and a replay for every third. */
export function backupOf(count: number): string {
  const record = wonGame(EXPERT);
  const replays = Array.from({ length: count / 3 }, (_, index) => entry(`replays/mines/${index}`, record));
  return JSON.stringify({ application: 'cde-games', format: 1, entries: [...results(count), ...replays] });
}

/** Writes into the browser's storage, before anything is rendered. */
export function store(page: Page, entries: Entry[]): Promise<void> {
  return page.evaluate(async (text) => {
    const request = indexedDB.open('cde-games', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('entries');
    await new Promise((done) => (request.onsuccess = done));
    const transaction = request.result.transaction('entries', 'readwrite');
    for (const [key, stored] of JSON.parse(text) as Entry[])
      transaction.objectStore('entries').put(stored, `default/${key}`);
    await new Promise((done) => (transaction.oncomplete = done));
  }, JSON.stringify(entries));
}
