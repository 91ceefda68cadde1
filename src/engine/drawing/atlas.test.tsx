import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { loadSprites, parseAtlas } from './atlas.ts';
import { Particles } from './Particles.ts';
import { SpriteError } from './sprites.ts';

const part = (name, x) => `<SubTexture name="${name}" x="${x}" y="0" width="8" height="4"/>`;
const atlasOf = (image, ...parts) =>
  `\uFEFF\n<?xml version="1.0"?>\r\n<TextureAtlas imagePath="${image}">${parts.join('')}</TextureAtlas>`;

function stubImages() {
  const requested = [];
  vi.stubGlobal(
    'Image',
    class {
      set src(url) {
        requested.push(url);
        queueMicrotask(() => (url === 'missing.png' ? this.onerror() : this.onload()));
      }
    },
  );
  return requested;
}
afterEach(() => vi.unstubAllGlobals());

test('an image is loaded once, and numbered parts are the frames of an animation', async () => {
  const requested = stubImages();
  const atlas = atlasOf('sheet.png', part('spark_10', 16), part('spark_2.png', 8), part('ball', 0));
  const [sheet] = await Promise.all([loadSprites({ atlas }, ['ball', 'spark']), loadSprites({ atlas }, [])]);
  const sources = [];
  for (const frame of [0, 1, 2])
    sheet.draw({ drawImage: (_image, x) => sources.push(x) }, 'spark', 0, 0, frame);
  expect([requested, sources]).toEqual([['sheet.png'], [8, 16, 8]]);
});

test('a missing image, name or number is named', async () => {
  stubImages();
  await expect(loadSprites({ atlas: atlasOf('missing.png') }, [])).rejects.toThrow(
    '"missing.png" could not be loaded',
  );
  await expect(loadSprites({ atlas: atlasOf('sheet.png') }, ['ball'])).rejects.toThrow('has no "ball"');
  expect(() => parseAtlas(atlasOf('sheet.png', part('ball', 'left')))).toThrow('"ball" has no valid x');
  expect(() => parseAtlas(' '.repeat(1_000_001))).toThrow('larger than 1 MB');
});

test('a damaged atlas gives frames or a SpriteError', () => {
  const good = atlasOf('sheet.png', part('a_1', 0), part('b', 8));
  fc.assert(
    fc.property(fc.nat(good.length), fc.nat(6), fc.string({ maxLength: 3 }), (at, cut, noise) => {
      let result;
      try {
        result = parseAtlas(good.slice(0, at) + noise + good.slice(at + cut)).frames;
      } catch (error) {
        result = error;
      }
      expect(result instanceof Map || result instanceof SpriteError).toBe(true);
    }),
    { numRuns: 300 },
  );
});

test.each([
  [false, true],
  [true, false],
])('with reduced motion %s, particles move: %s', (calm, moves) => {
  const particles = new Particles();
  const places = [];
  particles.burst({ x: 0, y: 0, count: 1, colors: ['#fff'], speed: 100, life: 1000, size: 0 });
  const context = { fillRect: (x, y) => places.push(Math.hypot(x, y)) };
  for (const elapsed of [100, 1000]) particles.draw(context, { elapsed, calm });
  expect(places.map((distance) => distance > 0)).toEqual([moves]);
});
