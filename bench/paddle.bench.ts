import { arcadeFigures } from './arcade.ts';
import type { Benchmark } from './report.ts';

const benchmark: Benchmark = () => arcadeFigures('paddle', { 'against Hard': { preset: 'hard' } });

export default benchmark;
