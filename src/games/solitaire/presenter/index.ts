import type { Presenter } from '../../../engine/index.ts';
import type { Event } from '../domain/game.ts';
import { answer, ask, report, tell, trace } from './advice.ts';
import { moveCursor, stepCursor } from './cursor.ts';
import { menus } from './menus.ts';
import { DEALING_TIME, followingTime, present } from './model.ts';
import { draw, drop, pickOrPut, playBest, putBack, putDown, sendHome } from './moves.ts';
import { configure } from './settings.ts';
import type { Effect, Input, Reaction, Snapshot, SolitaireTypes } from './types.ts';
import { eventText } from './words.ts';

export const presenter: Presenter<SolitaireTypes> = {
  createUi: () => ({ cursor: { pile: 'stock' }, plan: [] }),

  handle(input, snapshot) {
    const { ui, scene } = snapshot;
    if (input.type === 'undo' || input.type === 'newGame') return { effects: [{ type: input.type }] };
    if (input.type === 'focus')
      return input.pile === ui.cursor.pile ? undefined : moveCursor(snapshot, input.pile);
    if (input.type === 'dealt')
      return ui.phase === 'dealing' ? { ui: { ...ui, phase: undefined } } : undefined;
    if (scene === 'over') return handleAfterWin(input, snapshot);
    return scene === 'playing' ? handleInPlay(input, snapshot) : undefined;
  },

  react(event, { state }) {
    const effects: Effect[] = [{ type: 'say', text: eventText(event) }];
    const isOwnMove =
      event.type !== 'revealed' && !(event.type === 'moved' && state.followers.includes(event.card));
    return { effects: isOwnMove ? [...effects, { type: 'sound', name: soundOf(event) }] : effects };
  },

  settle(cause, { state, ui: { cursor, plan }, scene }) {
    const ui = { cursor: { pile: cursor.pile }, plan };
    if (cause === 'start') {
      return {
        ui: { ...ui, phase: 'dealing' },
        effects: [{ type: 'after', delay: DEALING_TIME, input: { type: 'dealt' } }],
      };
    }
    if (scene === 'over') {
      return {
        ui: { ...ui, phase: 'finishing' },
        effects: [
          { type: 'say', text: 'note.won' },
          { type: 'after', delay: followingTime(state), input: { type: 'celebrate' } },
        ],
      };
    }
    return {
      ui,
      effects: cause === 'undo' || cause === 'redo' ? [{ type: 'say', text: `say.${cause}` }] : [],
    };
  },

  present,
  menus,
  configure,
};

function handleInPlay(input: Input, snapshot: Snapshot): Reaction {
  const { ui } = snapshot;
  switch (input.type) {
    case 'tap':
      // The first click has played the card, to its foundation if it could; the one beneath is not meant.
      return input.again && input.spot.pile !== 'stock' ? undefined : playBest(snapshot, input.spot);
    case 'drop':
      return drop(snapshot, input.card, input.near);
    case 'step':
      return stepCursor(snapshot, input.direction);
    case 'jump':
      return ui.held ? putDown(snapshot, ui.held, input.pile) : moveCursor(snapshot, input.pile);
    case 'choose':
      return playBest(snapshot, input.pile === ui.cursor.pile ? ui.cursor : { pile: input.pile });
    case 'play':
      return playBest(snapshot, ui.cursor);
    case 'pick':
      return pickOrPut(snapshot, ui.cursor);
    case 'sendHome':
      return sendHome(snapshot);
    case 'draw':
      return draw(snapshot);
    case 'cancel':
      return putBack(snapshot);
    case 'hint':
    case 'check':
      return ask(snapshot, input.type);
    case 'solved':
      return answer(snapshot, input.question, input.solution);
    case 'rewind':
      return trace(snapshot);
    case 'traced':
      return report(snapshot, input.finding);
    case 'rewound':
      return tell(ui, { text: { key: 'note.rewound', values: { count: input.steps } } });
    default:
      return undefined;
  }
}

/** The cards bounce until the player does anything at all. */
function handleAfterWin(input: Input, { ui, assisted }: Snapshot): Reaction {
  const remark = assisted ? 'note.unranked' : undefined;
  const note = { text: 'note.won', remark, offer: 'newGame', final: true } as const;
  if (input.type === 'celebrate') {
    return { ui: { ...ui, note, phase: 'celebrating' }, effects: [{ type: 'sound', name: 'won' }] };
  }
  return ui.phase === 'celebrating' ? { ui: { ...ui, phase: undefined } } : undefined;
}

function soundOf(event: Event): string {
  if (event.type !== 'moved') return event.type;
  return event.to === 'foundation' ? 'home' : 'built';
}
