import * as v from 'valibot';
import type { Schema } from '../engine/core/index.ts';
import { PALETTE_SIZE } from '../theme/color/palettes.ts';
import { palettes, type Palette, type PaletteName, type Theme } from '../theme/index.ts';
import { backdropNames, defaultBackdrops, type BackdropName } from './backdrops/index.ts';

/** The colour set of each workspace. */
export const WORKSPACE_SETS = [3, 5, 6, 7] as const;
export const FONT_SIZES = [11, 12, 13, 14, 16, 18, 21] as const;
export const MAX_NAME_LENGTH = 60;
export const MAX_CUSTOM_PALETTES = 500;

/** How the user wants the desktop to look and sound. */
export interface Style {
  /** By default that of the page around the desktop. */
  theme?: Theme;
  customPalettes: readonly { name: string; colors: Palette }[];
  classicText: boolean;
  /** In pixels. */
  fontSize: number;
  /** By default the browser's. */
  locale?: string;
  muted: boolean;
  /** From 0 to 1. */
  volume: number;
  backdrops: readonly BackdropName[];
  /** An empty name stands for the workspace's number in words. */
  workspaceNames: readonly string[];
}

/** A function is given the stored style too, so that it keeps what another tab has put into a list. */
export type StyleChange = Partial<Style> | ((style: Style) => Partial<Style>);

export const defaultStyle: Style = {
  customPalettes: [],
  classicText: false,
  fontSize: 14,
  muted: false,
  volume: 1,
  backdrops: defaultBackdrops,
  workspaceNames: WORKSPACE_SETS.map(() => ''),
};

const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const colors = v.pipe(v.array(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i))), v.length(PALETTE_SIZE));

export const styleSchema: Schema<Style> = v.object({
  theme: v.optional(v.union([v.picklist(Object.keys(palettes) as PaletteName[]), colors])),
  customPalettes: v.pipe(v.array(v.object({ name, colors })), v.maxLength(MAX_CUSTOM_PALETTES)),
  classicText: v.boolean(),
  fontSize: v.picklist(FONT_SIZES),
  locale: v.optional(name),
  muted: v.boolean(),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  backdrops: v.pipe(v.array(v.picklist(backdropNames)), v.length(WORKSPACE_SETS.length)),
  workspaceNames: v.pipe(v.array(name), v.length(WORKSPACE_SETS.length)),
});

export function changedStyle(style: Style, change: StyleChange): Style {
  return { ...style, ...(typeof change === 'function' ? change(style) : change) };
}
