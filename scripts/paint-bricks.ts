// Paints the sprite sheet of Bricks and writes its atlas: npx tsx scripts/paint-bricks.ts
import { writeFileSync } from 'node:fs';
import { encodePng } from './bricks-sheet/png.ts';
import { sprites } from './bricks-sheet/sprites.ts';

/** Pixels to a unit of the field. Edges are hard, and are smoothed when the game scales the sheet down. */
const SCALE = 3;
const WIDTH = 448;
const GUTTER = 4;

const folder = new URL('../src/games/bricks/view/', import.meta.url);
const rows: (string | undefined)[][] = [];
const entries: string[] = [];

let [left, top] = [0, 0];
for (const sprite of sprites) {
  const [width, height] = [sprite.width * SCALE, sprite.height * SCALE];
  if (left + width > WIDTH) [left, top] = [0, rows.length + GUTTER];
  while (rows.length < top + height) rows.push(Array<undefined>(WIDTH).fill(undefined));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      rows[top + y]![left + x] = sprite.paint((x + 0.5) / SCALE, (y + 0.5) / SCALE);
  }
  entries.push(
    `  <SubTexture name="${sprite.name}" x="${left}" y="${top}" width="${width}" height="${height}"/>`,
  );
  left += width + GUTTER;
}

writeFileSync(new URL('sheet.png', folder), encodePng(rows));
writeFileSync(
  new URL('sheet.xml', folder),
  ['<TextureAtlas imagePath="sheet.png">', ...entries, '</TextureAtlas>', ''].join('\n'),
);
