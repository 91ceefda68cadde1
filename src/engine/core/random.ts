import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A generator at rest: plain numbers that can live in a game's state. */
export type RandomState = readonly number[];

export interface Random {
  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number;
  /** A number from `low` up to, but without, `high`. */
  between(low: number, high: number): number;
  /** Shuffles in place. */
  shuffle<Item>(items: Item[]): Item[];
  state(): RandomState;
}

const TWO_TO_THE_32 = 0x1_0000_0000;

/** Any number as an unsigned 32-bit one. Cutting off a fraction would make all of `Math.random()` one seed. */
export function toSeed(number: number): number {
  return Number.isInteger(number) ? number >>> 0 : hashText(String(number));
}

/** The same seed or state gives the same numbers in every JavaScript engine. */
export function createRandom(from: number | RandomState): Random {
  const generator =
    typeof from === 'number' ? xoroshiro128plus(toSeed(from)) : xoroshiro128plusFromState(from);
  // Neighbouring seeds begin with similar numbers; a jump parts them.
  if (typeof from === 'number') generator.jump();

  const below = (bound: number): number => uniformInt(generator, 0, bound - 1);
  return {
    below,
    between: (low, high) => low + ((generator.next() >>> 0) / TWO_TO_THE_32) * (high - low),
    shuffle(items) {
      for (let last = items.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [items[last], items[other]] = [items[other]!, items[last]!];
      }
      return items;
    },
    state: () => generator.getState(),
  };
}

/** Lends the generator that rests in a real-time game's state to `draw`, and puts it back. */
export function withRandom<Result>(state: { random: RandomState }, draw: (random: Random) => Result): Result {
  const random = createRandom(state.random);
  const result = draw(random);
  state.random = random.state();
  return result;
}

/** FNV-1a: turns a text, such as a date, into a seed or a checksum. It can go on from an earlier hash. */
export function hashText(text: string, earlier: number = 0x811c9dc5): number {
  let hash = earlier;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}
