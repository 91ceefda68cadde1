import map from '../levels/demo.txt?raw';
import type { Options } from './actions.ts';

/** Two computers on a small map, whose armies meet in its middle within seconds. */
export const DEMO: Options = { mode: 'mission', mission: 1, levels: [map], autopilot: 'hard' };
