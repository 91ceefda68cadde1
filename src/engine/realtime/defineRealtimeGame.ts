import { createComponent, type GameComponent } from '../view/createComponent.tsx';
import type { RealtimeGameDefinition, RealtimeTypes } from './definition.ts';
import { levelFiles } from './levelFiles.ts';
import { RealtimeSession } from './RealtimeSession.ts';
import { realtimeTexts } from './texts.ts';
import { RealtimeStage } from './view/RealtimeStage.tsx';

const dialogs = {
  controls: async (): Promise<unknown> => (await import('./dialogs/ControlsDialog.tsx')).ControlsDialog,
  levelProblems: async (): Promise<unknown> =>
    (await import('./dialogs/LevelProblemsDialog.tsx')).LevelProblemsDialog,
};

/** Makes a component of a real-time game, with loop, scenes, input, canvas, menus, saves and scores. */
export function defineRealtimeGame<T extends RealtimeTypes>(
  typed: RealtimeGameDefinition<T>,
): GameComponent<T['props']> {
  const given = typed as unknown as RealtimeGameDefinition;
  const definition = given.parseLevel ? { ...given, files: levelFiles(given) } : given;
  return createComponent({
    definition,
    createSession: (services, config) => new RealtimeSession(definition, services, config),
    Stage: RealtimeStage,
    dialogs,
    texts: [realtimeTexts],
  });
}
