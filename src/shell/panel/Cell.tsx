import type { ReactNode } from 'react';
import { Button } from '../../theme/index.ts';
import type { App } from '../app.ts';
import { useAppTitle, useDesk, useDeskState, useWording } from '../context.ts';
import { applicationManagerIcon, defaultIcon, gamesIcon, windowsIcon } from '../icons/index.ts';
import { cascade, show, tile } from '../windows/manager.ts';
import { CalendarIcon, Month } from './Calendar.tsx';
import { Clock } from './Clock.tsx';
import { CellFace, Drawer } from './Drawer.tsx';
import type { Cell } from './plan.ts';

export function PanelCell({ cell }: { cell: Cell }): ReactNode {
  const desk = useDesk();
  const { t, appTitle } = useWording();
  if (cell === 'clock') {
    return (
      <div className="cde-launcher">
        <CellFace>
          <Clock />
        </CellFace>
      </div>
    );
  }
  if (typeof cell === 'string') {
    const { icon, content } = {
      calendar: { icon: <CalendarIcon />, content: <Month /> },
      apps: { icon: gamesIcon, content: <AppRows apps={desk.state.apps} /> },
      tools: { icon: applicationManagerIcon, content: <AppRows apps={desk.state.tools} /> },
      windows: { icon: windowsIcon, content: <WindowRows /> },
    }[cell];
    return (
      <Drawer title={t(`panel.${cell}`)} icon={icon}>
        {content}
      </Drawer>
    );
  }
  const title = appTitle(cell);
  return (
    <button
      type="button"
      className="cde-launcher"
      title={title}
      aria-label={title}
      onClick={(event) => event.detail < 2 && desk.open(cell.id)}
    >
      <CellFace>{cell.icon ?? defaultIcon}</CellFace>
    </button>
  );
}

function AppRows({ apps }: { apps: readonly App[] }): ReactNode {
  const desk = useDesk();
  const appTitle = useAppTitle();
  return apps.map((app) => (
    <Row key={app.id} app={app} onClick={() => desk.open(app.id)}>
      {appTitle(app)}
    </Row>
  ));
}

/** The window list, across all workspaces. */
function WindowRows(): ReactNode {
  const desk = useDesk();
  const { t, windowTitle, workspaceNames } = useWording();
  const windows = useDeskState((state) => state.layout.windows);
  if (windows.length === 0) return <p className="cde-subpanel-row">{t('panel.noWindows')}</p>;
  return (
    <>
      {windows.map((window) => (
        <Row
          key={window.id}
          app={desk.findApp(window.app)!}
          onClick={() => desk.command((layout) => show(layout, window.id))}
        >
          {windowTitle(window)}{' '}
          <small className="cde-subpanel-note">
            {window.workspaces.map((workspace) => workspaceNames[workspace]).join(', ')}
          </small>
        </Row>
      ))}
      <div className="cde-groove" />
      <div className="cde-dialog-actions">
        <Button onClick={() => desk.command(tile)}>{t('menu.tile')}</Button>
        <Button onClick={() => desk.command(cascade)}>{t('menu.cascade')}</Button>
      </div>
    </>
  );
}

function Row({ app, onClick, children }: { app: App; onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <button type="button" className="cde-subpanel-row" onClick={onClick}>
      <span className="cde-picture" aria-hidden>
        {app.icon ?? defaultIcon}
      </span>
      <span className="cde-subpanel-label">{children}</span>
    </button>
  );
}
