import {
  createElement,
  memo,
  Suspense,
  useCallback,
  useDeferredValue,
  useEffect,
  useMemo,
  type ComponentType,
  type ReactNode,
  type RefObject,
} from 'react';
import type { Size } from '../../engine/core/index.ts';
import { CrashBoundary } from '../../engine/view/CrashBoundary.tsx';
import { GameHostContext } from '../../engine/view/host.ts';
import { Loading } from '../../engine/view/Loading.tsx';
import { useLoaded } from '../../engine/view/useLoaded.ts';
import { useLanguage } from '../../i18n/index.ts';
import type { AppearanceProps } from '../../theme/index.ts';
import { gameOf, loaderOf, type App } from '../app.ts';
import { AppWindowContext, useAppWindow, useHandleOf } from '../appWindow.ts';
import { useAppTitle, useDesk, useDeskState } from '../context.ts';
import { defaultStyle } from '../style.ts';
import { activeWindow } from '../windows/layout.ts';
import { fit } from '../windows/manager.ts';
import { focusInside } from './focus.ts';
import { useInTurn } from './useInTurn.ts';

interface AppContentProps {
  app: App;
  id: string;
  slot: number;
  inSight: boolean;
  frameRef: RefObject<HTMLElement | null>;
}

/** What a window holds. Moving the window does not render it. */
export const AppContent = memo(function AppContent(props: AppContentProps): ReactNode {
  return (
    <AppWindowContext.Provider value={useHandleOf(props.id)}>
      <CrashBoundary>
        <Suspense fallback={<Busy />}>
          <LoadedApp {...props} />
        </Suspense>
      </CrashBoundary>
    </AppWindowContext.Provider>
  );
});

function LoadedApp(props: AppContentProps): ReactNode {
  const { app, frameRef } = props;
  const appTitle = useAppTitle();
  const load = loaderOf(app.component);
  const loaded = useLoaded(load);
  const component = load ? loaded : app.component;

  useEffect(() => {
    // The frame has held the keyboard for the app.
    if (component && frameRef.current === document.activeElement) focusInside(frameRef.current!);
  }, [component, frameRef]);

  if (!component) return <Busy />;
  if (gameOf(component)) return <GameHost {...props} component={component} />;
  return (
    <div role="group" className="cde-window-app cde-scroll" tabIndex={0} aria-label={appTitle(app)}>
      {createElement(component)}
    </div>
  );
}

function Busy(): ReactNode {
  const desk = useDesk();
  useEffect(() => desk.beginLoading(), [desk]);
  return <Loading />;
}

function GameHost({
  id,
  slot,
  inSight,
  frameRef,
  component,
}: AppContentProps & { component: ComponentType<AppearanceProps> }): ReactNode {
  const desk = useDesk();
  const { close } = useAppWindow();
  const { isActive, volume, fontScale, imports } = useDeskState(({ layout, style, imports }) => ({
    isActive: activeWindow(layout)?.id === id,
    volume: style.muted ? 0 : style.volume,
    fontScale: style.fontSize / defaultStyle.fontSize,
    imports,
  }));
  // Raising a window does not wait for its game.
  const active = useDeferredValue(isActive);
  const fitWindow = useCallback(
    (game: Size, menuBar: Size) => {
      const border = borderOf(frameRef.current!);
      desk.arrange((layout, area) => fit(layout, id, { game, menuBar, border, fontScale }, area));
    },
    [desk, id, frameRef, fontScale],
  );
  const host = useMemo(
    () => ({ database: desk.database, slot: String(slot), inSight, active, volume, close, fit: fitWindow }),
    [desk, slot, inSight, active, volume, close, fitWindow],
  );
  const { language } = useLanguage();
  // Setting the texts of all games at once would stop the page for several frames.
  const locale = useInTurn(language);
  return (
    <GameHostContext.Provider key={imports} value={host}>
      {createElement(component, { locale })}
    </GameHostContext.Provider>
  );
}

/** What the frame adds to its content, which depends on the font and the kind of pointer. */
function borderOf(frame: HTMLElement): Size {
  const client = frame.querySelector<HTMLElement>('.cde-window-client')!;
  return { width: frame.offsetWidth - client.offsetWidth, height: frame.offsetHeight - client.offsetHeight };
}
