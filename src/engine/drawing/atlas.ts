import type { Box } from '../core/index.ts';
import { SpriteError, SpriteSheet } from './sprites.ts';

const MAX_ATLAS_LENGTH = 1_000_000;

export interface Skin {
  /** The text of an XML atlas: a `<TextureAtlas imagePath>` with `<SubTexture name x y width height>`. */
  atlas: string;
  /** The sheet's URL; by default the atlas's `imagePath`. */
  image?: string;
}

interface Atlas {
  imagePath: string;
  frames: Map<string, Box[]>;
}

/** An ending such as `.png` in a name is ignored, and `spark_0`, `spark_1`, … are also the frames of `spark`. */
export function parseAtlas(text: string): Atlas {
  if (text.length > MAX_ATLAS_LENGTH) throw new SpriteError('The atlas is larger than 1 MB.');
  const xml = new DOMParser().parseFromString(text.trim(), 'application/xml');
  if (xml.querySelector('parsererror')) throw new SpriteError('The atlas is not well-formed XML.');
  const root = xml.documentElement;
  if (root.tagName !== 'TextureAtlas') throw new SpriteError('The atlas has no <TextureAtlas>.');

  const frames = new Map<string, Box[]>();
  const animations = new Map<string, { place: number; box: Box }[]>();
  for (const element of root.querySelectorAll('SubTexture')) {
    const name = element.getAttribute('name')?.replace(/\.(png|gif|jpe?g|webp|svg)$/i, '');
    if (!name) throw new SpriteError('A <SubTexture> has no name.');
    if (frames.has(name)) throw new SpriteError(`The atlas has "${name}" twice.`);
    const box = boxOf(element, name);
    frames.set(name, [box]);
    const [, stem, place] = /^(.+)_(\d+)$/.exec(name) ?? [];
    if (!stem) continue;
    if (!animations.has(stem)) animations.set(stem, []);
    animations.get(stem)!.push({ place: Number(place), box });
  }
  for (const [stem, parts] of animations) {
    if (!frames.has(stem))
      frames.set(
        stem,
        parts.sort((a, b) => a.place - b.place).map(({ box }) => box),
      );
  }
  return { imagePath: root.getAttribute('imagePath') ?? '', frames };
}

/** Rejects with a `SpriteError` that names the image or the sprites that are missing. */
export async function loadSprites<Name extends string>(
  skin: Skin,
  names: readonly Name[],
): Promise<SpriteSheet<Name>> {
  const { imagePath, frames } = parseAtlas(skin.atlas);
  const loaded = await loadImage(skin.image ?? imagePath);
  const image = (): CanvasImageSource => loaded;
  const sheet = new SpriteSheet<Name>(
    new Map([...frames].map(([name, boxes]) => [name, boxes.map((box) => ({ ...box, image }))])),
  );
  sheet.require(names);
  return sheet;
}

const images = new Map<string, Promise<HTMLImageElement>>();

function loadImage(src: string): Promise<HTMLImageElement> {
  const loading =
    images.get(src) ??
    new Promise<HTMLImageElement>((resolve, reject) => {
      const image = new Image();
      image.onload = () => resolve(image);
      image.onerror = () => {
        images.delete(src);
        reject(new SpriteError(`The image "${src}" could not be loaded.`));
      };
      image.src = src;
    });
  images.set(src, loading);
  return loading;
}

function boxOf(element: Element, name: string): Box {
  const read = (attribute: string, least: number): number => {
    const value = Number(element.getAttribute(attribute)?.trim() || NaN);
    if (!Number.isFinite(value) || value < least)
      throw new SpriteError(`"${name}" has no valid ${attribute}.`);
    return value;
  };
  return { x: read('x', 0), y: read('y', 0), width: read('width', 1), height: read('height', 1) };
}
