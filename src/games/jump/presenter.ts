import {
  levelCaption,
  type Effect,
  type EngineKey,
  type KeyOf,
  type Phrase,
  type RealtimeInput,
  type RealtimeModel,
  type RealtimePresenter,
  type RealtimeTypes,
  type Snapshot,
} from '../../engine/index.ts';
import { HZ } from './domain/game.ts';
import type { Action, Event, Options, State } from './domain/state.ts';
import type { texts } from './texts.ts';

type Key = KeyOf<typeof texts> | EngineKey;
type ControlName = 'left' | 'right' | 'jump' | 'hop' | 'drop';

export interface JumpTypes extends RealtimeTypes {
  options: Options;
  state: State;
  action: Action;
  event: Event;
  input: RealtimeInput<ControlName>;
  /** The seconds that the last level took. */
  ui: number | undefined;
  model: RealtimeModel<Key>;
  key: Key;
}

/** Runs share one table wherever they start: a later start only has fewer points to offer. */
export const RUN_TABLE = 'run';

export function timeTable(level: number): string {
  return `time-${level}`;
}

export const presenter: RealtimePresenter<JumpTypes> = {
  table: () => RUN_TABLE,

  handle: (input) =>
    input.type === 'held' ? { effects: [{ type: 'act', action: actionFor(input.held) }] } : undefined,

  react(event, { state }) {
    const sound: Effect<JumpTypes> = { type: 'sound', name: event.type };
    if (event.type !== 'level-done') return { effects: [sound, ...announcement(event, state)] };
    const time = Math.round((event.ticks * 1000) / HZ);
    const outcome = { won: true, score: 0 };
    return {
      ui: Math.round(time / 10) / 100,
      effects: [
        sound,
        { type: 'milestone', table: timeTable(event.level), time, outcome },
        { type: 'levelDone' },
      ],
    };
  },

  present(snapshot) {
    const { levelNumber, score, coins, lives, ticks } = snapshot.state;
    return {
      status: [
        { label: 'status.level', value: levelNumber },
        { label: 'status.score', value: score },
        { label: 'coins', value: coins },
        { label: 'status.lives', value: lives },
        { label: 'status.time', value: Math.floor(ticks / HZ), clock: true },
      ],
      banner: { lines: bannerLines(snapshot) },
    };
  },
};

export function poseOf({
  hero,
  lives,
  lostTicks,
}: State): 'lost' | 'rising' | 'falling' | 'running' | 'standing' {
  if (lostTicks > 0 || lives === 0) return 'lost';
  if (hero.support === 'none' && hero.speedY !== 0) return hero.speedY < 0 ? 'rising' : 'falling';
  return hero.speedX === 0 ? 'standing' : 'running';
}

function actionFor(held: ReadonlySet<ControlName>): Action {
  const [left, right] = [held.has('left'), held.has('right')];
  return {
    run: left === right ? 0 : left ? -1 : 1,
    jump: held.has('jump') || held.has('hop'),
    drop: held.has('drop'),
  };
}

function announcement({ type }: Event, { lives }: State): Effect<JumpTypes>[] {
  if (type === 'hurt' || type === 'fell')
    return [{ type: 'say', text: { key: 'lifeLost', values: { lives } } }];
  return [];
}

function bannerLines({ scene, state, options, ui: seconds }: Snapshot<JumpTypes>): Phrase<Key>[] {
  if (scene === 'over') return [{ key: 'total', values: { score: state.score } }];
  const caption = levelCaption<Key>(state.levelNumber, options.levels && state.level);
  if (scene === 'title') return [...caption, 'intro.keys'];
  return scene === 'levelDone' && seconds ? [{ key: 'took', values: { seconds } }, ...caption] : caption;
}
