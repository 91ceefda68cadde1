import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { formatDate, formatDuration } from '../../../i18n/index.ts';
import { Dialog, List } from '../../../theme/index.ts';
import { RecordError } from '../../core/index.ts';
import { tableName, useDialogTexts } from '../../dialogs/names.ts';
import { useResults } from '../../dialogs/useResults.ts';
import type { SessionDialogProps } from '../../view/OpenDialog.tsx';
import type { TurnSession } from '../TurnSession.ts';
import { MAX_REPLAY_BYTES, Replay } from './replay.ts';
import { ReplayViewer } from './ReplayViewer.tsx';

/** Older ones are still stored, and reached through the high scores. */
const MOST_LISTED = 500;

/** Lists the ranked wins, or, given a result's id, goes straight to its replay. */
export function ReplaysDialog({
  game,
  session,
  data,
  close,
}: SessionDialogProps<string | undefined, TurnSession>): ReactNode {
  const t = useDialogTexts(game);
  const { scoreboard } = session.referee;
  const results = useResults(scoreboard);
  const [selected, setSelected] = useState(data);
  const [replay, setReplay] = useState<Replay>();
  const [fault, setFault] = useState<string>();

  const show = useCallback(
    (loading: Promise<Replay | undefined>): void =>
      void loading.then(setReplay, (error: unknown) =>
        setFault(error instanceof RecordError ? error.code : 'malformed'),
      ),
    [],
  );
  const watch = useCallback(
    (id: string): void => show(scoreboard.replay(id).then((record) => Replay.of(session.definition, record))),
    [show, scoreboard, session],
  );
  useEffect(() => {
    if (data !== undefined) watch(data);
  }, [data, watch]);
  if (!results) return null;

  const wins = results
    .filter((result) => result.won && result.ranked)
    .sort((a, b) => b.date - a.date)
    .filter((result, index) => index < MOST_LISTED || result.id === data);
  const chosen = selected ?? wins[0]?.id;

  const importFile = (): void =>
    show(
      session.services.files.pick('.json').then((file) => file && Replay.fromFile(session.definition, file)),
    );

  return (
    <>
      <Dialog
        title={t('replay.list')}
        onClose={() => close()}
        actions={[
          { label: t('replay.watch'), disabled: !chosen, onSelect: () => watch(chosen!) },
          { label: t('replay.import'), onSelect: importFile },
          { label: t('close'), onSelect: () => close() },
        ]}
      >
        {wins.length === 0 ? (
          <p className="cde-text">{t('replay.none')}</p>
        ) : (
          <List
            label={t('replay.list')}
            className="cde-replay-list"
            value={chosen}
            onChange={setSelected}
            onActivate={watch}
            options={wins.map(({ id, table, time, date }) => ({
              value: id,
              label: [
                tableName(t, table),
                formatDuration(time, t.language, 3),
                formatDate(date, t.language),
              ].join(' · '),
            }))}
          />
        )}
      </Dialog>
      {replay && (
        <ReplayViewer session={session} replay={replay} t={t} onClose={() => setReplay(undefined)} />
      )}
      {fault && (
        <Dialog title={t('replay.title')} symbol="error" onClose={() => setFault(undefined)}>
          {t(`replay.${fault}`, { limit: MAX_REPLAY_BYTES / 1e6 })}
        </Dialog>
      )}
    </>
  );
}
