import { levelGameFigures } from './levelGames.ts';
import type { Benchmark } from './report.ts';

/** A safe lane with coins to run along, under everything that a level can hold. */
const STRETCH = [
  '....................',
  '....................',
  '...ooo......W---....',
  '....................',
  '..=====.............',
  '..............ooo...',
  '.M------............',
  '............B..^^.!.',
  '..........##########',
  '....................',
  '....................',
  '..o..o..o..o..o..C..',
  '####################',
  '####################',
  '####################',
];

function course(width: number): string {
  return STRETCH.map((row, y) => (y === 11 ? 'S' : row[0]!).padEnd(width, row.slice(1) + row[0])).join('\n');
}

const benchmark: Benchmark = () =>
  levelGameFigures('jump', { '160 columns, the usual': course(160), '1,600 columns': course(1600) }, (page) =>
    page.keyboard.down('ArrowRight'),
  );

export default benchmark;
