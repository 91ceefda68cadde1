import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { generateBoard, hints, measure3BV, probabilities, rules, type State } from 'cde-games/mines/rules';
import { median, milliseconds, percentile, type Figure } from './report.ts';

// Both generators make the same number of boards, one after the other in this run, and the figure is the
// median time for one. Ours is wall time in this process, from the first call on. The peer, Simon Tatham's
// Mines (Debian: sgt-puzzles), reports its own CPU time for each board. Both pick a start anywhere.
const RACES = [
  { width: 9, height: 9, mines: 10, boards: 2000 },
  { width: 30, height: 16, mines: 99, boards: 1000, atLeast: 4 },
  { width: 30, height: 16, mines: 170, boards: 100, atLeast: 2 },
  { width: 100, height: 100, mines: 2000, boards: 30, atLeast: 4 },
];

type Race = (typeof RACES)[number];

const peer = [...(process.env.PATH?.split(delimiter) ?? []), '/usr/games']
  .map((folder) => join(folder, 'sgt-mines'))
  .find(existsSync);

function board({ width, height, mines }: Race, seed: number, fair = true): number[] {
  const start = { x: (seed * 7) % width, y: (seed * 11) % height };
  return generateBoard({ width, height, mines, seed, start, fair });
}

function timesOfPeer(program: string, { width, height, mines, boards }: Race): number[] {
  const flags = ['--generate', String(boards), '--time-generation', `${width}x${height}n${mines}#1`];
  const lines = execFileSync(program, flags, { encoding: 'utf8' }).trim().split('\n');
  return lines.map((line) => 1000 * Number(line.split(' ').at(-1)));
}

function race(size: Race): Figure[] {
  const name = `fair board ${size.width}×${size.height}/${size.mines}`;
  const ours = median(
    Array.from({ length: size.boards }, (_, seed) => milliseconds(() => board(size, seed))),
  );
  const figures = [{ name, value: ours, unit: 'ms' }];
  if (!peer) return figures;
  const theirs = median(timesOfPeer(peer, size));
  return [
    ...figures,
    { name: `${name}, sgt-mines`, value: theirs, unit: 'ms' },
    { name: `${name}, faster than sgt-mines`, value: theirs / ours, unit: '×', atLeast: size.atLeast },
  ];
}

/** Mean 3BV of 1,000 fair Expert boards, as a share of that of 1,000 random ones. */
function richness(): Figure {
  const expert = RACES[1]!;
  const total = (fair: boolean): number =>
    Array.from({ length: 1000 }, (_, seed) =>
      measure3BV({ ...expert, layout: board(expert, seed, fair) }),
    ).reduce((sum, value) => sum + value);
  const value = (100 * total(true)) / total(false);
  return {
    name: '3BV of fair Expert boards against random ones',
    value,
    unit: '%',
    atLeast: 90,
    atMost: 110,
  };
}

/** Times both at every position of five Expert games that are played by following the hints. */
function advice(): Figure[] {
  const open = (state: State, cell: number): State => rules.apply(state, { type: 'open', cell }, () => {})!;
  const fields = [0, 1, 2, 3, 4].flatMap((seed) => {
    const states = [open(rules.start(rules.presets.expert!, seed), 255)];
    for (const state of states)
      if (!state.outcome) states.push(open(state, hints(state.field, 99).at(-1)!.safe[0]!));
    return states.slice(0, -1).map(({ field }) => field);
  });
  return Object.entries({ hints, probabilities }).map(([name, work]) => ({
    name: `${name} on Expert, 99th percentile`,
    value: percentile(
      fields.map((field) => milliseconds(() => work(field, 99))),
      0.99,
    ),
    unit: 'ms',
  }));
}

export default function benchmark(): Figure[] {
  if (!peer)
    console.log('  sgt-mines is neither on the PATH nor in /usr/games; install sgt-puzzles to compare.');
  return [...RACES.flatMap(race), richness(), ...advice()];
}
