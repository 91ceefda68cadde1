import { createMemoryStorage, type StorageAdapter } from '../../src/engine/index.ts';
import { importBackup } from '../../src/engine/storage/backup.ts';
import { Database } from '../../src/engine/storage/Database.ts';
import formatOne from '../fixtures/backup-format-1.json?raw';

export { formatOne };

/** A store that was empty until this backup was imported. */
export async function importedStorage(
  backup: string = formatOne,
): Promise<{ storage: StorageAdapter; database: Database }> {
  const storage = createMemoryStorage();
  const database = new Database(async () => storage, 'default');
  await importBackup(database, new Blob([backup]));
  return { storage, database };
}
