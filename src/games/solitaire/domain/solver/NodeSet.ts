import type { Node } from './node.ts';

const FIRST_SLOTS = 1 << 12;
const WORDS_A_SLICE = 1 << 16;

/** A hash set of the keys of nodes, with linear probing. */
export class NodeSet {
  private keys: Int32Array = new Int32Array(FIRST_SLOTS * 2);
  private size = 0;

  has(node: Node): boolean {
    return this.keys[find(this.keys, node.tableKey, ~node.stockKey) + 1] !== 0;
  }

  add(node: Node): void {
    // The stock's key is inverted so that it is never zero, which marks a free slot.
    put(this.keys, node.tableKey, ~node.stockKey);
    this.size++;
  }

  /** Makes room for so many more, in slices: copying a large set at once would drop frames. */
  *reserve(count: number): Generator<void, void> {
    const old = this.keys;
    let length = old.length;
    while ((this.size + count) * 3 > length) length *= 4;
    if (length === old.length) return;

    const keys = new Int32Array(length);
    for (let start = 0; start < old.length; start += WORDS_A_SLICE) {
      if (start > 0) yield;
      copy(old.subarray(start, start + WORDS_A_SLICE), keys);
    }
    this.keys = keys;
  }
}

function copy(from: Int32Array, to: Int32Array): void {
  for (let index = 0; index < from.length; index += 2) {
    if (from[index + 1] !== 0) put(to, from[index]!, from[index + 1]!);
  }
}

function put(keys: Int32Array, first: number, second: number): void {
  const index = find(keys, first, second);
  keys[index] = first;
  keys[index + 1] = second;
}

/** The slot that holds the keys, or the free one where they belong. */
function find(keys: Int32Array, first: number, second: number): number {
  const mask = keys.length - 2;
  // The hash's high bits choose the slot, so that growing fills the new array from front to back.
  let index = (mix(first, second) >>> Math.clz32(mask)) & mask;
  while (keys[index + 1] !== 0 && (keys[index] !== first || keys[index + 1] !== second)) {
    index = (index + 2) & mask;
  }
  return index;
}

export function mix(first: number, second: number): number {
  const hash = Math.imul(first, 0x9e3779b1) ^ Math.imul(second ^ (second >>> 13), 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
}
