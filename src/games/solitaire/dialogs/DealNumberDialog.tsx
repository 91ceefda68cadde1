import { useState, type ReactNode } from 'react';
import type { GameDialogProps } from '../../../engine/index.ts';
import { Dialog, TextField, themeTexts, useTranslate } from '../../../theme/index.ts';
import { LAST_DEAL, readDealNumber } from '../presenter/deals.ts';
import type { SolitaireTypes } from '../presenter/types.ts';
import { dialogTexts } from './texts.ts';

export function DealNumberDialog({ snapshot, close }: GameDialogProps<SolitaireTypes>): ReactNode {
  const t = useTranslate(dialogTexts, themeTexts);
  const [text, setText] = useState(String(snapshot.seed));
  const [refused, setRefused] = useState<string>();

  function deal(): void {
    const seed = readDealNumber(text);
    if (seed === undefined) setRefused(text);
    else close({ type: 'newGame', seed });
  }

  return (
    <Dialog
      title={t('deal.title')}
      onClose={() => close()}
      actions={[
        { label: t('deal.start'), onSelect: deal },
        { label: t('cancel'), onSelect: () => close() },
      ]}
    >
      <p className="cde-text">{t('deal.explanation')}</p>
      <TextField
        label={t('deal.label')}
        inputMode="numeric"
        value={text}
        error={refused === text ? t('deal.invalid', { last: LAST_DEAL }) : undefined}
        onChange={setText}
        onFocus={(event) => event.target.select()}
      />
    </Dialog>
  );
}
