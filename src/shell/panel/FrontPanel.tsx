import { memo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { withoutMnemonic } from '../../i18n/index.ts';
import { indexAfterKey } from '../../theme/dom/keys.ts';
import { PopupMenu } from '../../theme/index.ts';
import { useDesk, useDeskState, useWording } from '../context.ts';
import { panelMenu } from '../menus.ts';
import { SHORTCUTS } from '../shortcuts.ts';
import { rememberFocus } from '../view/focus.ts';
import { togglePanel } from '../windows/manager.ts';
import { PanelCell } from './Cell.tsx';
import { cellsOf, type Cell, type PanelSize } from './plan.ts';
import { WorkspaceSwitch } from './WorkspaceSwitch.tsx';

export const FrontPanel = memo(function FrontPanel({ size }: { size: PanelSize }): ReactNode {
  const desk = useDesk();
  const wording = useWording();
  const { t } = wording;
  const { apps, tools } = useDeskState(({ apps, tools }) => ({ apps, tools }));
  const [menuButton, setMenuButton] = useState<Element>();
  const [left, right] = cellsOf(size, apps, tools);
  return (
    <div
      role="toolbar"
      className="cde-panel cde-set-8"
      data-size={size}
      aria-label={t('panel.title')}
      aria-keyshortcuts={SHORTCUTS.frontPanel}
      onFocus={rememberFocus}
      onKeyDown={stepAlong}
    >
      <button
        type="button"
        className="cde-handle cde-set-2"
        title={t('panel.menu')}
        aria-haspopup="menu"
        aria-expanded={menuButton !== undefined}
        onClick={({ currentTarget }) => setMenuButton(menuButton ? undefined : currentTarget)}
      >
        <HandleFace glyph="menu" />
      </button>
      <Cells cells={left} />
      <WorkspaceSwitch />
      <Cells cells={right} />
      <button
        type="button"
        className="cde-handle cde-set-2"
        title={withoutMnemonic(t('menu.minimizePanel'))}
        onClick={() => desk.command(togglePanel)}
      >
        <HandleFace glyph="minimize" />
      </button>
      {menuButton && (
        <PopupMenu
          label={t('panel.menu')}
          entries={panelMenu(desk, wording)}
          at={menuButton}
          onClose={() => setMenuButton(undefined)}
        />
      )}
    </div>
  );
});

function Cells({ cells }: { cells: readonly Cell[] }): ReactNode {
  return cells.map((cell) => (
    <PanelCell key={typeof cell === 'string' ? cell : `app ${cell.id}`} cell={cell} />
  ));
}

function HandleFace({ glyph }: { glyph: 'menu' | 'minimize' }): ReactNode {
  return (
    <>
      <span className="cde-launcher-strip cde-raised">
        <span className="cde-glyph" data-glyph={glyph} />
      </span>
      <span className="cde-handle-ribs cde-raised" />
    </>
  );
}

/** The left and right arrows go from control to control, as Tab does. */
function stepAlong(event: KeyboardEvent<HTMLElement>): void {
  const controls = [...event.currentTarget.querySelectorAll('button')].filter(
    (button) => button.offsetParent && !button.closest('.cde-subpanel'),
  );
  const index = controls.indexOf(event.target as HTMLButtonElement);
  const next = indexAfterKey(event.key, index, controls.length, 'horizontal');
  if (index < 0 || next === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  controls[next]!.focus({ preventScroll: true });
}
