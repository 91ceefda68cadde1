import { createStore, type StoreApi } from 'zustand/vanilla';
import { same, type Size } from '../engine/core/index.ts';
import type { Database } from '../engine/storage/Database.ts';
import type { App } from './app.ts';
import { Archive } from './Archive.ts';
import { changedStyle, defaultStyle, MAX_NAME_LENGTH, type Style, type StyleChange } from './style.ts';
import { changeWindow, emptyLayout, type AppWindow, type Layout } from './windows/layout.ts';
import { close, launch, open } from './windows/manager.ts';

export type DeskDialog =
  { kind: 'occupy'; window: AppWindow } | { kind: 'rename'; workspace: number } | { kind: 'exit' };

/** A window that the arrow keys are moving or sizing, as it was before. */
export interface Adjustment {
  kind: 'move' | 'size';
  before: AppWindow;
}

export interface DeskState {
  /** Whether the stored layout and style have been read. */
  ready: boolean;
  /** The host's apps. */
  apps: readonly App[];
  /** The desktop's own apps. */
  tools: readonly App[];
  layout: Layout;
  /** The room for windows. */
  area: Size;
  style: Style;
  /** Shown instead of the style, and never stored. */
  preview: Partial<Style>;
  /** The titles that apps have given their windows, by window. */
  titles: Readonly<Record<string, string | undefined>>;
  /** How many apps are being loaded. */
  loading: number;
  locked: boolean;
  importing: boolean;
  /** Counts the imports, after each of which the games read their saves again. */
  imports: number;
  /** Counts the times that the active window was to get the keyboard. */
  handovers: number;
  dialog?: DeskDialog;
  adjustment?: Adjustment;
}

export interface Opening {
  /** The apps that open when nothing is stored. */
  firstVisit: readonly string[];
  /** The apps that open in any case. */
  always: readonly string[];
}

export type Arrangement = (layout: Layout, area: Size) => Layout;

/** One desktop's state and all that can be done to it. It needs no screen. */
export class Desk {
  readonly store: StoreApi<DeskState>;
  readonly database: Database;
  private readonly archive: Archive;
  /** What is shown in spite of the stored style: the host's wishes, and the user's before it is read. */
  private overrides: Partial<Style>;
  private started: Promise<void> | undefined;

  constructor(database: Database, apps: readonly App[], tools: readonly App[], wishes: Partial<Style> = {}) {
    this.overrides = wishes;
    this.database = database;
    this.archive = new Archive(database);
    this.store = createStore<DeskState>(() => ({
      ready: false,
      apps,
      tools,
      layout: emptyLayout,
      area: { width: 1280, height: 720 },
      style: changedStyle(defaultStyle, wishes),
      preview: {},
      titles: {},
      loading: 0,
      locked: false,
      importing: false,
      imports: 0,
      handovers: 0,
    }));
  }

  get state(): DeskState {
    return this.store.getState();
  }

  get allApps(): App[] {
    return [...this.state.apps, ...this.state.tools];
  }

  findApp(id: string): App | undefined {
    return this.allApps.find((app) => app.id === id);
  }

  /** Restores the desktop, once. */
  start({ firstVisit, always }: Opening): Promise<void> {
    this.started ??= this.read().then(({ layout, style }) => {
      const early = this.state.layout.windows.map((window) => window.app);
      const ids = [...(layout || always.length > 0 ? always : firstVisit), ...early];
      this.store.setState({
        ready: true,
        layout: layout ?? emptyLayout,
        style: { ...style, ...this.overrides },
      });
      this.arrange((restored) => this.withWindowsOf(ids, restored));
    });
    return this.started;
  }

  /** Changes the layout and leaves the keyboard where it is. */
  arrange(arrangement: Arrangement): void {
    const { layout: before, area, ready, importing } = this.state;
    const layout = arrangement(before, area);
    if (layout === before) return;
    this.store.setState({ layout });
    if (ready && !importing) this.archive.keepLayout(layout);
  }

  /** Changes the layout for the user, and hands the keyboard to the window that is active then. */
  command(arrangement: Arrangement): void {
    this.arrange(arrangement);
    this.handOver();
  }

  /** An unknown id is ignored. */
  open(id: string): void {
    const app = this.findApp(id);
    if (app) this.command((layout, area) => launch(layout, app, area));
  }

