import type { ReactNode } from 'react';
import { Dialog } from '../../theme/index.ts';
import type { Result } from '../scores/results.ts';
import type { SessionDialogProps } from '../view/OpenDialog.tsx';
import { GameScores } from './GameScores.tsx';
import { useDialogTexts } from './names.ts';

export function ScoresDialog({
  game,
  session,
  data,
  close,
}: SessionDialogProps<Result | undefined>): ReactNode {
  const t = useDialogTexts(game);
  const watch = (id: string): void => close({ type: 'dialog', name: 'replays', data: id });
  return (
    <Dialog title={t('scores.title')} className="cde-scores" focus="button" onClose={() => close()}>
      <GameScores
        game={game}
        database={session.services.database}
        table={data?.table ?? session.table}
        highlight={data?.id}
        onWatch={'replays' in game.dialogs ? watch : undefined}
      />
    </Dialog>
  );
}
