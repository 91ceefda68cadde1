import type { SoundRecipe } from '../services/services.ts';
import type { PlayerInput } from '../realtime/PlayerInput.ts';
import type { RealtimeSession } from '../realtime/RealtimeSession.ts';
import type { Session } from '../session/Session.ts';
import type { GameResult, SessionConfig, SessionState } from '../session/state.ts';
import { createMemoryStorage, type StorageAdapter } from '../storage/adapter.ts';
import { Database } from '../storage/Database.ts';
import type { Game } from '../view/game.ts';
import { TestClock } from './TestClock.ts';

export interface PlayOptions extends SessionConfig {
  /** Hand the same one to a second game to stand in for a reload or another tab. */
  storage?: StorageAdapter;
}

/** A game that runs without a screen, on a clock that the test moves. */
export interface PlayedGame {
  session: Session;
  clock: TestClock;
  storage: StorageAdapter;
  /** The keyboard and pad of a real-time game. */
  input: PlayerInput;
  /** What `onFinish` has been given. */
  results: GameResult[];
  sounds: SoundRecipe[];
  savedFiles: { name: string; content: string | Uint8Array }[];
  /** What React would show. Throws the game's error if it has crashed. */
  shown: () => SessionState;
  /** Moves the clock and lets storage catch up. */
  wait: (milliseconds?: number) => Promise<void>;
}

let seedsDrawn = 0;

export async function playGame(
  { game }: { game: Game },
  { storage = createMemoryStorage(), ...config }: PlayOptions = {},
): Promise<PlayedGame> {
  const clock = new TestClock();
  const results: GameResult[] = [];
  const sounds: SoundRecipe[] = [];
  const savedFiles: PlayedGame['savedFiles'] = [];
  const session = game.createSession(
    {
      clock,
      database: new Database(async () => storage, 'default'),
      files: { pick: async () => undefined, save: (name, content) => savedFiles.push({ name, content }) },
      playSound: (recipe) => sounds.push(recipe),
      randomSeed: () => ++seedsDrawn,
    },
    config,
  );
  session.setSurroundings({ onFinish: (result) => results.push(result) });
  await session.open();

  function shown(): SessionState {
    const state = session.store.getState();
    if (state.crash) throw state.crash.error;
    return state;
  }

  async function wait(milliseconds: number = 0): Promise<void> {
    await settle();
    clock.advance(milliseconds);
    await settle();
    shown();
  }

  return {
    session,
    clock,
    storage,
    input: (session as RealtimeSession).input,
    results,
    sounds,
    savedFiles,
    shown,
    wait,
  };
}

function settle(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
