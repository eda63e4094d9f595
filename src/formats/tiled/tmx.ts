import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { MAX_CELLS } from '../../maze/grids/create-grid.ts';
import { refuse } from '../../messages/message.ts';
import { lineAt } from '../common/line-at.ts';
import type { JsonObject } from '../json/parse.ts';

/** What each element is called in a map's JSON form: the list that it joins, and the type that it has there. */
const ELEMENTS: Readonly<Record<string, readonly [list: string, type?: string]>> = {
  tileset: ['tilesets'],
  tile: ['tiles'],
  layer: ['layers', 'tilelayer'],
  objectgroup: ['layers', 'objectgroup'],
  group: ['layers', 'group'],
  object: ['objects'],
  chunk: ['chunks'],
  property: ['properties'],
  ellipse: ['ellipse'],
  polygon: ['polygon'],
  polyline: ['polyline'],
};

const DEEPEST = 100;
/** The oldest maps have an element for each cell. */
const MOST_ELEMENTS = MAX_CELLS / 4;

export const isTmx = (text: string): boolean =>
  /^\s*(?:<[?!][^>]*>\s*)*<map\s[^>]*\btilewidth=/.test(text.slice(0, 2000));

/** A .tmx file in the shape that Tiled gives to the same map as JSON. Its numbers remain text. */
export function parseTmx(text: string): JsonObject {
  checkMarkup(text);
  try {
    return asJson(parseXml(text.trimStart()).root ?? refuse('emptyFile'));
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const skipped = text.length - text.trimStart().length;
    return refuse('badXml', error.line + text.slice(0, skipped).split('\n').length - 1);
  }
}

/** The parser recurses, and makes an object of every element. */
function checkMarkup(text: string): void {
  let [depth, elements] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/<[^!?]|\/>/g)) {
    depth += mark.includes('/') ? -1 : 1;
    if (depth > DEEPEST) refuse('nestedTooDeeply', lineAt(text, index), DEEPEST);
    if (mark[0] === '<' && ++elements > MOST_ELEMENTS) refuse('tooManyObjects', MOST_ELEMENTS);
  }
}

function asJson(element: XmlElement): JsonObject {
  const children = element.children.filter((child) => child instanceof XmlElement);
  const fields: Record<string, unknown> = { ...element.attributes };
  const lists: Record<string, JsonObject[]> = {};
  const holdsTiles = element.name === 'data' || element.name === 'chunk';
  if (holdsTiles && children[0]?.name !== 'chunk')
    return {
      ...fields,
      data: children.length > 0 ? children.map((tile) => tile.attributes.gid ?? 0) : element.text,
    };
  for (const child of children) {
    if (child.name === 'data' || child.name === 'properties') Object.assign(fields, asJson(child));
    if (!Object.hasOwn(ELEMENTS, child.name)) continue;
    const [list, type] = ELEMENTS[child.name];
    lists[list] ??= [];
    lists[list].push({ ...asJson(child), ...(type && { type }) });
  }
  return { ...fields, ...lists };
}
