import { useEffect, useMemo, type ReactNode } from 'react';
import type { GameDialogProps } from '../../../engine/index.ts';
import { Dialog, themeTexts, useTranslate } from '../../../theme/index.ts';
import { importCode, isUnderWay } from '../presenter/imports.ts';
import type { MinesTypes } from '../presenter/types.ts';
import { OpenBoardDialog } from './OpenBoardDialog.tsx';
import { dialogTexts } from './texts.ts';

/** Opens a link's board at once, unless the link is faulty or the board would replace a game. */
export function LinkDialog(props: GameDialogProps<MinesTypes, string>): ReactNode {
  const { data: link, snapshot, close } = props;
  const t = useTranslate(dialogTexts, themeTexts);
  const opening = useMemo(() => importCode(link), [link]);
  const mustAsk = isUnderWay(snapshot);

  useEffect(() => {
    // Left in the address, the link would be followed again on every reload.
    if (link === location.hash) history.replaceState(history.state, '', location.pathname + location.search);
    if (typeof opening === 'object' && !mustAsk) close(opening);
  }, [link, opening, mustAsk, close]);

  if (typeof opening === 'string')
    return <OpenBoardDialog key={link} {...props} data={{ text: link, fault: opening }} />;
  if (!mustAsk) return null;
  return (
    <Dialog
      title={t('open.title')}
      symbol="question"
      onClose={() => close()}
      actions={[
        // First, since the question may come while the player is pressing Enter or Space.
        { label: t('link.keep'), onSelect: () => close() },
        { label: t('link.open'), onSelect: () => close(opening) },
      ]}
    >
      {t('link.replace')}
    </Dialog>
  );
}
