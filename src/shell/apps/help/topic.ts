import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Desk } from '../../Desk.ts';

const topics = new WeakMap<Desk, StoreApi<{ app?: string }>>();

/** The app whose page a desktop's Help Viewer shows. It lives outside the viewer, so that other apps can turn the page. */
export function helpTopicOf(desk: Desk): StoreApi<{ app?: string }> {
  if (!topics.has(desk))
    topics.set(
      desk,
      createStore(() => ({})),
    );
  return topics.get(desk)!;
}

export function showHelp(desk: Desk, app: string): void {
  helpTopicOf(desk).setState({ app });
  desk.open('help-viewer');
}
