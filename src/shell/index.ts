export { deferred, type App } from './app.ts';
export { useAppWindow, type AppWindowHandle } from './appWindow.ts';
export { Desktop, type DesktopProps } from './view/Desktop.tsx';
