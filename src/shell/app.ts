import { createElement, type ComponentType, type ReactNode } from 'react';
import type { Game } from '../engine/view/game.ts';
import { useLoaded } from '../engine/view/useLoaded.ts';
import type { Texts } from '../i18n/index.ts';

/** What a desktop can open in a window. */
export interface App {
  /** Names the app in `defaultOpen` and in the stored layout. */
  id: string;
  /** A plain text, or a key of your own texts, which follows the language. */
  title: string | { texts: Texts; key: string };
  /** Any component. It gets no props. */
  component: ComponentType;
  /** Shown at 48 × 48 pixels, or smaller. */
  icon?: ReactNode;
  /** The size of a new window, with its frame. A game's window takes the size of the game. */
  width?: number;
  height?: number;
  /** Opening the app again brings up its window instead of a second one. */
  single?: boolean;
}

type Loader = () => Promise<ComponentType>;

/** A component whose code loads when it is first shown. Unlike with `React.lazy`, a failure can be retried. */
export function deferred(load: Loader): ComponentType {
  function Deferred(props: object): ReactNode {
    const component = useLoaded(load);
    return component && createElement(component, props);
  }
  return Object.assign(Deferred, { load });
}

export function loaderOf(component: ComponentType): Loader | undefined {
  return (component as { load?: Loader }).load;
}

export function gameOf(component: ComponentType): Game | undefined {
  return (component as { game?: Game }).game;
}

/** The game that an app runs, if it is one. */
export async function loadGame({ component }: App): Promise<Game | undefined> {
  return gameOf((await loaderOf(component)?.()) ?? component);
}
