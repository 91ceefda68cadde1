import { clamp, type Size } from '../../engine/core/index.ts';

/** What a game's window has to hold. */
export interface Contents {
  /** The game's natural size. */
  game: Size;
  /** The menu bar, standing in one row. */
  menuBar: Size;
  /** What the frame adds. */
  border: Size;
  /** The font's size, as a multiple of the usual one. */
  fontScale: number;
}

/** The workspace that the games' natural sizes suit. */
const USUAL_AREA: Size = { width: 1280, height: 720 };

/** Each frame of a canvas costs by its area, so a huge screen is left to those who maximise. */
const LARGEST_ZOOM = 2;

/** This much of a game's height is a line of figures, which grows with the font alone. */
const STATUS_HEIGHT = 32;

/** The game at its natural size with its menu bar, whatever the workspace. */
export function naturalSize({ game, menuBar }: Contents): Size {
  return { width: Math.max(game.width, menuBar.width), height: game.height + menuBar.height };
}

/** The window's size. A game grows with the workspace or the font, as far as it can keep its shape. */
export function suitableSize({ game, menuBar, border, fontScale }: Contents, area: Size): Size {
  const picture = game.height - STATUS_HEIGHT;
  const bars = STATUS_HEIGHT * fontScale + menuBar.height + border.height;
  const spaciousness = Math.min(area.width / USUAL_AREA.width, area.height / USUAL_AREA.height);
  const room = Math.min((area.width - border.width) / game.width, (area.height - bars) / picture);
  const zoom = clamp(Math.min(Math.max(spaciousness, fontScale), room), 1, LARGEST_ZOOM);
  return {
    width: Math.max(game.width * zoom, menuBar.width) + border.width,
    height: picture * zoom + bars,
  };
}
