import type { Database } from '../engine/storage/Database.ts';
import { changedStyle, defaultStyle, styleSchema, type Style, type StyleChange } from './style.ts';
import { emptyLayout, type Layout } from './windows/layout.ts';
import { layoutSchema, merged } from './windows/stored.ts';

export const LAYOUT = 'desktop/layout';
export const STYLE = 'desktop/style';

/** The desktop's two documents. Only changes are written, so a stale tab undoes nothing. */
export class Archive {
  private readonly database: Database;
  /** The layout as this tab last read or wrote it. */
  private known = emptyLayout;
  private latest = emptyLayout;
  private writing: Promise<void> | undefined;

  constructor(database: Database) {
    this.database = database;
  }

  /** There is no layout on a first visit. Windows of unknown apps are left out, but stay stored. */
  async read(isKnown: (app: string) => boolean): Promise<{ layout?: Layout; style: Style }> {
    const [stored, style = defaultStyle] = await Promise.all([
      this.database.read(LAYOUT, layoutSchema),
      this.database.read(STYLE, styleSchema),
    ]);
    const layout = stored && { ...stored, windows: stored.windows.filter(({ app }) => isKnown(app)) };
    this.known = this.latest = layout ?? emptyLayout;
    return { layout, style };
  }

  changeStyle(change: StyleChange): void {
    void this.database.update(STYLE, styleSchema, (stored = defaultStyle) => changedStyle(stored, change));
  }

  /** Writes at once, since the page may be left at any moment. Changes that come meanwhile share a write. */
  keepLayout(layout: Layout): void {
    this.latest = layout;
    this.writing ??= this.writeLayout();
  }

  async flush(): Promise<void> {
    await this.writing;
  }

  private async writeLayout(): Promise<void> {
    const { known, latest } = this;
    const isStored = await this.database.update(LAYOUT, layoutSchema, (stored = known) =>
      merged(known, latest, stored),
    );
    if (isStored) this.known = latest;
    if (this.latest === latest) this.writing = undefined;
    else await this.writeLayout();
  }
}
