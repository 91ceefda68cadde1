import type { CSSProperties } from 'react';
import type { AppearanceProps } from '../../theme/index.ts';
import type { GameResult } from '../session/state.ts';
import type { StorageProps } from '../storage/useDatabase.ts';

/** The props that every game takes. */
export interface GameProps extends AppearanceProps, StorageProps {
  /** The preset to begin with. By default the one that the player chose last. */
  preset?: string;
  /** The first game's seed; each new game counts on from it. Random by default. */
  seed?: number;
  /** Holds the game still. The player cannot resume it. */
  paused?: boolean;
  /** Silences the game, whatever the player has set. */
  muted?: boolean;
  /** `false` hides the menu bar; its shortcuts still work. */
  menuBar?: boolean;
  /** Called once when a game is won or lost. */
  onFinish?: (result: GameResult) => void;
  /** Adds Exit to the Game menu. */
  onExit?: () => void;
  /** Goes to the game's outermost element. */
  className?: string;
  /** Goes to the game's outermost element. */
  style?: CSSProperties;
}

export interface LevelProps {
  /** The texts of levels to play instead of the built-in ones. They are not ranked. */
  levels?: readonly string[];
}

/** What a game's `ref` can do. */
export interface GameHandle {
  newGame(choice?: { preset?: string; seed?: number }): void;
  pause(): void;
  resume(): void;
}
