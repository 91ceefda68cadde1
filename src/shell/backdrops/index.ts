import type { BackdropName } from './Backdrop.tsx';
import { tiles } from './tiles.ts';

export { Backdrop, type BackdropName } from './Backdrop.tsx';

export const backdropNames = Object.keys(tiles) as readonly BackdropName[];

/** One for each workspace. */
export const defaultBackdrops: readonly BackdropName[] = ['drops', 'dunes', 'scales', 'pavers'];
