import { ignoreEvent } from '../../../../engine/core/index.ts';
import {
  HZ,
  rules,
  type Action,
  type Entity,
  type Event,
  type HouseId,
  type Kind,
  type State,
} from '../index.ts';

/** Starts a map that is written in a test. Unless it says otherwise, the enemy has no commander. */
export function world(map: string, seed = 1): State {
  const text = `; computer: none\n${map.replace(/^ +/gm, '')}`;
  return rules.start({ mode: 'mission', mission: 1, levels: [text] }, seed);
}

/** Lets time pass, and returns what happened. */
export function run(state: State, seconds: number, until: () => boolean = () => false): Event[] {
  const events: Event[] = [];
  for (let tick = 0; tick < seconds * HZ && state.winner === null && !until(); tick++) {
    rules.realtime!.tick(state, (event) => events.push(event));
  }
  return events;
}

/** Returns whether the action was accepted. */
export function act(state: State, action: Action): boolean {
  return rules.apply(state, action, ignoreEvent) !== undefined;
}

export function all(state: State, house: HouseId, kind: Kind): Entity[] {
  return [...state.buildings, ...state.vehicles].filter((each) => each.house === house && each.kind === kind);
}

export function idsOf(state: State, kind: Kind, house: HouseId = 0): number[] {
  return all(state, house, kind).map(({ id }) => id);
}

export function alertsIn(events: Event[]): string[] {
  return events.flatMap((event) => (event.type === 'alert' ? [event.code] : []));
}

/** A map too large to write out: `draw` gives the text that starts at a cell, or nothing for sand. */
export function drawMap(
  width: number,
  height: number,
  draw: (x: number, y: number) => string | false,
): string {
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    while (row.length < width) row += draw(row.length, y) || '.';
    return row;
  }).join('\n');
}

/** The state as it would come back from storage. */
export function stored(state: State): unknown {
  return JSON.parse(JSON.stringify(rules.realtime!.snapshot!.save(state)));
}
