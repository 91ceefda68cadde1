import {
  steeringByKeys,
  steeringByPointer,
  type Effect,
  type EngineKey,
  type KeyOf,
  type Message,
  type PointerInput,
  type Reaction,
  type RealtimeInput,
  type RealtimeModel,
  type RealtimePresenter,
  type RealtimeTypes,
  type Snapshot,
  type Steering,
} from '../../engine/index.ts';
import { COURT, SIDES, WINNING_POINTS, type State, type Side } from './domain/court.ts';
import type { Action, Event, Options } from './domain/game.ts';
import { isUpright, toCourt } from './camera.ts';
import { returnSound } from './sounds.ts';
import type { texts } from './texts.ts';

type Key = KeyOf<typeof texts> | EngineKey;
type Control = `${'red' | 'yellow'}${'Up' | 'Down' | 'Left' | 'Right'}`;

export interface PaddleTypes extends RealtimeTypes {
  options: Options;
  state: State;
  action: Action;
  event: Event;
  input: RealtimeInput<Control>;
  /** The pointer that has last taken hold of each paddle. */
  ui: readonly (number | undefined)[];
  model: RealtimeModel<Key>;
  key: Key;
}

const COLORS = ['red', 'yellow'] as const;

export const presenter: RealtimePresenter<PaddleTypes> = {
  createUi: () => [undefined, undefined],

  handle(input, snapshot) {
    if (input.type === 'pointer') return point(input, snapshot);
    if (input.type === 'wheel') return undefined;
    const held = input.type === 'held' ? input.held : new Set([input.control]);
    const ways = isUpright(snapshot.viewport) ? (['Left', 'Right'] as const) : (['Up', 'Down'] as const);
    const effects = SIDES.flatMap((side) => {
      // A lone player may use either set of keys.
      const colors = isDuel(snapshot.options) ? [COLORS[side]] : side === 0 ? COLORS : [];
      const [back, forth] = ways.map((way) => colors.some((color) => held.has(`${color}${way}`)));
      if (input.type === 'press' && !back && !forth) return [];
      return steeringByKeys(back!, forth!).map((steering) => steer(side, steering));
    });
    return { effects };
  },

  react(event, { state, options, scene }) {
    if (event.type === 'return') return { effects: [{ type: 'sound', name: returnSound(state.rally) }] };
    if (event.type !== 'point') return { effects: [{ type: 'sound', name: event.type }] };
    const isGood = event.side === 0 || isDuel(options);
    const [good, bad] = scene === 'over' ? ['won', 'lost'] : ['scored', 'missed'];
    return {
      effects: [
        { type: 'sound', name: isGood ? good : bad },
        { type: 'say', text: standing(state) },
      ],
    };
  },

  present(snapshot) {
    const { players, rally } = snapshot.state;
    const duel = isDuel(snapshot.options);
    return {
      status: [
        { label: duel ? 'red' : 'you', value: players[0].points },
        { label: 'rally', value: rally },
        { label: duel ? 'yellow' : 'computer', value: players[1].points },
      ],
      banner: bannerFor(snapshot),
    };
  },

  table: (preset, options) => (isDuel(options) ? undefined : preset),
};

function isDuel({ right }: Options): boolean {
  return right === 'human';
}

function steer(side: Side, steering: Steering): Effect<PaddleTypes> {
  return { type: 'act', action: [side, steering] };
}

/** In a duel a finger keeps the paddle of the half where it came down, even if it strays over the net. */
function point(input: PointerInput, { options, ui, viewport }: Snapshot<PaddleTypes>): Reaction<PaddleTypes> {
  if (input.phase === 'cancel') return {};
  const { x, y } = toCourt(input, viewport);
  const steering = steeringByPointer(y, COURT.height);
  if (!isDuel(options)) return { effects: [steer(0, steering)] };
  if (input.phase === 'down') {
    const side = x < COURT.width / 2 ? 0 : 1;
    const others = ui.map((id) => (id === input.id ? undefined : id));
    return { ui: others.with(side, input.id), effects: [steer(side, steering)] };
  }
  return { effects: SIDES.filter((side) => ui[side] === input.id).map((side) => steer(side, steering)) };
}

function standing({ players: [left, right] }: State): Message<Key> {
  return { key: 'standing', values: { left: left.points, right: right.points } };
}

function bannerFor({ scene, state, options }: Snapshot<PaddleTypes>): PaddleTypes['model']['banner'] {
  const { right } = options;
  if (scene === 'title') {
    if (right === 'human') return { lines: ['intro.duel'] };
    return { lines: [{ key: 'intro.solo', values: { level: { key: `skill.${right}` } } }, 'intro.keys'] };
  }
  if (scene !== 'over') return undefined;
  const lines: Message<Key>[] = [standing(state), { key: 'longest', values: { hits: state.longestRally } }];
  const leftWon = state.players[0].points === WINNING_POINTS;
  if (right === 'human') return { title: leftWon ? 'red.wins' : 'yellow.wins', lines };
  return { title: leftWon ? undefined : 'computer.wins', lines };
}
