import {
  atScale,
  loadSprites,
  paintSprites,
  type Size,
  type Skin,
  type SpritePainting,
  type SpriteSheet,
} from '../../../engine/index.ts';
import { BALL_SIZE, BRICK, CAPSULE, FRAME, PADDLE, SHOT } from '../domain/field.ts';
import { GOLD, SILVER } from '../domain/level.ts';
import { CRACKED } from '../domain/wall.ts';
import { BRICK_RAMPS, POWER_RAMPS, STEEL } from './palette.ts';
import image from './sheet.png?no-inline';
import atlas from './sheet.xml?raw';

export const TILE = 32;

/** Every sprite that a sheet must have, and the size in the field to which it is scaled. */
const SIZES: Record<string, Size> = {
  ...Object.fromEntries(BRICK_RAMPS.map((_, digit) => [`brick-${digit}`, BRICK])),
  ...Object.fromEntries(Object.keys(POWER_RAMPS).map((power) => [`capsule-${power}`, CAPSULE])),
  silver: BRICK,
  'silver-cracked': BRICK,
  gold: BRICK,
  ball: { width: BALL_SIZE, height: BALL_SIZE },
  fireball: { width: 16, height: 16 },
  paddle: { width: PADDLE.width, height: PADDLE.height },
  'paddle-wide': { width: PADDLE.wideWidth, height: PADDLE.height },
  cannon: { width: 8, height: 12 },
  shot: SHOT,
  'frame-side': { width: FRAME, height: 2 * TILE },
  'frame-top': { width: 3 * TILE, height: FRAME },
  'frame-corner': { width: FRAME, height: FRAME },
  backdrop: { width: TILE, height: TILE },
};

const METALS: Record<string, string> = { [SILVER]: 'silver', [CRACKED]: 'silver-cracked', [GOLD]: 'gold' };

export interface Art {
  /** The sprites at one pixel to a device pixel, so that drawing them is a plain copy. */
  spritesAt(scale: number): SpriteSheet;
  debrisOf(symbol: string): readonly string[];
}

export function spriteOfBrick(symbol: string): string {
  return METALS[symbol] ?? `brick-${symbol}`;
}

export async function loadArt(skin: Skin | undefined): Promise<Art> {
  const source = await loadSprites(skin ?? { image, atlas }, Object.keys(SIZES));
  const paintings = Object.entries(SIZES).map(([name, size]): [string, SpritePainting] => [
    name,
    {
      ...size,
      frames: source.frameCount(name),
      paint(context, frame) {
        context.imageSmoothingQuality = 'high';
        source.draw(context, name, 0, 0, frame, size);
      },
    },
  ]);
  return {
    spritesAt: atScale((scale) => paintSprites(Object.fromEntries(paintings), scale)),
    // The colours of someone else's bricks are not known.
    debrisOf: (symbol) => (skin ? undefined : BRICK_RAMPS[Number(symbol)]) ?? STEEL,
  };
}
