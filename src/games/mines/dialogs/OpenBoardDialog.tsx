import { useState, type ReactNode } from 'react';
import type { GameDialogProps } from '../../../engine/index.ts';
import { Dialog, TextField, themeTexts, useTranslate } from '../../../theme/index.ts';
import type { ImportFault } from '../domain/given.ts';
import { importCode } from '../presenter/imports.ts';
import type { MinesTypes } from '../presenter/types.ts';
import { dialogTexts } from './texts.ts';

/** `data` is a text to begin with, and what is wrong with it. */
export function OpenBoardDialog({
  data: refused,
  close,
}: GameDialogProps<MinesTypes, { text: string; fault: ImportFault } | undefined>): ReactNode {
  const t = useTranslate(dialogTexts, themeTexts);
  const [text, setText] = useState(refused?.text ?? '');
  const [fault, setFault] = useState(refused?.fault);

  function open(): void {
    const opening = importCode(text);
    if (typeof opening === 'string') setFault(opening);
    else close(opening);
  }

  return (
    <Dialog
      title={t('open.title')}
      className="cde-mines-form"
      onClose={() => close()}
      actions={[
        { label: t('ok'), onSelect: open },
        { label: t('open.file'), onSelect: () => close({ type: 'pickFile' }) },
        { label: t('cancel'), onSelect: () => close() },
      ]}
    >
      <TextField
        label={t('open.code')}
        value={text}
        spellCheck={false}
        error={fault && t(`fault.${fault}`)}
        onChange={setText}
      />
    </Dialog>
  );
}
