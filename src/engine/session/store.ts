import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Phrase } from '../../i18n/index.ts';
import { same } from '../core/index.ts';
import type { SessionState } from './state.ts';

type Published = Omit<SessionState, 'loading' | 'seconds' | 'spoken' | 'stale' | 'crash'>;

/** The rest of the state is published when the session opens, before anything reads it. */
export function createSessionStore(): StoreApi<SessionState> {
  const first: Partial<SessionState> = { loading: true, spoken: { id: 0, phrases: [] } };
  return createStore(() => first as SessionState);
}

/** What is equal keeps its identity, and when all is equal nobody is told, so React has nothing to do. */
export function publish(store: StoreApi<SessionState>, phrases: readonly Phrase[], next: Published): void {
  const before = store.getState();
  const changes = {
    ...next,
    size: same(next.size, before.size) ? before.size : next.size,
    menus: same(next.menus, before.menus) ? before.menus : next.menus,
    spoken: phrases.length > 0 ? { id: before.spoken.id + 1, phrases } : before.spoken,
  };
  const differs = Object.entries(changes).some(([key, value]) => value !== before[key as keyof SessionState]);
  if (differs) store.setState(changes);
}
