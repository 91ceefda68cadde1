import { useState, type ReactNode } from 'react';
import { browserFiles } from '../../../engine/services/browserFiles.ts';
import { BackupError, exportBackup, MAX_BACKUP_BYTES } from '../../../engine/storage/backup.ts';
import { useTranslate, type KeyOf, type Phrase } from '../../../i18n/index.ts';
import { Dialog, themeTexts, type DialogAction } from '../../../theme/index.ts';
import { useDesk } from '../../context.ts';
import { importInto } from './importInto.ts';
import { scoresTexts } from './texts.ts';

type Key = KeyOf<typeof scoresTexts>;

interface Report {
  title: Key;
  symbol: 'information' | 'error';
  text: Phrase<Key>;
}

function importReport(changed: number): Report {
  const text: Phrase<Key> =
    changed === 0 ? 'import.nothing' : { key: 'import.done', values: { count: changed } };
  return { title: 'import.title', symbol: 'information', text };
}

function importFailure(error: unknown): Report {
  const key: Key = error instanceof BackupError ? `import.${error.code}` : 'import.failed';
  return { title: 'import.title', symbol: 'error', text: { key, values: { limit: MAX_BACKUP_BYTES / 1e6 } } };
}

/** The commands that export and import all stored data, and the dialog that they have to show. */
export function useBackup(): { commands: DialogAction[]; dialog: ReactNode } {
  const t = useTranslate(scoresTexts, themeTexts);
  const desk = useDesk();
  const [offered, setOffered] = useState<File>();
  const [report, setReport] = useState<Report>();

  async function exportAll(): Promise<void> {
    try {
      await desk.flush();
      const day = new Date().toISOString().slice(0, 10);
      browserFiles.save(`cde-games-${day}.json`, await exportBackup(desk.database));
    } catch {
      setReport({ title: 'export.title', symbol: 'error', text: 'export.failed' });
    }
  }

  async function importAll(file: File): Promise<void> {
    setOffered(undefined);
    const endLoading = desk.beginLoading();
    setReport(await importInto(desk, file).then(importReport, importFailure));
    endLoading();
  }

  const decline = (): void => setOffered(undefined);
  return {
    commands: [
      { label: t('export'), onSelect: () => void exportAll() },
      { label: t('import'), onSelect: () => void browserFiles.pick('.json').then(setOffered) },
    ],
    dialog: (
      <>
        {offered && (
          <Dialog
            title={t('import.title')}
            symbol="question"
            actions={[
              { label: t('import.confirm'), onSelect: () => void importAll(offered) },
              { label: t('cancel'), onSelect: decline },
            ]}
            onClose={decline}
          >
            {t('import.question', { name: offered.name })}
          </Dialog>
        )}
        {report && (
          <Dialog title={t(report.title)} symbol={report.symbol} onClose={() => setReport(undefined)}>
            {t(report.text)}
          </Dialog>
        )}
      </>
    ),
  };
}
