import { deferred, type App } from '../app.ts';
import { applicationManagerIcon, helpIcon, scoresIcon, styleManagerIcon } from '../icons/index.ts';
import { appTitles } from './titles.ts';

function builtIn(app: Omit<App, 'title'>): App {
  return { ...app, title: { texts: appTitles, key: app.id }, single: true };
}

/** The desktop's own apps, in the order of the front panel. */
export const builtInApps: readonly App[] = [
  builtIn({
    id: 'scores',
    icon: scoresIcon,
    width: 860,
    height: 430,
    component: deferred(async () => (await import('./scores/Scores.tsx')).Scores),
  }),
  builtIn({
    id: 'style-manager',
    icon: styleManagerIcon,
    width: 530,
    height: 186,
    component: deferred(async () => (await import('./style/StyleManager.tsx')).StyleManager),
  }),
  builtIn({
    id: 'application-manager',
    icon: applicationManagerIcon,
    width: 500,
    height: 400,
    component: deferred(async () => (await import('./manager/ApplicationManager.tsx')).ApplicationManager),
  }),
  builtIn({
    id: 'help-viewer',
    icon: helpIcon,
    width: 740,
    height: 540,
    component: deferred(async () => (await import('./help/HelpViewer.tsx')).HelpViewer),
  }),
];
