// What JSON.parse cannot do: read loose JSON, and say where a value or a fault is.
import { type ParseError, parse, visit } from 'jsonc-parser';
import { quote, refuse } from '../../messages/message.ts';
import { lineAt } from '../common/line-at.ts';
import { type JsonPath, parseIfJson } from './parse.ts';

/** People leave comments and trailing commas in JSON. */
const LOOSE = { allowTrailingComma: true };

/** Returns undefined for text that is not even loose JSON. */
export function parseLoosely(text: string): unknown {
  const strict = parseIfJson(text);
  return strict ?? (firstFaultIn(text) === undefined ? parse(text, [], LOOSE) : undefined);
}

function firstFaultIn(text: string): number | undefined {
  try {
    const onError = (error: ParseError['error'], offset: number): never => {
      throw { error, offset };
    };
    visit(text, { onError }, LOOSE);
    return undefined;
  } catch (fault) {
    return (fault as ParseError).offset ?? 0;
  }
}

export function refuseJson(text: string): never {
  const fault = firstFaultIn(text) ?? 0;
  if (fault >= text.length) refuse('jsonCutShort', lineAt(text, text.trimEnd().length));
  refuse('badJson', lineAt(text, fault), quote(text.slice(fault, fault + 12).split(/[\r\n]/)[0]));
}

/** Where a value is in its text, and where each of its own items begins. */
export function locate(text: string, path: JsonPath): { from: number; to: number; items: number[] } {
  const place = { from: 0, to: text.length, items: [] as number[] };
  let depth = 0;
  let isInside = false;
  const meet = (offset: number, pathHere: () => JsonPath): void => {
    if (isInside && depth === path.length + 1) place.items.push(offset);
    if (depth !== path.length) return;
    isInside = pathHere().every((step, i) => step === path[i]);
    if (isInside) Object.assign(place, { from: offset, items: [] });
  };
  const pass = (offset: number, length: number): void => {
    if (isInside && depth === path.length) [place.to, isInside] = [offset + length, false];
  };
  const begin = (
    offset: number,
    _length: number,
    _line: number,
    _column: number,
    pathHere: () => JsonPath,
  ): void => {
    meet(offset, pathHere);
    depth++;
  };
  const end = (offset: number, length: number): void => {
    depth--;
    pass(offset, length);
  };
  const onLiteralValue = (
    _: unknown,
    offset: number,
    length: number,
    _line: number,
    _column: number,
    pathHere: () => JsonPath,
  ): void => {
    meet(offset, pathHere);
    pass(offset, length);
  };
  visit(
    text,
    { onArrayBegin: begin, onObjectBegin: begin, onArrayEnd: end, onObjectEnd: end, onLiteralValue },
    LOOSE,
  );
  return place;
}
