/**
 * Eight `#rrggbb` backgrounds, in CDE's order: active frame, inactive frame, first workspace, text fields,
 * main windows, menus and dialogs, fourth workspace, front panel.
 */
export type Palette = readonly string[];

export const PALETTE_SIZE = 8;

export const palettes = {
  default: ['#eda870', '#999999', '#8998aa', '#686f82', '#c6b2a8', '#4992a7', '#b7878d', '#93abbf'],
  terracotta: ['#e2834f', '#b39c8a', '#a8735a', '#f3e6d2', '#dcc3a5', '#7fb0a8', '#9a9a6c', '#c9ac90'],
  honey: ['#f2b632', '#b5a888', '#a8843f', '#fbf3da', '#e6d7ae', '#aab47e', '#bd7c5c', '#d6c193'],
  lagoon: ['#f29a76', '#86a5a3', '#377880', '#eef5ef', '#d6d2bc', '#6db3ab', '#6b97ba', '#8bb8b8'],
  moss: ['#e0bc5c', '#97a08b', '#587552', '#eef0dc', '#c0c7a8', '#bba27a', '#7f9ca0', '#a4b395'],
  heather: ['#9e3f6b', '#a5a3b5', '#70688f', '#f5efe6', '#cdc5d1', '#98b2a4', '#b88fa2', '#aeb0c6'],
  glacier: ['#3f6fb5', '#a9b6c4', '#6f93b8', '#f4f8fc', '#cbd8e4', '#a3c0dc', '#8fb3b0', '#b4c6d8'],
  pewter: ['#55595f', '#a8a8a8', '#7c8084', '#ececec', '#c4c4c4', '#b0b2b4', '#94908c', '#b8b8b8'],
  graphite: ['#d98e48', '#4a4d52', '#2b3037', '#1d1f23', '#3d4046', '#3c5263', '#46383c', '#41464e'],
  midnight: ['#6fa8dc', '#39415c', '#1f2740', '#141a2b', '#323a55', '#2f4a6e', '#3f2f52', '#333f5e'],
  ember: ['#e0703c', '#54423b', '#33231f', '#1f1614', '#4a3833', '#66382c', '#423c26', '#523c35'],
  daylight: ['#0033a0', '#d0d0d0', '#b8c8dc', '#ffffff', '#ffffff', '#e6e6e6', '#dcd0b8', '#e6e6e6'],
  blackout: ['#ffe000', '#303030', '#001428', '#000000', '#000000', '#141414', '#280014', '#141414'],
} as const satisfies Record<string, Palette>;

export type PaletteName = keyof typeof palettes;

/** A built-in palette's name, or eight colours. */
export type Theme = PaletteName | Palette;

export function isPaletteName(name: string): name is PaletteName {
  return Object.hasOwn(palettes, name);
}

/** An unknown name gives the default palette. */
export function paletteOf(theme: Theme): Palette {
  if (typeof theme === 'string') return isPaletteName(theme) ? palettes[theme] : palettes.default;
  if (theme.length !== PALETTE_SIZE) throw new RangeError(`A palette has 8 colours, not ${theme.length}.`);
  return theme;
}
