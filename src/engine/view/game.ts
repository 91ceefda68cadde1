import type { ComponentType } from 'react';
import type { Texts, Translate } from '../../i18n/index.ts';
import type { GameDefinition } from '../definition.ts';
import type { Session } from '../session/Session.ts';
import type { CreateSession } from './useSession.ts';

export type DialogLoaders = Readonly<Record<string, () => Promise<unknown>>>;

export interface StageProps<Running = Session> {
  session: Running;
  t: Translate;
  /** The props that are the game's own. */
  ownProps: object;
}

/** A defined game: what a desktop or a test needs in order to run it or to tell about it. */
export interface Game {
  definition: GameDefinition;
  createSession: CreateSession;
  /** Fills the space below the menu bar. */
  Stage: ComponentType<StageProps<never>>;
  /** The dialogs and texts that only turn-based, or only real-time, games have. */
  dialogs: DialogLoaders;
  texts: readonly Texts[];
}
