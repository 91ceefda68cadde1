import {
  levelCaption,
  steeringByKeys,
  steeringByPointer,
  type Effect,
  type EngineKey,
  type KeyOf,
  type PointerInput,
  type RealtimeInput,
  type RealtimeModel,
  type RealtimePresenter,
  type RealtimeTypes,
  type Skin,
  type Snapshot,
} from '../../engine/index.ts';
import { FIELD } from './domain/field.ts';
import type { Action, Options } from './domain/game.ts';
import type { Event, State } from './domain/state.ts';
import { breakSound } from './sounds.ts';
import type { texts } from './texts.ts';

type Key = KeyOf<typeof texts> | EngineKey;
type Input = RealtimeInput<'left' | 'right' | 'stop' | 'fire'>;

export interface BricksTypes extends RealtimeTypes {
  options: Options;
  state: State;
  action: Action;
  event: Event;
  input: Input;
  settings: { keepMoving: boolean };
  model: RealtimeModel<Key>;
  key: Key;
  props: { skin?: Skin };
}

const LAUNCH: Action = { type: 'launch' };

export const presenter: RealtimePresenter<BricksTypes> = {
  handle: (input) => ({ effects: actionsFor(input).map((action) => ({ type: 'act', action })) }),

  react: (event, snapshot) => ({
    effects: [{ type: 'sound', name: soundOf(event, snapshot) }, ...consequences(event, snapshot.state)],
  }),

  present(snapshot) {
    const { score, levelNumber, lives } = snapshot.state;
    return {
      status: [
        { label: 'status.score', value: score },
        { label: 'status.level', value: levelNumber },
        { label: 'status.lives', value: lives },
      ],
      banner: bannerFor(snapshot),
    };
  },

  menus: ({ settings: { keepMoving } }) => ({
    options: [
      {
        label: 'keepMoving',
        checked: keepMoving,
        effect: { type: 'settings', change: { keepMoving: !keepMoving } },
      },
    ],
  }),
};

function actionsFor(input: Input): Action[] {
  if (input.type === 'pointer') return pointerActions(input);
  if (input.type === 'wheel') return [];
  if (input.type === 'press') {
    const { control } = input;
    return control === 'fire' ? [LAUNCH] : steeringByKeys(control === 'left', control === 'right');
  }
  const { held } = input;
  const moves = !held.has('stop');
  return [
    ...steeringByKeys(moves && held.has('left'), moves && held.has('right')),
    { type: 'fire', on: held.has('fire') },
  ];
}

/** A finger launches when it lifts, so that it can place the paddle first. */
function pointerActions({ phase, x, touch }: PointerInput): Action[] {
  if (phase === 'cancel') return [{ type: 'fire', on: false }];
  const follow = steeringByPointer(x, FIELD.width);
  if (phase !== 'down' && phase !== 'up') return [follow];
  const launches = phase === (touch ? 'up' : 'down');
  return [follow, { type: 'fire', on: phase === 'down' }, ...(launches ? [LAUNCH] : [])];
}

function soundOf(event: Event, { state, scene }: Snapshot<BricksTypes>): string {
  if (event.type === 'break') return breakSound(state.chain);
  return event.type === 'life-lost' && scene === 'over' ? 'game-over' : event.type;
}

function consequences(event: Event, { lives }: State): Effect<BricksTypes>[] {
  if (event.type === 'level-done') return [{ type: 'levelDone' }];
  if (event.type === 'power') return [{ type: 'say', text: `power.${event.power}` }];
  if (event.type === 'life-lost') return [{ type: 'say', text: { key: 'livesLeft', values: { lives } } }];
  return [];
}

function bannerFor({ scene, state, options }: Snapshot<BricksTypes>): BricksTypes['model']['banner'] {
  const { levels, levelNumber, score } = state;
  if (scene === 'over') return { lines: [{ key: 'result', values: { score, level: levelNumber } }] };
  return { lines: levelCaption(levelNumber, options.levels && levels[levelNumber - 1]) };
}
