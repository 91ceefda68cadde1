import * as v from 'valibot';
import { same, type Schema } from '../core/index.ts';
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

/** Makes one stored entry of the one that is here and the backup's. */
export type Blend = (current: unknown, incoming: unknown) => unknown;

/** A `Blend` for documents of one kind. If either cannot be read, the backup's is taken. */
export function blendOf<Value>(
  schema: Schema<Value>,
  blend: (current: Value, incoming: Value) => Value,
): Blend {
  const entry = v.object({ format: v.literal(STORAGE_FORMAT), data: schema });
  return (current, incoming) => {
    const both = v.safeParse(v.tuple([entry, entry]), [current, incoming]);
    return both.success
      ? { ...both.output[1], data: blend(both.output[0].data, both.output[1].data) }
      : incoming;
  };
}

/** All that the database holds, as the text of one file. */
export async function exportBackup(database: Database): Promise<string> {
  const entries = await database.entries();
  return JSON.stringify({ application: 'cde-games', format: STORAGE_FORMAT, entries });
}

/**
 * Adds a backup's results and replays to those here, and takes over its settings and saves, unless `blends`
 * has their key; whatever this replaces is set aside. Returns how many entries changed. A file that is no backup
 * throws a `BackupError` before anything is written; a failing store rejects with its own error.
 */
export async function importBackup(
  database: Database,
  file: Blob,
  blends?: ReadonlyMap<string, Blend>,
): Promise<number> {
  if (file.size > MAX_BACKUP_BYTES) throw new BackupError('too-large');
  const entries = parseBackup(await file.text());
  const present = new Map(await database.entries());
  let changed = 0;
  const restore = async ([key, incoming]: [string, unknown]): Promise<void> => {
    const current = present.get(key);
    const stored = blends?.get(key)?.(current, incoming) ?? incoming;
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
