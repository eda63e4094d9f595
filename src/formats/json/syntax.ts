const TOKEN = /\s*(?:([[\]{},:])|"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)/y;
const STRING_STOP = /["\\\n]/g;

/** Where text that is not JSON goes wrong. Engines word their errors differently, and some give no place. */
export function firstJsonFault(text: string): number {
  const closers: string[] = [];
  let expected: 'value' | 'key' | ':' | ',' = 'value';
  let mayClose = false;
  for (let at = 0; ; ) {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(text);
    if (!token) return text.length - text.slice(at).trimStart().length;
    const isString = token[0].endsWith('"');
    const mark = token[1];
    at = TOKEN.lastIndex;
    const tokenEnd = at - 1;
    if (isString) at = endOfString(text, at);
    if (at < 0) return tokenEnd;

    if (mark !== undefined && mark === closers.at(-1) && (mayClose || expected === ',')) {
      closers.pop();
      expected = ',';
    } else if (expected === 'value' && (mark === '[' || mark === '{')) {
      closers.push(mark === '[' ? ']' : '}');
      expected = mark === '[' ? 'value' : 'key';
    } else if (expected === 'value' && mark === undefined) expected = ',';
    else if (expected === 'key' && isString) expected = ':';
    else if (expected === mark && closers.length > 0)
      expected = mark === ',' && closers.at(-1) === '}' ? 'key' : 'value';
    else return tokenEnd;
    mayClose = mark === '[' || mark === '{';
  }
}

/** Just past the closing quote, or -1 if the string is not closed properly on its line. */
export function endOfString(text: string, from: number): number {
  STRING_STOP.lastIndex = from;
  for (let stop = STRING_STOP.exec(text); stop; stop = STRING_STOP.exec(text)) {
    if (stop[0] === '"') return STRING_STOP.lastIndex;
    if (stop[0] === '\n' || !'"\\/bfnrtu'.includes(text[STRING_STOP.lastIndex++])) break;
  }
  return -1;
}
