import type { Maze } from '../maze/maze.ts';
import { message, refuse } from '../messages/message.ts';
import { rowsOfCode } from './blocks/code.ts';
import { readBlocks } from './blocks/read-blocks.ts';
import { rowsOfLines } from './blocks/rows.ts';
import { readJson } from './json/own-file.ts';
import { readMaz, readMazListing } from './micromouse/maz.ts';
import { readNum } from './micromouse/num.ts';
import { readMovingAiMap } from './moving-ai/map.ts';
import { isScenarioList } from './moving-ai/scenarios.ts';
import { unpackMaze } from './packed.ts';
import { embeddedText } from './pictures/embedded.ts';
import { pictureTypeOf } from './pictures/header.ts';
import { checkFileSize, type Hints, type Reading } from './reading.ts';
import { decodeText, insideFence, linesOf, plainText } from './text/lines.ts';
import { readTiled } from './tiled/tiled.ts';
import { readPyamaze } from './walls/pyamaze.ts';
import { readUnderscoreArt } from './walls/underscore-art.ts';
import { readWallArt } from './walls/wall-art.ts';

/** The one door for every maze but a picture. The format is told from the content, never from a name. */
export function readAnyMaze(content: string | Uint8Array, hints: Hints = {}): Reading {
  checkFileSize(content.length);
  if (typeof content === 'string') return readText(content, hints);
  if (pictureTypeOf(content)) return readEmbedded(content) ?? refuse('isAPicture');
  return readMaz(content) ?? readText(decodeText(content), hints);
}

/** From the formats that announce themselves to the one that could be anything. */
function readText(given: string, hints: Hints): Reading {
  const raw = given.replace(/^\uFEFF+/, '');
  const isObject = /^[\s\uFEFF]*\{\s*"/.test(raw);
  if (isObject && /"format"\s*:\s*"mazescope"/.test(raw)) return readOwnFile(raw);
  if (isObject && /"tilewidth"\s*:/.test(raw)) return readTiled(raw);
  const text = insideFence(plainText(raw));
  if (isScenarioList(text)) refuse('isScenarioList');
  const announced = readMovingAiMap(text) ?? readPyamaze(text) ?? readNum(text) ?? readMazListing(text);
  if (announced) return announced;

  const code = rowsOfCode(text);
  if (isObject && !code) return readOwnFile(raw);
  const lines = code?.lines ?? linesOf(text);
  return (
    readUnderscoreArt(lines, hints) ??
    readWallArt(lines, hints) ??
    readBlocks(code ?? rowsOfLines(lines), hints)
  );
}

const asOwn = (maze: Maze): Reading => ({
  maze,
  summary: message('readOwnFile', maze.shape, maze.width, maze.height),
  notices: [],
});

const readOwnFile = (text: string): Reading => asOwn(readJson(text));

export function readEmbedded(picture: Uint8Array): Reading | undefined {
  const packed = embeddedText(picture);
  return packed === undefined ? undefined : asOwn(unpackMaze(packed));
}
