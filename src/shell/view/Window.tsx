import {
  memo,
  useLayoutEffect,
  useRef,
  type FocusEvent,
  type MouseEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import type { Size } from '../../engine/core/index.ts';
import { useTranslate, withoutMnemonic } from '../../i18n/index.ts';
import { DialogHost, Frame, TitleButton } from '../../theme/index.ts';
import type { App } from '../app.ts';
import { useDesk } from '../context.ts';
import type { Adjustment } from '../Desk.ts';
import { shellTexts } from '../texts.ts';
import { shownBox } from '../windows/geometry.ts';
import type { AppWindow } from '../windows/layout.ts';
import { raise } from '../windows/manager.ts';
import { AppContent } from './AppContent.tsx';
import { dragEdge, dragTitle, showAt, type Grip } from './dragging.ts';
import { focusInside, rememberFocus } from './focus.ts';
import { isAround } from './isAround.ts';
import { Readout } from './Readout.tsx';
import { useWindowMenu } from './useWindowMenu.tsx';

interface WindowProps {
  window: AppWindow;
  app: App;
  title: string;
  area: Size;
  active: boolean;
  /** In the current workspace, and not minimised. */
  shown: boolean;
  /** Behind the lock or a maximised window. */
  covered: boolean;
  adjusting: Adjustment['kind'] | undefined;
  workspaceRef: RefObject<HTMLElement | null>;
}

/** A button that leaves the keyboard where it is does not pause a game. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

export const Window = memo(function Window(props: WindowProps): ReactNode {
  const { window, app, title, area, active, shown, covered, adjusting, workspaceRef } = props;
  const { id, zone } = window;
  const desk = useDesk();
  const t = useTranslate(shellTexts);
  const frameRef = useRef<HTMLDivElement>(null);
  const menu = useWindowMenu(window);
  const box = shownBox(window, area);
  const { x, y, width, height } = box;
  useLayoutEffect(() => showAt(frameRef.current!, { x, y, width, height }), [x, y, width, height]);

  const grip = (): Grip => ({
    desk,
    window,
    frame: frameRef.current!,
    workspace: workspaceRef.current!,
  });
  const toggleMaximized = (): void => desk.changeWindow(id, { zone: zone === 'whole' ? undefined : 'whole' });
  const glyph = zone === 'whole' ? 'restore' : 'maximize';
  const button = (name: 'minimize' | typeof glyph | 'close', onClick: () => void): ReactNode => (
    <TitleButton
      glyph={name}
      label={withoutMnemonic(t(`window.${name}`))}
      onMouseDown={keepFocus}
      // After the first click of two, another window's button may lie under the pointer.
      onClick={(event) => event.detail < 2 && onClick()}
    />
  );

  function activate(): void {
    const frame = frameRef.current;
    // An app's `autoFocus` comes before the frame is there, and is not the user's choice of window.
    if (!frame) return;
    desk.arrange((layout) => raise(layout, id));
    if (!frame.contains(document.activeElement)) focusInside(frame);
  }

  function handleFocus(event: FocusEvent<HTMLElement>): void {
    rememberFocus(event);
    activate();
    if (event.target === event.currentTarget) focusInside(event.currentTarget);
  }

  return (
    <Frame
      ref={frameRef}
      className="cde-window"
      style={{ zIndex: window.level }}
      title={title}
      active={active}
      data-concealed={!shown || undefined}
      before={
        <TitleButton
          glyph="menu"
          label={t('window.menu')}
          onMouseDown={keepFocus}
          onDoubleClick={() => desk.close(id)}
          {...menu.buttonProps}
        />
      }
      after={
        <>
          {button('minimize', () => desk.changeWindow(id, { minimized: true }))}
          {button(glyph, toggleMaximized)}
          {button('close', () => desk.close(id))}
        </>
      }
      titleProps={{ onPointerDown: (event) => dragTitle(event, grip()), onDoubleClick: toggleMaximized }}
      onResizeStart={(edge, event) => dragEdge(event, grip(), edge)}
      onPointerDownCapture={activate}
      onFocus={handleFocus}
      onKeyDown={menu.onKeyDown}
      onContextMenu={(event) => {
        if (isAround(event, '.cde-window-client')) menu.onContextMenu(event);
      }}
    >
      <div className="cde-window-client cde-set-5">
        <DialogHost bounds={workspaceRef}>
          <AppContent app={app} id={id} slot={window.slot} inSight={shown && !covered} frameRef={frameRef} />
        </DialogHost>
      </div>
      {adjusting && <Readout id={id} kind={adjusting} box={box} />}
      {menu.element}
    </Frame>
  );
});
