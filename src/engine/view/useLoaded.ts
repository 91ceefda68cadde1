import { useEffect, useState } from 'react';

const loaded = new WeakMap<() => Promise<unknown>, unknown>();

/**
 * The value of a loader such as `() => import(…)`, once it has come. A failure is thrown to the nearest
 * `CrashBoundary`; unlike with `React.lazy`, mounting again tries again.
 */
export function useLoaded<Value>(load: (() => Promise<Value>) | undefined): Value | undefined {
  const [, settle] = useState<unknown>();
  useEffect(() => {
    if (!load || loaded.has(load)) return;
    load().then(
      (value) => {
        loaded.set(load, value);
        settle({});
      },
      (error: unknown) =>
        settle(() => {
          throw error;
        }),
    );
  }, [load]);
  return load && (loaded.get(load) as Value | undefined);
}
