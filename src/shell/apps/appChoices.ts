import type { ReactNode } from 'react';
import type { Choice } from '../../theme/index.ts';
import { gameOf, loaderOf, type App } from '../app.ts';
import { useAppTitle, useDeskState } from '../context.ts';
import { defaultIcon } from '../icons/index.ts';

export interface AppChoice extends Choice<string> {
  icon: ReactNode;
}

/** Apps as the rows of a list. */
export function useAppChoices(apps: readonly App[]): AppChoice[] {
  const titleOf = useAppTitle();
  return apps.map((app) => ({ value: app.id, label: titleOf(app), icon: app.icon ?? defaultIcon }));
}

/** The apps that are games, or may turn out to be once they are loaded. */
export function useGameApps(): App[] {
  return useDeskState(({ apps }) => apps.filter(({ component }) => gameOf(component) ?? loaderOf(component)));
}
