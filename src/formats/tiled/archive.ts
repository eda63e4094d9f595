import { Unzip, UnzipInflate } from 'fflate';
import { refuse } from '../../messages/message.ts';
import { inflateAtMost } from '../common/inflate.ts';
import { MAX_FILE_BYTES, refuseAsTooLarge } from '../common/reading.ts';

export const isZip = (bytes: Uint8Array): boolean =>
  bytes.length > 30 && String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';

/** The first Tiled map in a zip, such as the page exports. macOS adds files whose names begin with a dot. */
export function mapInZip(zip: Uint8Array): Uint8Array {
  let isFound = false;
  let map: Uint8Array | undefined;
  try {
    map = inflateAtMost(zip, MAX_FILE_BYTES, (onData) => {
      const reader = new Unzip((file) => {
        if (isFound || !/(?:^|\/)[^./][^/]*\.tm[jx]$/i.test(file.name)) return;
        isFound = true;
        file.ondata = (error, chunk) => (error ? refuse('damagedArchive') : onData(chunk));
        file.start();
      });
      reader.register(UnzipInflate);
      return reader;
    });
  } catch {
    refuse('damagedArchive');
  }
  return isFound ? (map ?? refuseAsTooLarge()) : refuse('noMapInArchive');
}
