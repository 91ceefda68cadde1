import { createContext, useContext, useInsertionEffect, useMemo, useRef } from 'react';
import { useDesk } from './context.ts';

/** What an app can do with its window and its desktop. The functions keep their identity. */
export interface AppWindowHandle {
  /** Without a title the window takes the app's again. */
  setTitle: (title?: string) => void;
  close: () => void;
  /** Opens the app with this id. An unknown id is ignored. */
  open: (id: string) => void;
}

export const AppWindowContext = createContext<AppWindowHandle | undefined>(undefined);

/** For a component that runs as an app of a `Desktop`. */
export function useAppWindow(): AppWindowHandle {
  const handle = useContext(AppWindowContext);
  if (!handle) throw new Error('cde-games: this needs a <Desktop> above it.');
  return handle;
}

/** The next window of an app gets the same id, so the handle of a closed one must leave that alone. */
export function useHandleOf(id: string): AppWindowHandle {
  const desk = useDesk();
  const isOpen = useRef(true);
  // The one kind of effect that StrictMode does not undo while the app's own effects run again.
  useInsertionEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);
  return useMemo(
    () => ({
      setTitle(title) {
        if (isOpen.current) desk.setTitle(id, title);
      },
      close() {
        if (isOpen.current) desk.close(id);
      },
      open: (app) => desk.open(app),
    }),
    [desk, id],
  );
}
