import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useTranslate } from '../../i18n/index.ts';
import { Button, themeTexts } from '../../theme/index.ts';
import type { Database } from '../storage/Database.ts';
import { engineTexts } from '../texts.ts';

/** A message that waits to be read and blocks nothing. */
export function Notice({ text, onDismiss }: { text: string; onDismiss: () => void }): ReactNode {
  const t = useTranslate(themeTexts);
  return (
    <div className="cde-notice cde-raised cde-set-1" role="alert">
      <span className="cde-notice-text">{text}</span>
      <Button onClick={onDismiss}>{t('ok')}</Button>
    </div>
  );
}

/** Whoever owns a database shows its problems, so that each is told once. */
export function StorageNotice({ database }: { database: Database }): ReactNode {
  const t = useTranslate(engineTexts);
  const problem = useStore(database.problems, (state) => state.problem);
  const dismiss = (): void => database.problems.setState({ problem: undefined });
  return problem && <Notice text={t(`storage.${problem}`)} onDismiss={dismiss} />;
}
