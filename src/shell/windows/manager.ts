import { same, type Box, type Size } from '../../engine/core/index.ts';
import { naturalSize, suitableSize, type Contents } from './fitting.ts';
import { grantedSize, shownBox, whollyInside } from './geometry.ts';
import {
  activeWindow,
  changeWindow,
  findWindow,
  MAX_WINDOWS,
  stackOf,
  windowId,
  type AppWindow,
  type Layout,
} from './layout.ts';
import { cascaded, freePlace, tiles } from './placement.ts';

/** What the window manager knows of an app. */
interface Tenant extends Partial<Size> {
  id: string;
  single?: boolean;
}

const USUAL_SIZE: Size = { width: 480, height: 360 };

/** On a phone there is room for one window at a time. */
function isCramped(area: Size): boolean {
  return area.width < 520 || area.height < 320;
}

/** Opens another window of an app, or shows the one it has where a second would be in the way. */
export function launch(layout: Layout, app: Tenant, area: Size): Layout {
  const slots = layout.windows.filter((window) => window.app === app.id).map((window) => window.slot);
  if (slots[0] && (app.single || isCramped(area))) return open(layout, app, slots[0], area);
  let slot = 1;
  while (slots.includes(slot)) slot++;
  return open(layout, app, slot, area);
}

/** Shows the window in that slot, and opens it first if there is none. */
export function open(layout: Layout, app: Tenant, slot: number, area: Size): Layout {
  const id = windowId(app.id, slot);
  if (findWindow(layout, id)) return show(layout, id);
  if (layout.windows.length >= MAX_WINDOWS) return layout;
  const size = { width: app.width ?? USUAL_SIZE.width, height: app.height ?? USUAL_SIZE.height };
  const window: AppWindow = {
    id,
    app: app.id,
    slot,
    box: placeAmong(layout, id, size, area),
    zone: isCramped(area) ? 'whole' : undefined,
    minimized: false,
    workspaces: [layout.workspace],
    level: topLevel(layout) + 1,
    pinned: false,
  };
  return { ...layout, windows: [...layout.windows, window] };
}

export function close(layout: Layout, id: string): Layout {
  return { ...layout, windows: layout.windows.filter((window) => window.id !== id) };
}

export function raise(layout: Layout, id: string): Layout {
  return activeWindow(layout)?.id === id ? layout : changeWindow(layout, id, { level: topLevel(layout) + 1 });
}

export function lower(layout: Layout, id: string): Layout {
  return changeWindow(layout, id, { level: Math.min(...layout.windows.map(({ level }) => level)) - 1 });
}

/** Brings the bottom window to the top, or sends the top one to the bottom. Repeating it visits them all. */
export function shuffle(layout: Layout, direction: 'up' | 'down'): Layout {
  const window = stackOf(layout).at(direction === 'up' ? 0 : -1);
  return window ? (direction === 'up' ? raise : lower)(layout, window.id) : layout;
}

/** Makes a window the active one, wherever it is. */
export function show(layout: Layout, id: string, change: Partial<AppWindow> = {}): Layout {
  const workspaces = findWindow(layout, id)?.workspaces;
  if (!workspaces) return layout;
  const workspace = workspaces.includes(layout.workspace) ? layout.workspace : workspaces[0]!;
  return raise(changeWindow({ ...layout, workspace }, id, { ...change, minimized: false }), id);
}

export function visit(layout: Layout, workspace: number): Layout {
  return { ...layout, workspace };
}

export function togglePanel(layout: Layout): Layout {
  return { ...layout, panelMinimized: !layout.panelMinimized };
}

/** A window is always in one workspace at least. */
export function occupy(layout: Layout, id: string, workspaces: readonly number[]): Layout {
  return workspaces.length > 0 ? changeWindow(layout, id, { workspaces }) : layout;
}

/** Puts a window where the user wants it. */
export function put(layout: Layout, id: string, box: Box): Layout {
  const before = findWindow(layout, id);
  const sized = before?.sized || box.width !== before?.box.width || box.height !== before.box.height;
  return changeWindow(layout, id, { box, zone: undefined, pinned: true, sized });
}

/**
 * Gives a game's window the size that suits it. The same contents as last time change nothing, so a restored
 * window stays as it was. A size that the user chose outlasts another font or language too.
 */
export function fit(layout: Layout, id: string, contents: Contents, area: Size): Layout {
  const window = findWindow(layout, id);
  const asked = naturalSize(contents);
  if (!window || same(window.asked, asked)) return layout;
  if (window.sized && same(window.game, contents.game)) return layout;
  const size = suitableSize(contents, area);
  const box =
    window.asked || window.pinned
      ? whollyInside({ ...window.box, ...size }, area)
      : placeAmong(layout, id, size, area);
  return changeWindow(layout, id, { box, asked, game: contents.game, sized: false });
}

export function tile(layout: Layout, area: Size): Layout {
  return putStack(layout, tiles(stackOf(layout).length, area));
}

export function cascade(layout: Layout, area: Size): Layout {
  const sizes = stackOf(layout).map((window) => window.box);
  return putStack(layout, cascaded(sizes, area));
}

function putStack(layout: Layout, boxes: readonly Box[]): Layout {
  return stackOf(layout).reduce((result, window, index) => put(result, window.id, boxes[index]!), layout);
}

function placeAmong(layout: Layout, id: string, size: Size, area: Size): Box {
  const others = stackOf(layout).filter((window) => window.id !== id);
  const boxes = others.map((window) => shownBox(window, area));
  return freePlace(grantedSize(size, area), boxes, area);
}

function topLevel(layout: Layout): number {
  return Math.max(0, ...layout.windows.map(({ level }) => level));
}
