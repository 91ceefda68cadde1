import { createElement, type ComponentType, type ReactNode } from 'react';
import type { GameDialogProps } from '../definition.ts';
import type { GameTypes } from '../presenter.ts';
import type { Session } from '../session/Session.ts';
import type { SessionEffect, SessionState } from '../session/state.ts';
import { CrashBoundary } from './CrashBoundary.tsx';
import type { DialogLoaders, Game } from './game.ts';
import { Notice } from './Notice.tsx';
import { useGameTexts } from './useGameTexts.ts';
import { useLoaded } from './useLoaded.ts';

/** The engine's own dialogs also get the session. */
export interface SessionDialogProps<Data = unknown, Running = Session> extends GameDialogProps<
  GameTypes,
  Data
> {
  game: Game;
  session: Running;
}

const standardDialogs: DialogLoaders = {
  message: async () => (await import('../dialogs/MessageDialog.tsx')).MessageDialog,
  name: async () => (await import('../dialogs/NameDialog.tsx')).NameDialog,
  scores: async () => (await import('../dialogs/ScoresDialog.tsx')).ScoresDialog,
  statistics: async () => (await import('../dialogs/StatisticsDialog.tsx')).StatisticsDialog,
  help: async () => (await import('../dialogs/HelpDialog.tsx')).HelpDialog,
  about: async () => (await import('../dialogs/AboutDialog.tsx')).AboutDialog,
};

interface OpenDialogProps {
  session: Session;
  dialog: NonNullable<SessionState['dialog']>;
  game: Game;
}

export function OpenDialog(props: OpenDialogProps): ReactNode {
  const { game, session, dialog } = props;
  const t = useGameTexts(game);
  const failure = (
    <Notice text={t('crash.dialog')} onDismiss={() => session.dispatch({ type: 'closeDialog' })} />
  );
  return (
    <CrashBoundary key={dialog.name} fallback={failure}>
      <LoadedDialog {...props} />
    </CrashBoundary>
  );
}

function LoadedDialog({ game, session, dialog: { name, data } }: OpenDialogProps): ReactNode {
  const t = useGameTexts(game);
  const loader = session.definition.dialogs?.[name] ?? game.dialogs[name] ?? standardDialogs[name];
  const component = useLoaded<unknown>(loader) as ComponentType<object> | undefined;
  if (!loader) throw new Error(`Unknown dialog: ${name}`);
  const close = (...effects: SessionEffect[]): void => session.dispatch({ type: 'closeDialog' }, ...effects);
  const props = { game, session, data, snapshot: session.snapshot(), t, dispatch: session.dispatch, close };
  return component && createElement(component, props);
}
