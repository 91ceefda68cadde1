import type { GameTypes } from '../presenter.ts';
import { createComponent, type GameComponent } from '../view/createComponent.tsx';
import type { TurnGameDefinition } from './definition.ts';
import { TurnSession } from './TurnSession.ts';
import { TurnStage } from './TurnStage.tsx';

const dialogs = {
  replays: async (): Promise<unknown> => (await import('./replays/ReplaysDialog.tsx')).ReplaysDialog,
};

/** Makes a component of a turn-based game, with menus, clock, pause, undo, saves, scores and replays. */
export function defineGame<T extends GameTypes>(typed: TurnGameDefinition<T>): GameComponent {
  // The engine only passes a game's values from one of its parts to another, so it needs no types for them.
  const definition = typed as unknown as TurnGameDefinition;
  return createComponent({
    definition,
    createSession: (services, config) => new TurnSession(definition, services, config),
    Stage: TurnStage,
    dialogs,
    texts: [],
  });
}
