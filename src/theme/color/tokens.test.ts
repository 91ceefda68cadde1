import { expect, test } from 'vitest';
import { palettes } from './palettes.ts';
import { paletteTokens } from './tokens.ts';

test('the stylesheet holds the default palette, for markup that comes from a server', async () => {
  const lines = Object.entries(paletteTokens(palettes.default, false)).map(
    ([name, color]) => `  ${name}: ${color};\n`,
  );
  const css = `/* Written by tokens.test.ts: update it with \`vitest -u\`. */\n.cde-root {\n${lines.join('')}}\n`;
  await expect(css).toMatchFileSnapshot('./default.css');
});
