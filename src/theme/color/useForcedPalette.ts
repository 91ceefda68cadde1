import { useSyncExternalStore } from 'react';
import { palettes, type Palette } from './palettes.ts';

const FORCED = '(forced-colors: active)';
const DARK = '(prefers-color-scheme: dark)';

/**
 * A high-contrast palette while the system forces its colours. Motif shows every state by a shade, and the
 * browser would take them all away.
 */
export function useForcedPalette(): Palette | undefined {
  return useSyncExternalStore(onChange, read, () => undefined);
}

function read(): Palette | undefined {
  if (!query(FORCED)?.matches) return undefined;
  return query(DARK)?.matches ? palettes.blackout : palettes.daylight;
}

function onChange(notify: () => void): () => void {
  const queries = [FORCED, DARK].map(query);
  for (const media of queries) media?.addEventListener('change', notify);
  return () => queries.forEach((media) => media?.removeEventListener('change', notify));
}

function query(condition: string): MediaQueryList | undefined {
  // Hosts test their pages in jsdom, which has no media queries.
  return typeof matchMedia === 'undefined' ? undefined : matchMedia(condition);
}
