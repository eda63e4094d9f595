import { stripComments } from 'jsonc-parser';
import type { Maze } from '../maze/maze.ts';
import { message, refuse } from '../messages/message.ts';
import { rowsOfCode } from './blocks/code.ts';
import { readOwnArray, withCurrentSign } from './blocks/own-array.ts';
import { readBlocks } from './blocks/read-blocks.ts';
import { checkFileSize, type Hints, type Reading } from './common/reading.ts';
import { isOwnFile, mazeOfOwnFile } from './json/own-file.ts';
import { unpackMaze } from './json/packed.ts';
import { parseIfJson } from './json/parse.ts';
import { readJsonGrid } from './json/read-grid.ts';
import { parseLoosely, refuseJson } from './json/syntax.ts';
import { readMaz, readMazListing } from './micromouse/maz.ts';
import { readNum } from './micromouse/num.ts';
import { readMovingAiMap } from './moving-ai/map.ts';
import { isScenarioList } from './moving-ai/scenarios.ts';
import { embeddedText } from './pictures/embedded.ts';
import { pictureTypeOf } from './pictures/header.ts';
import { decodeText, insideFence, type Line, linesOf, plainText, withLineFeeds } from './text/lines.ts';
import { type Rows, rowsOfLines } from './text/rows.ts';
import { isZip, mapInZip } from './tiled/archive.ts';
import { isTiledMap } from './tiled/map.ts';
import { readTiled } from './tiled/read.ts';
import { isTmx, parseTmx } from './tiled/tmx.ts';
import { readDigitRows } from './walls/digit-rows.ts';
import { readPyamaze } from './walls/pyamaze.ts';
import { readUnderscoreArt } from './walls/underscore-art.ts';
import { readWallArt } from './walls/wall-art.ts';

/** Reads any maze but a picture. The format is told from the content, never from a name. */
export function readAnyMaze(content: string | Uint8Array, hints: Hints = {}): Reading {
  checkFileSize(content.length);
  const isPicture = pictureTypeOf(content) !== undefined;
  if (isPicture) return readEmbedded(content) ?? refuse('isAPicture');
  if (typeof content === 'string') return readText(content, hints);
  return readMaz(content) ?? readText(decodeText(isZip(content) ? mapInZip(content) : content), hints);
}

/** Tries the formats in order, from those that announce themselves to the one that could be anything. */
function readText(given: string, hints: Hints): Reading {
  const raw = withLineFeeds(withCurrentSign(given.replace(/^\uFEFF+/, '')));
  if (isTmx(raw)) return readTiled(parseTmx(raw), hints);
  if (/^\s*<(?:\?xml|!doctype|html)/i.test(raw.slice(0, 200))) refuse('otherMarkup');
  const exact = readOwnArray(raw, hints) ?? readJson(raw, hints);
  if (exact) return exact;

  const text = insideFence(plainText(raw));
  if (isScenarioList(text)) refuse('isScenarioList');
  const announced = readMovingAiMap(text) ?? readPyamaze(text) ?? readNum(text) ?? readMazListing(text);
  if (announced) return announced;
  const json = /^\s*[[{/]/.test(text) ? readJson(stripComments(text, ' '), hints, parseLoosely) : undefined;
  if (json) return json;

  // Broken JSON may still have rows, as a program has; our own and Tiled's must be whole.
  const isObject = /^\s*\{\s*"/.test(raw);
  const code =
    isObject && /"format"\s*:\s*"mazescope"|"tilewidth"\s*:/.test(raw) ? undefined : rowsOfCode(text);
  if (isObject && !code) refuseJson(raw);
  return code ? readRows(code, hints) : readLines(linesOf(text), hints);
}

/** Reads any maze in JSON; returns undefined for text that is not JSON. */
function readJson(text: string, hints: Hints, parse = parseIfJson): Reading | undefined {
  const root = /^\s*(?:\[\s*[[\]{"\d]|\{\s*["}])/.test(text) ? parse(text) : undefined;
  if (root === undefined) return undefined;
  if (isOwnFile(root)) return asOwn(mazeOfOwnFile(root, text));
  if (isTiledMap(root)) return readTiled(root, hints);
  return (
    readMazListing(text) ??
    readJsonGrid(root, text, hints, (rows) =>
      rows.isDrawing ? readLines(rows.lines, hints, rows.notes) : readRows(rows, hints),
    )
  );
}

const readRows = (rows: Rows, hints: Hints): Reading =>
  readWalls(rows.lines, rows.notes, hints) ?? readBlocks(rows, hints);

const readLines = (lines: readonly Line[], hints: Hints, notes: readonly Line[] = []): Reading => {
  const walls = readWalls(lines, notes, hints);
  if (walls) return walls;
  const rows = rowsOfLines(lines);
  return readBlocks({ ...rows, notes: [...rows.notes, ...notes] }, hints);
};

/** `notes` are lines that are known to be no part of the drawing. */
const readWalls = (lines: readonly Line[], notes: readonly Line[], hints: Hints): Reading | undefined =>
  readUnderscoreArt(lines, notes, hints) ??
  readWallArt(lines, notes, hints) ??
  readDigitRows(lines, notes, hints);

const asOwn = (maze: Maze): Reading => ({
  maze,
  summary: message(
    'readOwnFile',
    maze.grid.descriptor.hasRings,
    maze.width,
    maze.height,
    maze.grid.sheets.length,
  ),
  notices: [],
});

export function readEmbedded(picture: string | Uint8Array): Reading | undefined {
  const packed = embeddedText(picture);
  return packed === undefined ? undefined : asOwn(unpackMaze(packed));
}
