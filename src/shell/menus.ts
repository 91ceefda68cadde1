import { literalLabel, type KeyOf, type Translate } from '../i18n/index.ts';
import type { MenuEntry, MenuItem } from '../theme/index.ts';
import type { App } from './app.ts';
import type { Desk } from './Desk.ts';
import { SHORTCUTS } from './shortcuts.ts';
import type { shellTexts } from './texts.ts';
import { stackOf, WORKSPACES, type AppWindow, type Zone } from './windows/layout.ts';
import { cascade, lower, occupy, show, shuffle, tile, togglePanel, visit } from './windows/manager.ts';

type Key = KeyOf<typeof shellTexts>;

/** What things are called in the language in use. */
export interface Wording {
  t: Translate<Key>;
  appTitle: (app: App) => string;
  windowTitle: (window: AppWindow) => string;
  workspaceNames: readonly string[];
}

function itemMaker(t: Translate<Key>): (key: Key, onSelect: () => void, applies?: boolean) => MenuItem {
  return (key, onSelect, applies = true) => ({ label: t(key), onSelect, disabled: !applies });
}

export function windowMenu(desk: Desk, window: AppWindow, t: Translate<Key>): MenuEntry[] {
  const { id, minimized, zone, workspaces } = window;
  const item = itemMaker(t);
  const fill = (key: Key, wanted: Zone): MenuItem =>
    item(
      key,
      () => desk.command((layout) => show(layout, id, { zone: wanted })),
      minimized || zone !== wanted,
    );
  const restore = (): void =>
    desk.command((layout) => show(layout, id, minimized ? {} : { zone: undefined }));
  const occupyOnly = (chosen: readonly number[]): void =>
    desk.command((layout) => occupy(layout, id, chosen));
  const others = workspaces.filter((workspace) => workspace !== desk.state.layout.workspace);
  return [
    item('window.restore', restore, minimized || zone !== undefined),
    item('window.move', () => desk.beginAdjustment({ kind: 'move', before: window }), !minimized),
    item('window.size', () => desk.beginAdjustment({ kind: 'size', before: window }), !minimized),
    item('window.minimize', () => desk.changeWindow(id, { minimized: true }), !minimized),
    fill('window.maximize', 'whole'),
    item('window.lower', () => desk.command((layout) => lower(layout, id)), !minimized),
    'separator',
    fill('window.left', 'left'),
    fill('window.right', 'right'),
    'separator',
    item('window.occupy', () => desk.showDialog({ kind: 'occupy', window })),
    item('window.occupyAll', () => occupyOnly(WORKSPACES), workspaces.length < WORKSPACES.length),
    item('window.unoccupy', () => occupyOnly(others), others.length > 0),
    'separator',
    item('window.close', () => desk.close(id)),
  ];
}

/** Holds all that the smallest front panel has no room for. */
export function panelMenu(desk: Desk, { t, workspaceNames }: Wording): MenuEntry[] {
  const { layout } = desk.state;
  const item = itemMaker(t);
  const shown = stackOf(layout).length;
  return [
    {
      ...item('menu.shuffleUp', () => desk.command((now) => shuffle(now, 'up')), shown > 1),
      shortcut: SHORTCUTS.nextWindow,
    },
    {
      ...item('menu.shuffleDown', () => desk.command((now) => shuffle(now, 'down')), shown > 1),
      shortcut: SHORTCUTS.previousWindow,
    },
    item('menu.tile', () => desk.command(tile), shown > 0),
    item('menu.cascade', () => desk.command(cascade), shown > 0),
    'separator',
    {
      label: t('menu.goTo'),
      entries: workspaceNames.map((name, workspace) => ({
        label: `&${workspace + 1} ${literalLabel(name)}`,
        radio: true,
        checked: workspace === layout.workspace,
        onSelect: () => desk.command((now) => visit(now, workspace)),
      })),
    },
    item('menu.rename', () => desk.showDialog({ kind: 'rename', workspace: layout.workspace })),
    item(layout.panelMinimized ? 'menu.restorePanel' : 'menu.minimizePanel', () => desk.command(togglePanel)),
    'separator',
    item('menu.lock', () => desk.setLocked(true)),
    item('menu.exit', () => desk.showDialog({ kind: 'exit' })),
  ];
}

export function rootMenu(desk: Desk, wording: Wording): MenuEntry[] {
  const { t, appTitle, windowTitle } = wording;
  const { windows } = desk.state.layout;
  return [
    {
      label: t('menu.apps'),
      entries: desk.allApps.map((app) => ({
        label: literalLabel(appTitle(app)),
        onSelect: () => desk.open(app.id),
      })),
    },
    {
      label: t('menu.windows'),
      disabled: windows.length === 0,
      entries: windows.map((window) => ({
        label: literalLabel(windowTitle(window)),
        onSelect: () => desk.command((layout) => show(layout, window.id)),
      })),
    },
    'separator',
    ...panelMenu(desk, wording),
  ];
}
