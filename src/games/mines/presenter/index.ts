import {
  clamp,
  ignoreEvent,
  type Effect,
  type Phrase,
  type Presenter,
  type Reaction,
  type Snapshot,
  type Task,
} from '../../../engine/index.ts';
import { FLAG, signAt } from '../domain/field.ts';
import { rules, type Event } from '../domain/game.ts';
import { presets } from '../domain/options.ts';
import { menus } from './menus.ts';
import { canAdvise, present } from './model.ts';
import { flagAt, onHeld, onPointer, openAt } from './pointer.ts';
import { NAMES } from './signs.ts';
import type { Advice, Input, Key, MinesTypes, Ui } from './types.ts';

type Answer = Reaction<MinesTypes> | undefined;

export const presenter: Presenter<MinesTypes> = {
  createUi: ({ options: { width, height, start } }) => ({
    cursor: start ?? Math.floor(height / 2) * width + Math.floor(width / 2),
    cursorMoves: 0,
    press: { id: 0, buttons: 0 },
    showsOdds: false,
  }),
  handle,
  present,
  react,
  settle(cause, snapshot) {
    if (cause === 'start') return { effects: [{ type: 'task', start: rehearse }] };
    const { ui, state } = snapshot;
    const needsAdvice = state.outcome ? !state.outcome.won : ui.showsOdds && state.board;
    return {
      ui: { ...ui, remarks: undefined, odds: needsAdvice ? ui.odds : undefined },
      effects: needsAdvice ? [seekAdvice(snapshot, { odds: ui.showsOdds })] : [],
    };
  },
  menus,
  configure: (options, { fair }) => ({ ...options, fair: options.fair && fair }),
  table: (preset, { fair }) => (fair ? preset : `${preset}-classic`),
};

function handle(input: Input, snapshot: Snapshot<MinesTypes>): Answer {
  const { ui, settings, options } = snapshot;
  switch (input.type) {
    case 'pointer':
      return onPointer(input, snapshot);
    case 'held':
      return onHeld(input.press, snapshot);
    case 'move': {
      const x = clamp((ui.cursor % options.width) + input.across, 0, options.width - 1);
      const y = clamp(Math.floor(ui.cursor / options.width) + input.down, 0, options.height - 1);
      return { ui: withCursor(ui, y * options.width + x) };
    }
    case 'open':
    case 'flag': {
      const { cell = ui.cursor } = input;
      return { ui: withCursor(ui, cell), effects: (input.type === 'open' ? openAt : flagAt)(cell, snapshot) };
    }
    case 'newGame':
    case 'undo':
      return { effects: [{ type: input.type }] };
    case 'flagMode':
      return { effects: [{ type: 'settings', change: { flagMode: !settings.flagMode } }] };
    case 'link':
      return { effects: [{ type: 'dialog', name: 'link', data: input.text }] };
    case 'hint':
      if (!canAdvise(snapshot)) return undefined;
      if (ui.remarks?.[1]) return { ui: withAdvice(ui, { remarks: ui.remarks.slice(1) }) };
      return { effects: [{ type: 'assist' }, seekAdvice(snapshot, { hint: true, odds: ui.showsOdds })] };
    case 'odds':
      if (ui.showsOdds || !canAdvise(snapshot)) return { ui: { ...ui, showsOdds: false, odds: undefined } };
      return {
        ui: { ...ui, showsOdds: true, remarks: undefined },
        effects: [{ type: 'assist' }, seekAdvice(snapshot, { odds: true })],
      };
    case 'advice':
      return { ui: withAdvice(ui, input.advice) };
  }
}

/** Code runs slowly the first time, so a throwaway move pays for that before the player's first click. */
function* rehearse(): Task<Input> {
  yield rules.apply(rules.start(presets.expert, 0), { type: 'open', cell: 0 }, ignoreEvent);
  return undefined;
}

function withCursor(ui: Ui, cursor: number): Ui {
  return { ...ui, cursor, cursorMoves: ui.cursorMoves + 1 };
}

/** The cursor goes to the cell that a hint is about, which also scrolls it into view. */
function withAdvice(ui: Ui, advice: Advice): Ui {
  const subject = advice.remarks?.[0]?.subject;
  return { ...(subject === undefined ? ui : withCursor(ui, subject)), ...advice };
}

/** The adviser is given the field and the mine count, and never the ground. */
function seekAdvice(
  { state }: Snapshot<MinesTypes>,
  wish: { hint?: boolean; odds: boolean },
): Effect<MinesTypes> {
  const advice = { remarks: [{ text: 'status.offline', marks: [] }] };
  return {
    type: 'task',
    start: () =>
      import('./adviser.ts').then(
        ({ advise }) => advise(state.field, state.options.mines, wish),
        () => ({ next: () => ({ done: true, value: { type: 'advice', advice } }) }),
      ),
  };
}

function react(event: Event, { state }: Snapshot<MinesTypes>): Answer {
  const say = (text: Phrase<Key>, sound?: string): Answer => ({
    effects: [{ type: 'say', text }, ...(sound ? [{ type: 'sound', name: sound } as const] : [])],
  });
  switch (event.type) {
    case 'opened': {
      const count = event.cells.length;
      const text = signAt(state.field, event.cells[0]!);
      return say(
        count > 1 ? { key: 'say.opened', values: { count } } : { key: 'text', values: { text } },
        'open',
      );
    }
    case 'marked':
      return say(NAMES[event.sign]!, event.sign === FLAG ? 'flag' : undefined);
    case 'no-fair-board':
      return { effects: [{ type: 'dialog', name: 'custom', data: 'not-found' }] };
    // The status lines are spoken, and tell how the game ended.
    case 'exploded':
    case 'cleared':
      return { effects: [{ type: 'sound', name: event.type }] };
  }
}
