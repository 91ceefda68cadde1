import { blendOf, importBackup } from '../../../engine/storage/backup.ts';
import { LAYOUT, STYLE } from '../../Archive.ts';
import type { Desk } from '../../Desk.ts';
import { styleSchema, type Style } from '../../style.ts';
import { activeWindow, findWindow, MAX_WINDOWS, type Layout } from '../../windows/layout.ts';
import { show } from '../../windows/manager.ts';
import { layoutSchema } from '../../windows/stored.ts';
import { mergedPalettes } from '../style/paletteShelf.ts';

/** Imports a backup and keeps the own palettes and open windows, the active one in front. Counts what changed. */
export function importInto(desk: Desk, file: Blob): Promise<number> {
  const active = activeWindow(desk.state.layout)?.id ?? '';

  function blendLayouts(current: Layout, incoming: Layout): Layout {
    const onlyHere = current.windows.filter(({ id }) => !findWindow(incoming, id));
    return show({ ...incoming, windows: [...incoming.windows, ...onlyHere].slice(-MAX_WINDOWS) }, active);
  }

  const blends = new Map([
    [LAYOUT, blendOf(layoutSchema, blendLayouts)],
    [STYLE, blendOf(styleSchema, blendStyles)],
  ]);
  return desk.importing(() => importBackup(desk.database, file, blends));
}

function blendStyles(current: Style, incoming: Style): Style {
  return { ...incoming, customPalettes: mergedPalettes([], incoming.customPalettes, current.customPalettes) };
}
