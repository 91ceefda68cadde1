import { useState, type ReactNode } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { Dialog, TextField, themeTexts } from '../../../theme/index.ts';
import { MAX_NAME_LENGTH } from '../../style.ts';
import { styleTexts } from './texts.ts';

interface AddPaletteDialogProps {
  taken: readonly string[];
  onAdd: (name: string) => void;
  onCancel: () => void;
}

export function AddPaletteDialog({ taken, onAdd, onCancel }: AddPaletteDialogProps): ReactNode {
  const t = useTranslate(styleTexts, themeTexts);
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const isTaken = taken.includes(name);
  return (
    <Dialog
      title={t('add.title')}
      actions={[
        { label: t('ok'), disabled: !name || isTaken, onSelect: () => onAdd(name) },
        { label: t('cancel'), onSelect: onCancel },
      ]}
      onClose={onCancel}
    >
      <TextField
        label={t('add.name')}
        value={typed}
        maxLength={MAX_NAME_LENGTH}
        error={isTaken ? t('add.taken') : undefined}
        onChange={setTyped}
      />
    </Dialog>
  );
}
