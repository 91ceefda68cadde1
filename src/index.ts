import { createElement, type ComponentType, type ReactNode } from 'react';
import * as icons from './icons/index.ts';
import { deferred, Desktop as Shell, type App, type DesktopProps } from './shell/index.ts';
import { titles } from './titles.ts';

export { deferred, useAppWindow, type App, type AppWindowHandle, type DesktopProps } from './shell/index.ts';

function game(id: string, icon: ReactNode, load: () => Promise<ComponentType>): App {
  return { id, title: { texts: titles, key: id }, icon, component: deferred(load) };
}

/** The built-in games. Each one's code loads when it is first opened. */
export const games: readonly App[] = [
  game('mines', icons.minesIcon, async () => (await import('./games/mines/index.ts')).Mines),
  game('solitaire', icons.solitaireIcon, async () => (await import('./games/solitaire/index.ts')).Solitaire),
  game('paddle', icons.paddleIcon, async () => (await import('./games/paddle/index.ts')).Paddle),
  game('bricks', icons.bricksIcon, async () => (await import('./games/bricks/index.ts')).Bricks),
  game('diver', icons.diverIcon, async () => (await import('./games/diver/index.ts')).Diver),
  game('jump', icons.jumpIcon, async () => (await import('./games/jump/index.ts')).Jump),
  game('sands', icons.sandsIcon, async () => (await import('./games/sands/index.ts')).Sands),
];

/** A desktop that fills its container and hosts the games, or any React components, as windows. */
export function Desktop({ apps = games, ...rest }: DesktopProps): ReactNode {
  return createElement(Shell, { apps, ...rest });
}
