import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const BITS = 8;
const WITH_PALETTE = 3;
const UNFILTERED = 0;

/** Encodes rows of `#rrggbb` colours, of which there may be 255; a missing one is transparent. */
export function encodePng(rows: readonly (readonly (string | undefined)[])[]): Buffer {
  const palette = [...new Set([undefined, ...rows.flat()])];
  if (palette.length > 2 ** BITS) throw new Error(`Too many colours: ${palette.length}`);
  const lines = rows.flatMap((row) => [UNFILTERED, ...row.map((color) => palette.indexOf(color))]);
  const size = Buffer.concat([uint32(rows[0]!.length), uint32(rows.length)]);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([size, Buffer.from([BITS, WITH_PALETTE, 0, 0, 0])])),
    chunk('PLTE', Buffer.from(palette.map((color = '#000000') => color.slice(1)).join(''), 'hex')),
    chunk('tRNS', Buffer.from([0])),
    chunk('IDAT', deflateSync(Buffer.from(lines), { level: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
