import {
  startTransition,
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useDatabase, type StorageProps } from '../../engine/storage/useDatabase.ts';
import { classes, DialogHost, ThemeRoot, type AppearanceProps, type Theme } from '../../theme/index.ts';
import { useMounted } from '../../theme/dom/useMounted.ts';
import type { App } from '../app.ts';
import { builtInApps } from '../apps/index.ts';
import { DeskContext } from '../context.ts';
import { Desk } from '../Desk.ts';
import { changedStyle, type Style } from '../style.ts';
import { DeskDialogs } from './DeskDialogs.tsx';
import { handOver, useFocusRescue, useHandover } from './focus.ts';
import { Screen } from './Screen.tsx';

export interface DesktopProps extends AppearanceProps, StorageProps {
  /** What can be opened, besides the desktop's own tools. By default `games`. */
  apps?: readonly App[];
  /** The ids of the apps that open on a first visit. Later visits restore what the user left open. */
  defaultOpen?: readonly string[];
  /** The ids of the apps that open on every visit, instead of `defaultOpen`. A restored window counts. */
  alwaysOpen?: readonly string[];
  /** Takes the keyboard when it appears, for a page that shows nothing else. */
  autoFocus?: boolean;
  /** Goes to the desktop's outermost element. */
  className?: string;
  /** Goes to the desktop's outermost element. */
  style?: CSSProperties;
}

const NO_APPS: readonly App[] = [];

/** A desktop that fills its container. `locale` and `theme` hold until the user chooses others. */
export function Desktop(props: DesktopProps): ReactNode {
  const { texts, defaultOpen = [], alwaysOpen = [], autoFocus = false, className, style } = props;
  const desk = useOwnDesk(props);
  const hasScreen = useSecondRender();
  const root = useRef<HTMLDivElement>(null);
  const { theme, locale, classicText, fontSize } = useShownStyle(desk);
  useLayoutEffect(() => {
    // Only a screen that has measured itself can place windows.
    if (hasScreen) void desk.start({ firstVisit: defaultOpen, always: alwaysOpen });
  });
  useHandover(desk, root, autoFocus);
  useFocusRescue(root);

  return (
    <DeskContext.Provider value={desk}>
      <ThemeRoot
        ref={root}
        className={classes('cde-desktop', className)}
        style={{ '--cde-font-size': `${fontSize}px`, ...style } as CSSProperties}
        // A press on the backdrop, or on what a dialog blocks, does not leave the keyboard nowhere.
        tabIndex={-1}
        onFocus={({ target, currentTarget }) => target === currentTarget && handOver(currentTarget)}
        {...{ theme, locale, classicText, texts }}
      >
        <DialogHost>
          {hasScreen && <Screen />}
          <DeskDialogs />
        </DialogHost>
      </ThemeRoot>
    </DeskContext.Provider>
  );
}

/** A new language reaches every window, so React is to render it in slices. The stored one must not lag, though. */
function useShownStyle(desk: Desk): Style {
  const latest = useStore(
    desk.store,
    useShallow(({ style, preview, ready }) => ({ ...changedStyle(style, preview), ready })),
  );
  const deferred = useDeferredValue(latest);
  return deferred.ready ? { ...latest, locale: deferred.locale } : latest;
}

/** Keeps work out of the host's render: React does the second one in slices. A server renders everything. */
function useSecondRender(): boolean {
  const [isDue, setDue] = useState(!useMounted());
  useEffect(() => startTransition(() => setDue(true)), []);
  return isDue;
}

/** One desk for each mount and database, kept in step with the props. */
function useOwnDesk(props: DesktopProps): Desk {
  const { apps = NO_APPS, theme, locale } = props;
  const database = useDatabase(props);
  const create = (): Desk =>
    new Desk(database, apps, builtInApps, { ...(theme && { theme }), ...(locale && { locale }) });
  const [desk, setDesk] = useState(create);
  if (desk.database !== database) setDesk(create);

  // By value, so that colours written inline do not undo the user's choice on every render.
  const themeText = theme && JSON.stringify(theme);
  useLayoutEffect(() => {
    if (themeText) desk.override({ theme: JSON.parse(themeText) as Theme });
  }, [desk, themeText]);
  useLayoutEffect(() => {
    if (locale) desk.override({ locale });
  }, [desk, locale]);
  useLayoutEffect(() => desk.setApps(apps), [desk, apps]);
  return desk;
}
