import type { ReactNode } from 'react';
import { Dialog, ScrollArea } from '../../theme/index.ts';
import type { SessionDialogProps } from '../view/OpenDialog.tsx';
import { GameHelp } from './GameHelp.tsx';
import { useDialogTexts } from './names.ts';

export function HelpDialog({ game, session, close }: SessionDialogProps): ReactNode {
  const t = useDialogTexts(game);
  const title = t('howToPlay', { game: t('title') });
  return (
    <Dialog title={title} onClose={() => close()}>
      <ScrollArea label={title} className="cde-help-page cde-set-4" data-autofocus>
        <GameHelp game={game} keys={session.store.getState().preferences.keys} />
      </ScrollArea>
    </Dialog>
  );
}
