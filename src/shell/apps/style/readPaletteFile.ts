import type { KeyOf, Message } from '../../../i18n/index.ts';
import { MAX_PALETTE_LENGTH } from '../../../theme/color/paletteFile.ts';
import { PaletteError, parsePalette } from '../../../theme/index.ts';
import type { NamedPalette } from './paletteShelf.ts';
import type { styleTexts } from './texts.ts';

type Refusal = Message<KeyOf<typeof styleTexts>>;

/** The palette in a `.dp` file, named after the file as in CDE, or why there is none. */
export async function readPaletteFile(file: File): Promise<NamedPalette | Refusal> {
  if (file.size > MAX_PALETTE_LENGTH)
    return { key: 'import.too-large', values: { limit: MAX_PALETTE_LENGTH / 1000 } };
  try {
    return { name: file.name.replace(/(?<=\S)\.\w+$/, ''), colors: parsePalette(await file.text()) };
  } catch (error) {
    if (!(error instanceof PaletteError)) return { key: 'import.unreadable' };
    return { key: `import.${error.code}`, values: { line: String(error.line) } };
  }
}
