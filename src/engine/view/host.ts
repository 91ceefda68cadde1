import { createContext } from 'react';
import type { Size } from '../core/index.ts';
import type { Database } from '../storage/Database.ts';

/** What a desktop window gives the game inside it. It also provides the `DialogHost`. */
export interface GameHost {
  database: Database;
  /** Tells apart the saves of several windows of one game; the first is `1`. */
  slot: string;
  /** False while the window is minimised, in another workspace or behind the lock. */
  inSight: boolean;
  active: boolean;
  /** From 0 to 1. */
  volume: number;
  close: () => void;
  /** Asks for room. Called after the save has loaded, and when the size, the language or `fit` changes. */
  fit: (game: Size, menuBar: Size) => void;
}

export const GameHostContext = createContext<GameHost | undefined>(undefined);
