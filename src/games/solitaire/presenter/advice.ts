import { same, type Task } from '../../../engine/index.ts';
import { play, type Move, type Position } from '../domain/position.ts';
import { advise, lastWinnable, type Solution } from '../domain/solver/solve.ts';
import { pileOf } from './piles.ts';
import type { Input, Note, Reaction, Snapshot, Text, Ui } from './types.ts';
import { moveText } from './words.ts';

type Question = 'hint' | 'check';

export function tell(ui: Ui, note: Note): Reaction {
  return { ui: { ...ui, note }, effects: [{ type: 'say', text: note.text }] };
}

function think(ui: Ui, start: () => Task<Input>): Reaction {
  return {
    ui: { ...ui, hint: undefined, note: { text: 'note.thinking' } },
    effects: [{ type: 'assist' }, { type: 'task', start }],
  };
}

export function ask({ state: { position }, ui }: Snapshot, question: Question): Reaction {
  const planned = plannedMove(ui, position);
  if (planned) return answerWith(ui, position, question, planned);
  return think(ui, function* () {
    return { type: 'solved', question, solution: yield* advise(position) };
  });
}

export function answer(snapshot: Snapshot, question: Question, { verdict, moves }: Solution): Reaction {
  const { state, ui } = snapshot;
  if (verdict !== 'win') {
    if (snapshot.moves > 0) return tell(ui, { text: `note.${verdict}`, offer: 'rewind' });
    return report(snapshot, verdict);
  }
  let next = state.position;
  const plan = moves.map((move) => {
    const position = next;
    next = play(position, move)!;
    return { position, move };
  });
  return answerWith({ ...ui, plan }, state.position, question, moves[0]!);
}

/** Should the line pass a position twice, the later visit counts. */
function plannedMove({ plan }: Ui, position: Position): Move | undefined {
  return plan.findLast((step) => same(step.position, position))?.move;
}

function answerWith(ui: Ui, position: Position, question: Question, hint: Move): Reaction {
  if (question === 'check') return tell(ui, { text: 'note.win' });
  const cursor =
    hint.type === 'draw'
      ? { pile: 'stock' as const }
      : { pile: pileOf(position, hint.card)!, card: hint.card };
  return tell({ ...ui, hint, cursor, held: undefined }, { text: hintText(position, hint) });
}

function hintText({ stock }: Position, hint: Move): Text {
  if (hint.type === 'move') return moveText(hint);
  return stock.length > 0 ? 'note.draw' : 'note.redeal';
}

export function trace(snapshot: Snapshot): Reaction {
  return think(snapshot.ui, function* () {
    const finding = yield* lastWinnable(snapshot.moves, (steps) => snapshot.past(steps)!.position);
    return { type: 'traced', finding };
  });
}

export function report({ ui }: Snapshot, finding: number | 'loss' | 'unknown'): Reaction {
  if (finding === 'loss') return tell(ui, { text: 'note.hopeless', offer: 'newGame' });
  if (finding === 'unknown') return tell(ui, { text: 'note.unknown' });
  if (finding === 0) return tell(ui, { text: 'note.win' });
  return {
    effects: [
      { type: 'undo', steps: finding },
      { type: 'input', input: { type: 'rewound', steps: finding } },
    ],
  };
}
