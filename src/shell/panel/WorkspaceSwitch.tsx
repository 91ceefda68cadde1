import type { ReactNode } from 'react';
import { withoutMnemonic } from '../../i18n/index.ts';
import { useDesk, useDeskState, useWording } from '../context.ts';
import { exitIcon, lockIcon } from '../icons/index.ts';
import { WORKSPACE_SETS } from '../style.ts';
import { visit } from '../windows/manager.ts';

/** The middle of the front panel: the four workspaces, with lock, busy light and exit around them. */
export function WorkspaceSwitch(): ReactNode {
  const desk = useDesk();
  const { t, workspaceNames } = useWording();
  const { current, busy } = useDeskState((state) => ({
    current: state.layout.workspace,
    busy: state.loading > 0,
  }));
  const control = (name: string, icon: ReactNode, onClick: () => void): ReactNode => (
    <button type="button" className="cde-switch-control" title={name} aria-label={name} onClick={onClick}>
      {icon}
    </button>
  );
  return (
    <div className="cde-switch cde-raised">
      <div className="cde-switch-side">
        {control(withoutMnemonic(t('menu.lock')), lockIcon, () => desk.setLocked(true))}
      </div>
      <div role="group" className="cde-switch-buttons" aria-label={t('panel.workspaces')}>
        {workspaceNames.map((name, workspace) => (
          <button
            key={workspace}
            type="button"
            className={`cde-switch-button cde-set-${WORKSPACE_SETS[workspace]}`}
            aria-pressed={workspace === current}
            onClick={() => desk.command((layout) => visit(layout, workspace))}
            onDoubleClick={() => desk.showDialog({ kind: 'rename', workspace })}
          >
            {name}
          </button>
        ))}
      </div>
      <div className="cde-switch-side">
        <span className="cde-busy cde-sunken" data-busy={busy || undefined} />
        {control(t('exit.title'), exitIcon, () => desk.showDialog({ kind: 'exit' }))}
      </div>
    </div>
  );
}
