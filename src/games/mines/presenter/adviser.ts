import type { KeyOf, Phrase } from '../../../engine/index.ts';
import { adviceTexts } from '../adviceTexts.ts';
import { BLAST, FLAG, signAt, type Field } from '../domain/field.ts';
import { explain, provablySafe, type Hint } from '../domain/hints.ts';
import { computeOdds } from '../domain/odds.ts';
import type { Work } from '../domain/survey.ts';
import { BEST_BET, FIRST_NUMBER, PROVED_MINE, PROVED_SAFE, SECOND_NUMBER } from './signs.ts';
import type { Advice, Input, Remark } from './types.ts';

type Sentence = Phrase<KeyOf<typeof adviceTexts>>;

/** Works out what is wished for; on a lost field, what the player could have known. Loaded on demand. */
export function* advise(field: Field, mines: number, wish: { hint?: boolean; odds: boolean }): Work<Input> {
  const advice: Advice = {};
  if (field.some((row) => row.includes(BLAST))) {
    const safe = yield* provablySafe(field, mines);
    const text: Sentence =
      safe.length > 0 ? { key: 'review.safe', values: { count: safe.length } } : 'review.none';
    return { type: 'advice', advice: { remarks: [remark(text, marked(safe, PROVED_SAFE))] } };
  }

  if (wish.odds) {
    const odds = yield* computeOdds(field, mines);
    const width = field[0]!.length;
    advice.odds = odds && field.map((_, y) => Array.from(odds.subarray(y * width, (y + 1) * width), percent));
    if (!odds) advice.remarks = [remark('tangled', [])];
  }
  if (wish.hint) {
    const steps = yield* explain(field, mines);
    advice.remarks = steps.map((hint, step) => describe(hint, field, step + 1, steps.length));
    if (steps.length === 0) advice.remarks.push(remark('tangled', []));
  }
  return { type: 'advice', advice };
}

/** Only what is certain shows as 0 or 100. */
function percent(chance: number): number {
  return chance === 0 || chance === 1 ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));
}

function describe(hint: Hint, field: Field, step: number, steps: number): Remark {
  const { reason, numbers, safe, mines, given, bet } = hint;
  const isPair = reason === 'shared' || reason === 'surplus';
  const [first = '', second = ''] = numbers.map((cell) => signAt(field, cell));
  const values = { first, second, count: safe.length + mines.length, percent: percent(bet?.odds ?? 0) };
  const sentence = { key: `hint.${reason}`, values } as const;
  const marks = [
    ...marked(numbers, FIRST_NUMBER),
    ...marked(isPair ? numbers.slice(1) : [], SECOND_NUMBER),
    ...marked([...mines, ...given.filter((cell) => signAt(field, cell) !== FLAG)], PROVED_MINE),
    ...marked(safe, PROVED_SAFE),
    ...marked(bet ? [bet.cell] : [], BEST_BET),
  ];
  const text: Sentence = steps > 1 ? { key: 'hint.step', values: { step, steps, sentence } } : sentence;
  return { ...remark(text, marks), subject: safe[0] ?? mines[0] ?? bet?.cell };
}

function remark(text: Sentence, marks: Remark['marks']): Remark {
  return { text, texts: adviceTexts, marks };
}

function marked(cells: number[], mark: string): Remark['marks'] {
  return cells.map((cell) => [cell, mark]);
}
