import type { ReactNode } from 'react';
import type { GameDialogProps } from '../../../engine/index.ts';
import { Dialog, useTranslate } from '../../../theme/index.ts';
import type { ImportFault } from '../domain/given.ts';
import type { MinesTypes } from '../presenter/types.ts';
import { dialogTexts } from './texts.ts';

export function RefusedDialog({ data: fault, close }: GameDialogProps<MinesTypes, ImportFault>): ReactNode {
  const t = useTranslate(dialogTexts);
  return (
    <Dialog title={t('open.title')} symbol="error" onClose={() => close()}>
      {t('open.refused', { cause: { key: `fault.${fault}` } })}
    </Dialog>
  );
}
