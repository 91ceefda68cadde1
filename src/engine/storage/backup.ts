import * as v from 'valibot';
import { same } from '../core/index.ts';
import { STORAGE_FORMAT, type Database } from './Database.ts';

export const MAX_BACKUP_BYTES = 100_000_000;

/** Enough to keep the database busy, and few enough to leave the page its frames. */
const WRITES_AT_ONCE = 100;

export type BackupFault = 'too-large' | 'malformed' | 'newer';

export class BackupError extends Error {
  override readonly name = 'BackupError';
  readonly code: BackupFault;

  constructor(code: BackupFault) {
    super(code);
    this.code = code;
  }
}

const header = v.looseObject({ application: v.literal('cde-games'), format: v.number() });
const body = v.object({
  format: v.literal(STORAGE_FORMAT),
  entries: v.array(v.strictTuple([v.pipe(v.string(), v.nonEmpty()), v.nonOptional(v.unknown())])),
});

/** All that the database holds, as the text of one file. */
export async function exportBackup(database: Database): Promise<string> {
  const entries = await database.entries();
  return JSON.stringify({ application: 'cde-games', format: STORAGE_FORMAT, entries });
}

/**
 * Adds a backup's results and replays to those here, and takes over its settings and saves; whatever
 * this replaces is set aside. Returns how many entries changed. A file that is no backup throws a
 * `BackupError` before anything is written; a failing store rejects with its own error.
 */
export async function importBackup(database: Database, file: Blob): Promise<number> {
  if (file.size > MAX_BACKUP_BYTES) throw new BackupError('too-large');
  const entries = parseBackup(await file.text());
  const present = new Map(await database.entries());
  let changed = 0;
  const restore = async ([key, stored]: [string, unknown]): Promise<void> => {
    const current = present.get(key);
    if (current !== undefined) {
      if (/^(results|replays)\//.test(key) || same(current, stored)) return;
      // First, so that a store that fills up halfway has lost nothing.
      await database.keepAside(key, current);
    }
    await database.replace(key, stored);
    changed++;
  };
  for (let first = 0; first < entries.length; first += WRITES_AT_ONCE) {
    await Promise.all(entries.slice(first, first + WRITES_AT_ONCE).map(restore));
  }
  return changed;
}

function parseBackup(text: string): [string, unknown][] {
  const head = v.safeParse(v.pipe(v.string(), v.parseJson(), header), text);
  if (head.success && head.output.format > STORAGE_FORMAT) throw new BackupError('newer');
  const backup = head.success ? v.safeParse(body, head.output, { abortEarly: true }) : head;
  if (!backup.success) throw new BackupError('malformed');
  return backup.output.entries;
}
