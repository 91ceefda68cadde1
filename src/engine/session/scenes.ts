export type Scene = 'title' | 'playing' | 'paused' | 'levelDone' | 'over';

export type SceneTrigger = 'pause' | 'resume' | 'levelDone' | 'finish' | 'undo';

const transitions: Record<Scene, Partial<Record<SceneTrigger, Scene>>> = {
  title: { resume: 'playing' },
  playing: { pause: 'paused', levelDone: 'levelDone', finish: 'over' },
  paused: { resume: 'playing' },
  levelDone: { resume: 'playing', finish: 'over' },
  over: { undo: 'playing' },
};

export function sceneAfter(scene: Scene, trigger: SceneTrigger): Scene {
  return transitions[scene][trigger] ?? scene;
}
