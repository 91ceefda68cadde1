import { useCallback, type ReactNode } from 'react';
import { GameHelp } from '../../../engine/dialogs/GameHelp.tsx';
import { PreferenceStore } from '../../../engine/session/PreferenceStore.ts';
import type { Game } from '../../../engine/view/game.ts';
import { useStored } from '../useStored.ts';
import type { Database } from '../../../engine/storage/Database.ts';

/** A game's own help, with the keys that the player has chosen. */
export function GameRules({ game }: { game: Game }): ReactNode {
  const readKeys = useCallback(
    async (database: Database) => {
      const preferences = new PreferenceStore(game.definition, database, undefined);
      await preferences.load();
      return preferences.current.keys;
    },
    [game],
  );
  return <GameHelp game={game} keys={useStored('settings/', readKeys)} />;
}
