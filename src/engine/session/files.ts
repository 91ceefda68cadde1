import type { FileReading } from '../definition.ts';
import type { Effect } from '../presenter.ts';

/** Whatever is wrong with the file, the answer is a message, and the running game stays as it is. */
export async function readFile(reading: FileReading, file: File): Promise<Effect[]> {
  const refuse = (key: string): Effect[] => [
    {
      type: 'message',
      kind: 'error',
      text: { key, values: { name: file.name, limit: reading.maxBytes / 1e6 } },
    },
  ];
  if (file.size > reading.maxBytes) return refuse('file.tooLarge');
  try {
    return await reading.read({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  } catch {
    return refuse('file.unreadable');
  }
}
