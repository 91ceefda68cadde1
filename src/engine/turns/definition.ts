import type { ComponentType } from 'react';
import type { GameDefinition, ViewProps } from '../definition.ts';
import type { GameTypes } from '../presenter.ts';

export interface TurnGameDefinition<T extends GameTypes = GameTypes> extends GameDefinition<T> {
  /** Fills the space it is given. Replays are shown with it too. */
  View: ComponentType<ViewProps<T>>;
  /** Puts Restart, Undo and Redo in the Game menu. The effects work without it. */
  undoMenu?: boolean;
  /** The ui with which a replay shows the position after an action, for example with a cursor on it. */
  replayUi?: (ui: T['ui'], action: T['action']) => T['ui'];
}
