import type { ButtonHTMLAttributes, ReactNode } from 'react';
import { useDesk, useDeskState, useWording } from '../context.ts';
import { applicationManagerIcon, defaultIcon } from '../icons/index.ts';
import { iconsOf, type AppWindow } from '../windows/layout.ts';
import { show, togglePanel } from '../windows/manager.ts';
import { useWindowMenu } from './useWindowMenu.tsx';

/** The minimised windows, and the front panel while it is minimised. */
export function Icons(): ReactNode {
  const desk = useDesk();
  const { t, windowTitle } = useWording();
  const windows = useDeskState((state) => iconsOf(state.layout));
  const panelMinimized = useDeskState((state) => state.layout.panelMinimized);
  return (
    <div className="cde-icons">
      {panelMinimized && (
        <div className="cde-icon cde-panel-icon">
          <Tile
            title={t('panel.title')}
            icon={applicationManagerIcon}
            onClick={() => desk.command(togglePanel)}
          />
        </div>
      )}
      {windows.map((window) => (
        <WindowIcon key={window.id} window={window} title={windowTitle(window)} />
      ))}
    </div>
  );
}

/** As in CDE, one click opens the window menu and two restore the window. So does Enter. */
function WindowIcon({ window, title }: { window: AppWindow; title: string }): ReactNode {
  const desk = useDesk();
  const menu = useWindowMenu(window);
  const restore = (): void => desk.command((layout) => show(layout, window.id));
  return (
    <div className="cde-icon" onKeyDown={menu.onKeyDown} onContextMenu={menu.onContextMenu}>
      <Tile
        {...menu.buttonProps}
        title={title}
        icon={desk.findApp(window.app)?.icon ?? defaultIcon}
        onClick={(event) => (event.detail === 1 ? menu.buttonProps.onClick?.(event) : restore())}
      />
      {menu.element}
    </div>
  );
}

function Tile({
  title,
  icon,
  ...rest
}: { icon: ReactNode } & ButtonHTMLAttributes<HTMLButtonElement>): ReactNode {
  return (
    <button type="button" className="cde-icon-tile cde-set-2" {...rest}>
      <span className="cde-icon-plate cde-raised" aria-hidden>
        <span className="cde-icon-image cde-picture">{icon}</span>
      </span>
      <span className="cde-icon-label cde-raised">{title}</span>
    </button>
  );
}
