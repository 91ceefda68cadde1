import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useTranslate, useTranslator } from '../i18n/index.ts';
import type { App } from './app.ts';
import type { Desk, DeskState } from './Desk.ts';
import type { Wording } from './menus.ts';
import { shellTexts } from './texts.ts';
import { WORKSPACES, type AppWindow } from './windows/layout.ts';

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('cde-games: this needs a <Desktop> above it.');
  return desk;
}

export function useDeskState<Slice>(select: (state: DeskState) => Slice): Slice {
  return useStore(useDesk().store, useShallow(select));
}

export function useAppTitle(): (app: App) => string {
  const translator = useTranslator();
  return ({ title }) => (typeof title === 'string' ? title : translator.bind([title.texts])(title.key));
}

function useWindowTitle(): (window: AppWindow) => string {
  const desk = useDesk();
  const { titles } = useDeskState(({ titles, apps }) => ({ titles, apps }));
  const titleOf = useAppTitle();
  return ({ id, app, slot }) => titles[id] || titleOf(desk.findApp(app)!) + (slot > 1 ? ` (${slot})` : '');
}

export function useWorkspaceNames(): string[] {
  const t = useTranslate(shellTexts);
  const names = useDeskState((state) => state.style.workspaceNames);
  return WORKSPACES.map((workspace) => names[workspace] || t(`workspace.${workspace}`));
}

export function useWording(): Wording {
  return {
    t: useTranslate(shellTexts),
    appTitle: useAppTitle(),
    windowTitle: useWindowTitle(),
    workspaceNames: useWorkspaceNames(),
  };
}
