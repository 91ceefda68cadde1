import { useState, type ReactNode } from 'react';
import { literalLabel, useTranslate } from '../../i18n/index.ts';
import { Dialog, TextField, themeTexts, Toggle, type DialogProps } from '../../theme/index.ts';
import { useDesk, useDeskState, useWording } from '../context.ts';
import { MAX_NAME_LENGTH } from '../style.ts';
import { WORKSPACES, type AppWindow } from '../windows/layout.ts';
import { occupy } from '../windows/manager.ts';

/** The desktop's own dialogs. They block the desktop, and not the page around it. */
export function DeskDialogs(): ReactNode {
  const dialog = useDeskState((state) => state.dialog);
  switch (dialog?.kind) {
    case 'occupy':
      return <OccupyDialog window={dialog.window} />;
    case 'rename':
      return <RenameDialog workspace={dialog.workspace} />;
    case 'exit':
      return <ExitDialog />;
    default:
      return null;
  }
}

function OccupyDialog({ window }: { window: AppWindow }): ReactNode {
  const desk = useDesk();
  const { t, windowTitle, workspaceNames } = useWording();
  const [chosen, setChosen] = useState(window.workspaces);
  return (
    <Question
      title={t('occupy.title')}
      disabled={chosen.length === 0}
      onAccept={() => desk.command((layout) => occupy(layout, window.id, chosen))}
    >
      {t('occupy.prompt', { title: windowTitle(window) })}
      {workspaceNames.map((name, workspace) => (
        <Toggle
          key={workspace}
          label={literalLabel(name)}
          value={chosen.includes(workspace)}
          onChange={(on) =>
            setChosen(WORKSPACES.filter((each) => (each === workspace ? on : chosen.includes(each))))
          }
        />
      ))}
    </Question>
  );
}

function RenameDialog({ workspace }: { workspace: number }): ReactNode {
  const desk = useDesk();
  const { t, workspaceNames } = useWording();
  const [name, setName] = useState(workspaceNames[workspace]!);
  return (
    <Question title={t('rename.title')} onAccept={() => desk.renameWorkspace(workspace, name)}>
      <TextField label={t('rename.name')} maxLength={MAX_NAME_LENGTH} value={name} onChange={setName} />
    </Question>
  );
}

function ExitDialog(): ReactNode {
  const desk = useDesk();
  const { t } = useWording();
  return (
    <Question title={t('exit.title')} symbol="question" onAccept={() => desk.closeAll()}>
      {t('exit.question')}
    </Question>
  );
}

interface QuestionProps extends Pick<DialogProps, 'title' | 'symbol' | 'children'> {
  disabled?: boolean;
  onAccept: () => void;
}

function Question({ disabled, onAccept, ...rest }: QuestionProps): ReactNode {
  const desk = useDesk();
  const t = useTranslate(themeTexts);
  const close = (): void => desk.showDialog();
  function accept(): void {
    close();
    onAccept();
  }
  const actions = [
    { label: t('ok'), disabled, onSelect: accept },
    { label: t('cancel'), onSelect: close },
  ];
  return <Dialog actions={actions} onClose={close} {...rest} />;
}
