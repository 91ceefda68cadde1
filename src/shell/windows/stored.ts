import * as v from 'valibot';
import { integer, same, type Schema } from '../../engine/core/index.ts';
import { findWindow, MAX_WINDOWS, windowId, WORKSPACES, type AppWindow, type Layout } from './layout.ts';

const length = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));
const size = { width: length, height: length };
const workspace = v.picklist(WORKSPACES);

const window = v.pipe(
  v.object({
    id: v.string(),
    app: v.string(),
    slot: integer(1, MAX_WINDOWS),
    box: v.object({ x: length, y: length, ...size }),
    zone: v.optional(v.picklist(['whole', 'left', 'right'])),
    minimized: v.boolean(),
    workspaces: v.pipe(v.array(workspace), v.nonEmpty()),
    level: integer(-1e9, 1e9),
    pinned: v.boolean(),
    sized: v.optional(v.boolean()),
    asked: v.optional(v.object(size)),
    game: v.optional(v.object(size)),
  }),
  v.check(({ id, app, slot }) => id === windowId(app, slot)),
);

export const layoutSchema: Schema<Layout> = v.object({
  windows: v.pipe(
    v.array(window),
    v.maxLength(MAX_WINDOWS),
    v.check((windows) => new Set(windows.map(({ id }) => id)).size === windows.length),
  ),
  workspace,
  panelMinimized: v.boolean(),
});

/** Applies to the `stored` layout only what has changed from `before` to `now`, so another tab's work stays. */
export function merged(before: Layout, now: Layout, stored: Layout): Layout {
  const newest = <Value>(read: (layout: Layout) => Value): Value =>
    same(read(before), read(now)) ? read(stored) : read(now);
  const ids = new Set([...now.windows, ...stored.windows].map(({ id }) => id));
  return {
    windows: [...ids]
      .map((id) => newest((layout) => findWindow(layout, id)))
      .filter((entry): entry is AppWindow => entry !== undefined)
      .slice(0, MAX_WINDOWS),
    workspace: newest((layout) => layout.workspace),
    panelMinimized: newest((layout) => layout.panelMinimized),
  };
}
