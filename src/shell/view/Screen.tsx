import {
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { Point } from '../../engine/core/index.ts';
import { StorageNotice } from '../../engine/view/Notice.tsx';
import { matchesShortcut, observeSize, PopupMenu } from '../../theme/index.ts';
import { Backdrop } from '../backdrops/index.ts';
import { useDesk, useDeskState, useWording } from '../context.ts';
import { rootMenu } from '../menus.ts';
import { FrontPanel } from '../panel/FrontPanel.tsx';
import { panelSizeFor, type PanelSize } from '../panel/plan.ts';
import { SHORTCUTS } from '../shortcuts.ts';
import { WORKSPACE_SETS } from '../style.ts';
import { shuffle } from '../windows/manager.ts';
import { focusInside } from './focus.ts';
import { Icons } from './Icons.tsx';
import { isAround } from './isAround.ts';
import { ScreenSaver } from './ScreenSaver.tsx';
import { Windows } from './Windows.tsx';

/** All that a desktop shows, apart from its own dialogs. */
export function Screen(): ReactNode {
  const desk = useDesk();
  const { ready, locked, panelMinimized } = useDeskState(({ ready, locked, layout }) => ({
    ready,
    locked,
    panelMinimized: layout.panelMinimized,
  }));
  const screenRef = useRef<HTMLDivElement>(null);
  const workspaceRef = useRef<HTMLDivElement>(null);
  const [panelSize, setPanelSize] = useState<PanelSize>('large');
  const [menuAt, setMenuAt] = useState<Point>();

  useLayoutEffect(() => {
    const [screen, workspace] = [screenRef.current!, workspaceRef.current!];
    function measure(): void {
      setPanelSize(panelSizeFor({ width: screen.offsetWidth, height: screen.offsetHeight }));
      desk.setArea({ width: workspace.offsetWidth, height: workspace.offsetHeight });
    }
    measure();
    return observeSize([workspace], measure);
  }, [desk, panelSize, panelMinimized]);

  function handleKey(event: KeyboardEvent<HTMLElement>): void {
    const screen = event.currentTarget;
    const asks = (name: keyof typeof SHORTCUTS): boolean =>
      matchesShortcut(event.nativeEvent, SHORTCUTS[name]);
    if (event.defaultPrevented) return;
    if (asks('nextWindow')) desk.command((layout) => shuffle(layout, 'up'));
    else if (asks('previousWindow')) desk.command((layout) => shuffle(layout, 'down'));
    else if (asks('frontPanel')) focusInside(screen.querySelector('.cde-panel, .cde-panel-icon')!);
    else if (asks('workspaceMenu')) setMenuAt(screen.getBoundingClientRect());
    else return;
    event.preventDefault();
  }

  function handleContextMenu(event: MouseEvent): void {
    if (!isAround(event, '.cde-window')) return;
    event.preventDefault();
    setMenuAt({ x: event.clientX, y: event.clientY });
  }

  return (
    <>
      <div
        ref={screenRef}
        className="cde-screen"
        data-waiting={!ready || undefined}
        data-concealed={locked || undefined}
        onKeyDown={handleKey}
        onContextMenu={handleContextMenu}
      >
        <Ground />
        <StorageNotice database={desk.database} />
        <div ref={workspaceRef} className="cde-workspace">
          <Icons />
          <Windows workspaceRef={workspaceRef} />
        </div>
        {!panelMinimized && <FrontPanel size={panelSize} />}
        {menuAt && <RootMenu at={menuAt} onClose={() => setMenuAt(undefined)} />}
      </div>
      {locked && <ScreenSaver />}
    </>
  );
}

function Ground(): ReactNode {
  const { set, backdrop } = useDeskState(({ layout: { workspace }, style, preview }) => ({
    set: WORKSPACE_SETS[workspace]!,
    backdrop: (preview.backdrops ?? style.backdrops)[workspace]!,
  }));
  return (
    <div className={`cde-fill cde-set-${set}`}>
      <Backdrop name={backdrop} />
    </div>
  );
}

function RootMenu({ at, onClose }: { at: Point; onClose: () => void }): ReactNode {
  const wording = useWording();
  const entries = rootMenu(useDesk(), wording);
  return <PopupMenu titled label={wording.t('menu.title')} entries={entries} at={at} onClose={onClose} />;
}
