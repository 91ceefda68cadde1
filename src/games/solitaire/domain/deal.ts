import * as v from 'valibot';
import { DECK, type Card } from './cards.ts';
import { COLUMNS, type Draw, type Position } from './position.ts';

export interface Deal {
  draw: Draw;
  /** Seven columns of one to seven cards, each from the table upwards. Cards are named like `TH` or `AS`. */
  tableau: readonly (readonly string[])[];
  /** In the order in which it is turned. */
  stock: readonly string[];
  /** How often the waste may be turned over, from 0 to 2. Without it, as often as needed. */
  redeals?: number | null;
}

/** A deal that is known to be sound: the columns from left to right, and then the stock. */
export interface Pack {
  draw: Draw;
  redeals: number | null;
  deck: readonly Card[];
}

export class DealError extends Error {
  override readonly name = 'DealError';
}

const COLUMN_STARTS = [0, 1, 3, 6, 10, 15, 21, 28];

export const cardSchema = v.picklist(DECK, ({ received }) => `${received} is no card`);
export const drawSchema = v.picklist([1, 3], 'draw must be 1 or 3');

export const deckSchema = v.pipe(
  v.array(cardSchema),
  v.check(
    (cards) => cards.length === DECK.length && new Set(cards).size === DECK.length,
    'a deal must hold each of the 52 cards once',
  ),
);

const shortList = v.custom<unknown[]>(
  (list) => Array.isArray(list) && list.length <= DECK.length,
  'tableau, its columns and stock must be lists of at most 52 entries',
);

const dealSchema = v.object({
  draw: drawSchema,
  redeals: v.nullish(v.picklist([0, 1, 2], 'redeals must be 0, 1 or 2'), null),
  stock: shortList,
  tableau: v.pipe(
    shortList,
    v.array(shortList),
    v.check(
      (columns) => columns.length === COLUMNS && columns.every(({ length }, index) => length === index + 1),
      'tableau must have seven columns of one to seven cards',
    ),
  ),
});

export function readDeal(deal: unknown): Pack {
  const { draw, redeals, tableau, stock } = parse(dealSchema, deal);
  return { draw, redeals, deck: parse(deckSchema, [...tableau.flat(), ...stock]) };
}

function parse<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw new DealError(result.issues[0].message);
  return result.output;
}

export function positionOf({ draw, redeals, deck }: Pack): Position {
  const columns = COLUMN_STARTS.slice(1).map((end, index) => ({
    hidden: deck.slice(COLUMN_STARTS[index], end - 1),
    shown: [deck[end - 1]!],
  }));
  const stock = deck.slice(COLUMN_STARTS.at(-1));
  return { draw, redeals, columns, stock, waste: [], foundations: { S: 0, H: 0, C: 0, D: 0 } };
}
