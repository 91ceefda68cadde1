import { arcadeFigures } from './arcade.ts';
import type { Benchmark } from './report.ts';

const LARGEST_LEVEL = '0123456789S123456789\n'.repeat(24);

const benchmark: Benchmark = () =>
  arcadeFigures('bricks', { 'level 1': {}, 'the largest level, 480 bricks': { levels: [LARGEST_LEVEL] } });

export default benchmark;
