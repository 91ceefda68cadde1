import type { RealtimeInput, RealtimePresenter, RealtimeTypes } from 'cde-games/engine';
import type { Direction, Event, Options, State } from './rules.ts';

export interface SnakeTypes extends RealtimeTypes {
  options: Options;
  state: State;
  action: Direction;
  event: Event;
  input: RealtimeInput<Direction>;
}

export const presenter: RealtimePresenter<SnakeTypes> = {
  handle: (input) =>
    input.type === 'press' ? { effects: [{ type: 'act', action: input.control }] } : undefined,
  react: (event) => ({ effects: [{ type: 'sound', name: event }] }),
  present: ({ state }) => ({ status: [{ label: 'status.score', value: state.apples }] }),
};
