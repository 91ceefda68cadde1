import { useLayoutEffect, type ReactNode } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { Dialog, themeTexts } from '../../../theme/index.ts';
import { useDesk } from '../../context.ts';
import type { Style, StyleChange } from '../../style.ts';

export interface TopicProps {
  title: string;
  onClose: () => void;
}

interface TrialDialogProps extends TopicProps {
  /** What the desktop shows for as long as the dialog is open. It has to keep its identity between changes. */
  trial: Partial<Style>;
  /** What OK stores; by default the trial. */
  change?: StyleChange;
  className?: string;
  children: ReactNode;
}

/** Tries a style out on the whole desktop, and keeps it only on OK. */
export function TrialDialog({ trial, change = trial, onClose, ...rest }: TrialDialogProps): ReactNode {
  const t = useTranslate(themeTexts);
  const desk = useDesk();

  useLayoutEffect(() => {
    desk.preview(trial);
    return () => desk.preview();
  }, [desk, trial]);

  function accept(): void {
    desk.changeStyle(change);
    onClose();
  }

  const actions = [
    { label: t('ok'), onSelect: accept },
    { label: t('cancel'), onSelect: onClose },
  ];
  return <Dialog actions={actions} onClose={onClose} {...rest} />;
}
