// What a script says in words about its route.

const NO_ROUTE = [
  /\b(no|not an?y?) (\w+ ){0,2}(path|route|way|solution|exit|escape)s?\b/i,
  /(\b(not|cannot|never|unable to|failed to)|n't) (be |been )?(solv|reach|find|found|escape|exist|possible|get (out|to|through))/i,
  /\b(unsolvable|unreachable|impossible|trapped|stuck)\b/i,
  /无解|无路|没有.{0,6}[路解]|找不到/,
];
/** "No more routes", "no route within 9 moves", "unreachable cells: 3" and a legend say something else. */
const QUALIFIED =
  /\b(more|other|further|shorter|better|within|limit|if|times|legend|dead.ends?)\b| = \D|: *\d+\s*$/i;
const LENGTH = /^\D*\b(?:shortest|length|distance|minimum)\b\D*(\d+)\D*$/i;

export const deniesRoute = (line: string): boolean =>
  NO_ROUTE.some((pattern) => pattern.test(line)) && !QUALIFIED.test(line);

export const endsInNothing = (line: string): boolean => /\b(None|null|undefined|[Ff]alse)\s*$/.test(line);

/** The length of a route, in a line such as "Shortest path: 12 steps" or one with only a number. */
export function lengthIn(line: string): number | undefined {
  const digits = (LENGTH.exec(line) ?? /^\s*(\d+)\s*$/.exec(line))?.[1];
  return digits === undefined ? undefined : Number(digits);
}
