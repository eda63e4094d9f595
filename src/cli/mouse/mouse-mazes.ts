import { tellsOfChosenEnds } from '../../formats/common/place-ends.ts';
import type { Reading } from '../../formats/common/reading.ts';
import { readMmsMap } from '../../formats/micromouse/mms-map.ts';
import { readFile } from '../../formats/read-file.ts';
import { decodeText } from '../../formats/text/lines.ts';
import { courseOf } from '../../mouse/course.ts';
import { decodePicture } from '../common/input.ts';
import { openMazes } from '../common/maze-files.ts';

export const openMouseMazes = (paths: readonly string[]): ReturnType<typeof openMazes> =>
  openMazes(paths, 'a mouse', async (bytes) => {
    const reading = await readCourse(bytes);
    // The contest's rules place a mouse's ends, whichever ones the reader chose.
    return { ...reading, notices: reading.notices.filter((notice) => !tellsOfChosenEnds(notice)) };
  });

/** What is not a maze for mice by our own reading may still be one as mms reads it. */
async function readCourse(bytes: Uint8Array): Promise<Reading> {
  try {
    const reading = await readFile(bytes, {}, decodePicture);
    courseOf(reading.maze);
    return reading;
  } catch (error) {
    const map = readMmsMap(decodeText(bytes));
    if (!map) throw error;
    return map;
  }
}
