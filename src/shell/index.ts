export { deferred, type App } from './app.ts';
export { useAppWindow, type AppWindowHandle } from './context.ts';
export { Desktop, type DesktopProps } from './view/Desktop.tsx';
