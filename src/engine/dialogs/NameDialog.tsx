import { useState, type ReactNode } from 'react';
import { formatDuration } from '../../i18n/index.ts';
import { Dialog, TextField } from '../../theme/index.ts';
import { rankingOf, type Result } from '../scores/results.ts';
import type { SessionDialogProps } from '../view/OpenDialog.tsx';
import { tableName, useDialogTexts } from './names.ts';

const LONGEST_NAME = 40;

/** The result is stored already, under the last name given; this only signs it. */
export function NameDialog({ game, session, data: result, close }: SessionDialogProps<Result>): ReactNode {
  const t = useDialogTexts(game);
  const [name, setName] = useState(result.name);
  // The dialog covers the banner that tells it.
  const achievement =
    rankingOf(game.definition.scores, result.table) === 'fastest'
      ? { label: t('scores.time'), value: formatDuration(result.time, t.language, 3) }
      : { label: t('scores.score'), value: result.score.toLocaleString(t.language) };

  async function sign(): Promise<void> {
    const asking = session.store.getState().dialog;
    await session.referee.scoreboard.sign(result, name.trim());
    // With a slow store the player may have moved on.
    if (session.store.getState().dialog === asking) close({ type: 'dialog', name: 'scores', data: result });
  }

  return (
    <Dialog
      title={t('name.title')}
      onClose={() => close()}
      actions={[
        { label: t('ok'), onSelect: () => void sign() },
        { label: t('cancel'), onSelect: () => close() },
      ]}
    >
      <p className="cde-strong">{t('name.result', achievement)}</p>
      <p className="cde-text">{t('name.qualified', { table: tableName(t, result.table) })}</p>
      <TextField
        label={t('name.label')}
        value={name}
        maxLength={LONGEST_NAME}
        onChange={setName}
        // A key that is still held from the game must not type itself into the name.
        onKeyDown={(event) => event.repeat && event.key.length === 1 && event.preventDefault()}
      />
    </Dialog>
  );
}
