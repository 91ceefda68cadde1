import type { ReactNode } from 'react';
import { Dialog, ScrollArea } from '../../../theme/index.ts';
import { useDialogTexts } from '../../dialogs/names.ts';
import type { SessionDialogProps } from '../../view/OpenDialog.tsx';
import type { LevelRefusal } from '../levelFiles.ts';

/** A file that is no level at all has a problem in every cell. */
const MOST_LISTED = 200;

export function LevelProblemsDialog({ game, data, close }: SessionDialogProps<LevelRefusal>): ReactNode {
  const t = useDialogTexts(game);
  const { name, problems } = data;
  const summary = t('level.refused', { name, count: problems.length });
  return (
    <Dialog title={t('level.title')} symbol="error" onClose={() => close()}>
      <p className="cde-text">{summary}</p>
      <ScrollArea label={summary} className="cde-problems cde-set-4">
        {problems.slice(0, MOST_LISTED).map(({ code, line, column = 1, values }, index) => {
          const problem = t(`level.${code}`, values);
          return (
            <p key={index} className="cde-text">
              {line === undefined ? problem : t('level.at', { line: String(line), column, problem })}
            </p>
          );
        })}
        {problems.length > MOST_LISTED && (
          <p className="cde-text">{t('level.more', { more: problems.length - MOST_LISTED })}</p>
        )}
      </ScrollArea>
    </Dialog>
  );
}
