import type { Box, Size } from '../../engine/core/index.ts';

export const WORKSPACES = [0, 1, 2, 3] as const;
export const MAX_WINDOWS = 500;

/** A part of the workspace that a window can fill. */
export type Zone = 'whole' | 'left' | 'right';

export interface AppWindow {
  id: string;
  app: string;
  /** Tells apart the windows of one app, counting from 1. */
  slot: number;
  /** Where the window is while it fills no zone. A small workspace may show it otherwise. */
  box: Box;
  zone?: Zone;
  minimized: boolean;
  workspaces: readonly number[];
  /** The highest is on top. Raising a window changes no other. */
  level: number;
  /** The user has put it here, so it no longer looks for a free place. */
  pinned: boolean;
  /** The user has chosen its size, which then holds until the game's own size changes. */
  sized?: boolean;
  /** The size that its content last asked for. */
  asked?: Size;
  /** The game's part of that, which depends on neither font nor language. */
  game?: Size;
}

export interface Layout {
  /** In the order of their opening. */
  windows: readonly AppWindow[];
  workspace: number;
  panelMinimized: boolean;
}

export const emptyLayout: Layout = { windows: [], workspace: 0, panelMinimized: false };

export function windowId(app: string, slot: number): string {
  return `${app}#${slot}`;
}

export function findWindow(layout: Layout, id: string): AppWindow | undefined {
  return layout.windows.find((window) => window.id === id);
}

export function isShown(window: AppWindow, layout: Layout): boolean {
  return !window.minimized && window.workspaces.includes(layout.workspace);
}

/** The windows in sight, from the bottom to the top. */
export function stackOf(layout: Layout): AppWindow[] {
  return layout.windows.filter((window) => isShown(window, layout)).sort((a, b) => a.level - b.level);
}

/** The window on top is the active one. */
export function activeWindow(layout: Layout): AppWindow | undefined {
  return stackOf(layout).at(-1);
}

/** The windows that show as icons in the current workspace. */
export function iconsOf(layout: Layout): AppWindow[] {
  return layout.windows.filter((window) => window.minimized && window.workspaces.includes(layout.workspace));
}

export function changeWindow(layout: Layout, id: string, change: Partial<AppWindow>): Layout {
  const windows = layout.windows.map((window) => (window.id === id ? { ...window, ...change } : window));
  return { ...layout, windows };
}
