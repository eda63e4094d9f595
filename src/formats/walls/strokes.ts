/** The directions in which a character's lines leave it. */
export const UP_ARM = 1;
export const RIGHT_ARM = 2;
export const DOWN_ARM = 4;
export const LEFT_ARM = 8;
export const UPRIGHT = UP_ARM | DOWN_ARM;
export const LEVEL = LEFT_ARM | RIGHT_ARM;

/** Light, heavy, double and rounded box-drawing characters, by their arms. */
const DRAWN: readonly (readonly [number, string])[] = [
  [LEVEL, '-=_—–─━═╌┄'],
  [UPRIGHT, '|¦!I│┃║╎┆'],
  [RIGHT_ARM | DOWN_ARM, '┌┏╔╭╒╓┍┎'],
  [LEFT_ARM | DOWN_ARM, '┐┓╗╮╕╖┑┒'],
  [RIGHT_ARM | UP_ARM, '└┗╚╰╘╙┕┖'],
  [LEFT_ARM | UP_ARM, '┘┛╝╯╛╜┙┚'],
  [UPRIGHT | RIGHT_ARM, '├┣╠╞╟┝┠'],
  [UPRIGHT | LEFT_ARM, '┤┫╣╡╢┥┨'],
  [LEVEL | DOWN_ARM, '┬┳╦╤╥┯┰'],
  [LEVEL | UP_ARM, '┴┻╩╧╨┷┸'],
  [LEVEL | UPRIGHT, '┼╋╬╪╫┿╂'],
  [LEFT_ARM, '╴╸'],
  [UP_ARM, '╵╹'],
  [RIGHT_ARM, '╶╺'],
  [DOWN_ARM, '╷╻'],
];

const ARMS = new Uint8Array(0x2580);
for (const [arms, symbols] of DRAWN) for (const symbol of symbols) ARMS[symbol.charCodeAt(0)] = arms;

/** The arms of the character in a column; 0 for one that draws no wall, and past the line's end. */
export const armsAt = (text: string, column: number): number => ARMS[text.charCodeAt(column)] ?? 0;
