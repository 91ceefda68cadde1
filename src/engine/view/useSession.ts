import { useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { createBrowserServices } from '../services/browserServices.ts';
import type { Services } from '../services/services.ts';
import type { Session } from '../session/Session.ts';
import type { SessionConfig, Surroundings } from '../session/state.ts';
import type { Database } from '../storage/Database.ts';

export type CreateSession = (services: Services, config: SessionConfig) => Session;

/**
 * One session for each mount and configuration. There is none on a server or while hydrating, since a
 * game depends on storage and chance. The holder has it one render sooner, in time for a host's first effect.
 */
export function useSession(
  create: CreateSession,
  database: Database,
  config: SessionConfig,
  { hidden: outOfSight, ...rest }: Surroundings,
): [rendered: Session | undefined, holder: StoreApi<{ session?: Session }>] {
  const [holder] = useState(() => createStore<{ session?: Session }>(() => ({})));
  const { session } = useStore(holder);
  const tabHidden = useSyncExternalStore(onVisibilityChange, isTabHidden, () => false);
  const surroundings = { ...rest, hidden: outOfSight || tabHidden };
  const latest = useRef(surroundings);
  // By value, so that `levels={[text]}` does not restart the game on every render.
  const configuration = JSON.stringify(config);

  useLayoutEffect(() => {
    latest.current = surroundings;
    session?.setSurroundings(surroundings);
  });

  useLayoutEffect(() => {
    const opened = create(createBrowserServices(database), JSON.parse(configuration) as SessionConfig);
    // React may not get to render again once the page is on its way out.
    const leave = (): void => opened.setSurroundings({ ...latest.current, hidden: true });
    opened.setSurroundings(latest.current);
    void opened.open();
    holder.setState({ session: opened });
    window.addEventListener('pagehide', leave);
    return () => {
      window.removeEventListener('pagehide', leave);
      opened.close();
    };
  }, [create, database, configuration, holder]);

  return [session, holder];
}

function isTabHidden(): boolean {
  return document.visibilityState === 'hidden';
}

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}
