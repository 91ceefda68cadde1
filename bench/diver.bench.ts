import { levelGameFigures } from './levelGames.ts';
import type { Benchmark } from './report.ts';

const PATTERNS = ['#..H....P...', '###.#.####.#', '#.V.##....P.', '#P..#...V...', '#.....H.....'];

/** A safe top row to swim along, above a cave with a shark in every fifteenth cell. */
function cave(width: number, height: number): string {
  const rows = Array.from({ length: height - 2 }, (_, y) => ''.padEnd(width, PATTERNS[y % PATTERNS.length]));
  return ['D'.padEnd(width, '.'), ''.padEnd(width, '###.########'), ...rows].join('\n');
}

const benchmark: Benchmark = () =>
  levelGameFigures(
    'diver',
    { '72×50 cells, ten times the usual': cave(72, 50), '192×200 cells': cave(192, 200) },
    (page) => page.keyboard.press('ArrowRight'),
  );

export default benchmark;
