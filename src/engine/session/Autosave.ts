import * as v from 'valibot';
import { hashText } from '../core/index.ts';
import { randomId, type Cancel, type Services } from '../services/services.ts';
import type { SessionConfig } from './state.ts';

/** Saving may take this share of the time, so a large game is saved less often. */
const TIME_SHARE = 0.01;

const stamped = v.object({ revision: v.string(), game: v.unknown() });

/** A game that the host has set up differently must not take over the usual save. */
export function saveKey(game: string, { slot = '1', ...given }: SessionConfig): string {
  const setup = JSON.stringify(given);
  return `saves/${game}/${slot}${setup === '{}' ? '' : `-${hashText(setup)}`}`;
}

interface AutosaveOptions {
  key: string;
  /** The game as JSON, or `undefined` when there is nothing to come back to. */
  capture(): unknown;
  /** Called whenever another tab's newer save stands in the way. */
  onStale(): void;
}

/** Keeps one slot up to date, but never replaces a save that it has not seen. */
export class Autosave {
  private readonly services: Services;
  private readonly options: AutosaveOptions;
  private readonly writer: string;
  private loadedRevision: string | undefined;
  private loaded = false;
  private changed = false;
  private stopped = false;
  private writes = 0;
  private lastCost = 0;
  private pending: { due: number; cancel: Cancel } | undefined;

  constructor(services: Services, options: AutosaveOptions) {
    this.services = services;
    this.options = options;
    this.writer = randomId(services);
  }

  /** A save that `restore` rejects is set aside. */
  async load<Game>(restore: (saved: unknown) => Promise<Game>): Promise<Game | undefined> {
    const save = await this.services.database.revive(
      this.options.key,
      stamped,
      async ({ revision, game }) => ({
        revision,
        game: await restore(game),
      }),
    );
    this.loadedRevision = save?.revision;
    this.loaded = true;
    return save?.game;
  }

  /** Notes a change that is to be saved within about `delay` milliseconds. */
  touch(delay: number): void {
    const { clock } = this.services;
    const wait = Math.max(delay, this.lastCost / TIME_SHARE);
    const due = clock.now() + wait;
    this.changed = true;
    if (this.pending && this.pending.due <= due) return;
    this.pending?.cancel();
    this.pending = { due, cancel: clock.after(wait, () => this.flush()) };
  }

  /** For a rare change, such as a pause, after which the player may well leave. It is saved whatever it costs. */
  touchUrgently(): void {
    this.lastCost = 0;
    this.touch(0);
  }

  /** Keeps the last save as it is, for good. */
  stop(): void {
    this.stopped = true;
  }

  flush(): void {
    this.pending?.cancel();
    this.pending = undefined;
    if (!this.changed || !this.loaded || this.stopped) return;
    this.changed = false;

    const { clock, database } = this.services;
    const started = clock.now();
    const game = this.options.capture();
    this.lastCost = clock.now() - started;
    const revision = `${this.writer}:${++this.writes}`;
    const writing = database.update(this.options.key, stamped, (current) => {
      if (!current || this.hasSeen(current.revision))
        return game === undefined ? undefined : { revision, game };
      if (game !== undefined) this.options.onStale();
      return current;
    });
    void writing.then((stored) => (this.changed ||= !stored));
  }

  private hasSeen(revision: string): boolean {
    return revision === this.loadedRevision || revision.startsWith(`${this.writer}:`);
  }
}
