import { useEffect, useState } from 'react';
import type { Database } from '../../engine/storage/Database.ts';
import { useDesk, useDeskState } from '../context.ts';

/** What `read` finds in the desktop's database. It reads again after an import, or a change below `prefix`. */
export function useStored<Value>(
  prefix: string,
  read: (database: Database) => Promise<Value>,
): Value | undefined {
  const { database } = useDesk();
  const changes = useChanges(prefix);
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isWanted = true;
    void read(database).then((found) => isWanted && setValue(found));
    return () => void (isWanted = false);
  }, [database, read, changes]);
  return value;
}

/** A number that grows with every import, and with every change below `prefix`. */
function useChanges(prefix: string): number {
  const { database } = useDesk();
  const [updates, setUpdates] = useState(0);
  useEffect(
    () =>
      database.updates.subscribe(({ key }) => key?.startsWith(prefix) && setUpdates((count) => count + 1)),
    [database, prefix],
  );
  return updates + useDeskState((state) => state.imports);
}