  close(id: string): void {
    this.command((layout) => close(layout, id));
    this.setTitle(id, undefined);
  }

  closeAll(): void {
    this.command((layout) => ({ ...layout, windows: [] }));
    this.store.setState({ titles: {} });
  }

  changeWindow(id: string, change: Partial<AppWindow>): void {
    this.command((layout) => changeWindow(layout, id, change));
  }

  setTitle(id: string, title: string | undefined): void {
    const { titles } = this.state;
    if (titles[id] !== title) this.store.setState({ titles: { ...titles, [id]: title } });
  }

  setApps(apps: readonly App[]): void {
    const ids = new Set([...apps, ...this.state.tools].map((app) => app.id));
    for (const { id, app } of this.state.layout.windows) if (!ids.has(app)) this.close(id);
    this.store.setState({ apps });
  }

  setArea(area: Size): void {
    // A desktop that is not displayed keeps the size it had.
    if (area.width > 0 && area.height > 0 && !same(area, this.state.area)) this.store.setState({ area });
  }

  /** Lights the busy lamp until the returned function is called. */
  beginLoading(): () => void {
    const count = (step: number): void => this.store.setState({ loading: this.state.loading + step });
    count(1);
    return () => count(-1);
  }

  setLocked(locked: boolean): void {
    this.store.setState({ locked });
    this.handOver();
  }

  showDialog(dialog?: DeskDialog): void {
    this.store.setState({ dialog });
  }

  beginAdjustment(adjustment: Adjustment): void {
    this.store.setState({ adjustment });
    // As in a drag, a window leaves its zone with its own size.
    if (adjustment.kind === 'move')
      this.arrange((layout) => changeWindow(layout, adjustment.before.id, { zone: undefined }));
  }

  endAdjustment(how: 'keep' | 'cancel'): void {
    const before = this.state.adjustment?.before;
    this.store.setState({ adjustment: undefined });
    if (before)
      this.changeWindow(before.id, how === 'cancel' ? { zone: undefined, sized: undefined, ...before } : {});
  }

  changeStyle(change: StyleChange): void {
    const part = typeof change === 'function' ? change(this.state.style) : change;
    this.override(part);
    if (this.state.ready) for (const key in part) delete this.overrides[key as keyof Style];
    this.archive.changeStyle(change);
  }

  /** An empty name brings back the workspace's number. */
  renameWorkspace(workspace: number, name: string): void {
    const shortened = name.trim().slice(0, MAX_NAME_LENGTH);
    this.changeStyle((style) => ({ workspaceNames: style.workspaceNames.with(workspace, shortened) }));
  }

  /** Shows a part of a style until the user chooses otherwise, and stores nothing. */
  override(part: Partial<Style>): void {
    this.overrides = { ...this.overrides, ...part };
    this.store.setState({ style: changedStyle(this.state.style, part) });
  }

  /** Without an argument it ends the preview. */
  preview(preview: Partial<Style> = {}): void {
    this.store.setState({ preview });
  }

  /** Resolves when the layout is stored. */
  flush(): Promise<void> {
    return this.archive.flush();
  }

  /** Holds all writing while `work` fills the database, then shows what it holds. */
  async importing<Result>(work: () => Promise<Result>): Promise<Result> {
    this.store.setState({ importing: true });
    try {
      // The games, out of sight now, save themselves when they are next rendered.
      await Promise.all([this.flush(), new Promise((resolve) => setTimeout(resolve))]);
      const result = await work();
      const { layout = this.state.layout, style } = await this.read();
      this.store.setState({
        layout,
        style: { ...style, ...this.overrides },
        imports: this.state.imports + 1,
      });
      return result;
    } finally {
      this.store.setState({ importing: false });
      this.archive.keepLayout(this.state.layout);
    }
  }

  private handOver(): void {
    this.store.setState({ handovers: this.state.handovers + 1 });
  }

  private read(): ReturnType<Archive['read']> {
    return this.archive.read((id) => this.findApp(id) !== undefined);
  }

  /** An app that is named twice gets two windows. */
  private withWindowsOf(ids: readonly string[], layout: Layout): Layout {
    return ids.reduce((result, id, index) => {
      const app = this.findApp(id);
      const slot = ids.slice(0, index + 1).filter((other) => other === id).length;
      return app ? open(result, app, app.single ? 1 : slot, this.state.area) : result;
    }, layout);
  }
}
