import type { ReactNode } from 'react';
import { Dialog } from '../../theme/index.ts';
import type { SessionDialogProps } from '../view/OpenDialog.tsx';
import { useDialogTexts } from './names.ts';

export function AboutDialog({ game, close }: SessionDialogProps): ReactNode {
  const t = useDialogTexts(game);
  return (
    <Dialog title={t('aboutGame', { game: t('title') })} symbol="information" onClose={() => close()}>
      <p className="cde-strong">{t('title')}</p>
      <p className="cde-text">{t('about')}</p>
      <p className="cde-text">{t('builtWith')}</p>
    </Dialog>
  );
}
