import {
  levelCaption,
  type Direction,
  type Effect,
  type EngineKey,
  type KeyOf,
  type RealtimeInput,
  type RealtimeModel,
  type RealtimePresenter,
  type RealtimeTypes,
  type Snapshot,
} from '../../engine/index.ts';
import type { Action, Event, Options, State } from './domain/game.ts';
import type { texts } from './texts.ts';

type Key = KeyOf<typeof texts> | EngineKey;

export interface DiverTypes extends RealtimeTypes {
  options: Options;
  state: State;
  action: Action;
  event: Event;
  input: RealtimeInput<Direction>;
  model: RealtimeModel<Key>;
  key: Key;
}

export const presenter: RealtimePresenter<DiverTypes> = {
  handle: (input) =>
    input.type === 'press' ? { effects: [{ type: 'act', action: input.control }] } : undefined,

  react: (event, { state }) => ({
    effects: [{ type: 'sound', name: event.type }, ...consequences(event, state)],
  }),

  present(snapshot) {
    const { levelNumber, pearls, pearlsLeft, lives } = snapshot.state;
    return {
      status: [
        { label: 'status.level', value: levelNumber },
        { label: 'pearls', value: pearls },
        { label: 'remaining', value: pearlsLeft },
        { label: 'status.lives', value: lives },
        { label: 'status.time', value: Math.floor(snapshot.time / 1000), clock: true },
      ],
      banner: bannerFor(snapshot),
    };
  },
};

function consequences(event: Event, { lives }: State): Effect<DiverTypes>[] {
  if (event.type === 'level-done') return [{ type: 'levelDone' }];
  if (event.type === 'caught') return [{ type: 'say', text: { key: 'caught', values: { lives } } }];
  return [];
}

function bannerFor({ scene, state, options }: Snapshot<DiverTypes>): DiverTypes['model']['banner'] {
  if (scene === 'over') return { lines: [{ key: 'haul', values: { count: state.pearls } }] };
  const caption = levelCaption<Key>(state.levelNumber, options.levels && state.level);
  return { lines: scene === 'title' ? [...caption, 'intro.keys'] : caption };
}
