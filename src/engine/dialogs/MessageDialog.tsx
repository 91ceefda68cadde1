import type { ReactNode } from 'react';
import { Dialog } from '../../theme/index.ts';
import type { Effect } from '../presenter.ts';
import type { SessionDialogProps } from '../view/OpenDialog.tsx';

export function MessageDialog({
  data,
  t,
  close,
}: SessionDialogProps<Extract<Effect, { type: 'message' }>>): ReactNode {
  return (
    <Dialog title={t('title')} symbol={data.kind} onClose={() => close()}>
      {t(data.text)}
    </Dialog>
  );
}
