import { inflateSync } from 'node:zlib';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { refuse } from '../../messages/message.ts';
import { MAX_PIXELS, pictureTypeOf } from './header.ts';
import type { Pixels } from './ink.ts';
import { chunksOf } from './png-chunks.ts';

export function decodeInNode(bytes: Uint8Array): Pixels {
  const type = pictureTypeOf(bytes);
  if (type !== 'png' && type !== 'jpeg') refuse('needsBrowserToDecode');
  try {
    return type === 'png'
      ? decodePng(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
      : jpeg.decode(bytes, {
          useTArray: true,
          maxResolutionInMP: MAX_PIXELS / 1e6,
          maxMemoryUsageInMB: 2048,
        });
  } catch {
    return refuse('damagedPicture');
  }
}

function decodePng(file: Buffer): Pixels {
  const chunks = [...chunksOf(file)];
  // The decoder does not bound what an interlaced file unpacks to.
  if (file[28] === 1) {
    const data = Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map((chunk) => chunk.data));
    inflateSync(data, { maxOutputLength: (8 * file.readUInt32BE(16) + 16) * (file.readUInt32BE(20) + 8) });
  }
  // It also refuses anything after the last chunk, which viewers ignore.
  const last = chunks.find(({ type }) => type === 'IEND');
  return PNG.sync.read(file.subarray(0, last && last.data.byteOffset - file.byteOffset + 4));
}
