import * as v from 'valibot';
import { RecordError, type GameRecord } from '../../core/index.ts';
import type { Snapshot } from '../../presenter.ts';
import { inSlices } from '../../services/slices.ts';
import type { TurnGameDefinition } from '../definition.ts';
import { Timeline } from '../Timeline.ts';

export const MAX_REPLAY_BYTES = 5_000_000;

/** A record that has been checked, and can show the game at any moment. */
export class Replay {
  readonly record: GameRecord;
  private readonly definition: TurnGameDefinition;
  private readonly timeline: Timeline;

  private constructor(definition: TurnGameDefinition, timeline: Timeline, record: GameRecord) {
    this.definition = definition;
    this.timeline = timeline;
    this.record = record;
  }

  /** Rejects with a `RecordError`. */
  static async of(definition: TurnGameDefinition, data: unknown): Promise<Replay> {
    return new Replay(definition, ...(await inSlices(Timeline.of(definition.rules, data))));
  }

  static async fromFile(definition: TurnGameDefinition, file: Blob): Promise<Replay> {
    if (file.size > MAX_REPLAY_BYTES) throw new RecordError('too-large');
    const json = v.safeParse(v.pipe(v.string(), v.parseJson()), await file.text());
    if (!json.success) throw new RecordError('malformed');
    return Replay.of(definition, json.output);
  }

  /** How many actions had been made by then. */
  movesAt(time: number): number {
    return this.record.actions.findLastIndex(([at]) => at <= time) + 1;
  }

  /** What the presenter sees after so many actions, with the viewer's own settings. */
  snapshotAt(moves: number, live: Snapshot): Snapshot {
    const { presenter, rules, replayUi } = this.definition;
    const { options, seed, actions } = this.record;
    const state = this.timeline.stateAt(moves);
    const [time = 0, action] = actions[moves - 1] ?? [];
    const plainUi = presenter.createUi?.(state);
    const ui = moves > 0 && replayUi ? replayUi(plainUi, action) : plainUi;
    const scene = rules.outcome(state) ? 'over' : 'playing';
    const past = (steps: number): unknown =>
      steps > moves ? undefined : this.timeline.stateAt(moves - steps);
    return {
      ...live,
      past,
      state,
      options,
      seed,
      ui,
      scene,
      time,
      moves,
      preset: undefined,
      assisted: false,
    };
  }
}
