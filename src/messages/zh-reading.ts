import type { readingMessages as english } from './en-reading.ts';
import { n } from './zh-files.ts';

const curled = (quoted: string): string => quoted.replace(/^"(.*)"$/, '“$1”');
const list = (items: readonly string[]): string => items.map(curled).join('、');
const END = { start: '起点', goal: '终点' };

export const readingMessages: typeof english = {
  readOwnFile: (shape, width, height) =>
    `Mazescope 文件，${shape === 'polar' ? `${height} 环` : `${width} × ${height}`}。`,
  readBlocks: (width, height, walls) =>
    `方块迷宫，${width} × ${height}，${walls.length > 0 ? `${list(walls)}是墙` : '没有墙'}。`,
  readWalls: (width, height) => `薄墙迷宫，${width} × ${height}。`,
  readMicromouse: (width, height, goalsOffCenter) =>
    `电脑鼠迷宫，${width} × ${height}，${goalsOffCenter > 0 ? `终点为标出的 ${goalsOffCenter} 格` : '终点在中心'}。`,
  readPyamaze: (width, height) => `pyamaze 迷宫，${width} × ${height}，从右下角走到左上角。`,
  readMovingAi: (width, height) => `Moving AI 地图，${width} × ${height}。`,
  readTiled: (width, height) => `Tiled 地图，${width} × ${height}。`,
  readPicture: (kind, width, height, isLight) =>
    `图片，${isLight ? '浅色' : '深色'}${kind === 'walls' ? '薄墙' : '方块'}，${width} × ${height}。`,

  notesSkipped: (line, count) =>
    count === 1 ? `第 ${line} 行被视为说明文字。` : `有 ${count} 行被视为说明文字，第一处在第 ${line} 行。`,
  shortRowsFilled: (line, withFloor) =>
    `较短的行（最早在第 ${line} 行）已用${withFloor ? '空地' : '墙'}补齐。`,
  indentIgnored: (spaces) => `每行都缩进了 ${n(spaces)} 格，已视为页边空白而非空地。`,
  takenForFloor: (symbols) => `${list(symbols)}被视为空地。`,
  digitsAreCosts: () => '数字被视为进入该格的代价。',
  unknownWallsStand: () => '未知的墙（“.”）按有墙处理。',
  oneSidedWalls: (count) => `有 ${n(count)} 面墙只在一侧的格子中列出，均按有墙处理。`,
  wallsInDoubt: (count, x, y) => `有 ${n(count)} 面墙看不清，第一处在 (${x}, ${y})，请与原图核对。`,
  endChosen: (name, x, y) => `文件未标出${END[name]}，已设在 (${x}, ${y})。`,
  endsChosen: (areGaps, startX, startY, goalX, goalY) =>
    `${areGaps ? '以边界上的两个缺口为起点和终点：' : '文件未标出起点和终点，已设为'}从 (${startX}, ${startY}) 到 (${goalX}, ${goalY})。`,
  endsGuessed: (start, goal) =>
    `${[start && `${curled(start)}被视为起点`, goal && `${curled(goal)}被视为终点`].filter(Boolean).join('，')}。`,
  endsByColor: () => '彩色的格子被视为起点和终点，红色是终点。',
  endsFromNotes: (line, axes, base) =>
    `起点和终点取自第 ${line} 行起的坐标，按“${axes === 'xy' ? 'x, y' : '行, 列'}”读取，从 ${base} 开始计数。`,

  whichWall: (symbols) => `${symbols.map(curled).join('和')}都可能是墙。`,
  wallOrFloor: (line, symbols) => `第 ${line} 行：${list(symbols)}可能是墙，也可能是空地。`,
  whichAxes: (line) => `第 ${line} 行：这两个数可能是 x 和 y，也可能是行和列。`,

  tooManyLines: (lines, side) =>
    `文件超过 ${n(lines)} 行，而迷宫每边最多 ${n(side)} 格。请换一个小一些的迷宫。`,
  lineTooLong: (line, side) => `第 ${line} 行太长，迷宫每边最多 ${n(side)} 格。请换一个小一些的迷宫。`,
  notARow: (line, got) => `第 ${line} 行：${got} 不是迷宫的一行。`,
  blankLineInMaze: (line) => `第 ${line} 行是迷宫中间的空行。一个文件只能包含一个迷宫。`,
  tabInDrawing: (line) => `第 ${line} 行含有宽度不明的制表符，请换成空格。`,
  listUnfinished: (line) => `第 ${line} 行：列表在这里中断了。请检查括号。`,
  secondStart: (line, firstLine) => `第 ${line} 行：出现了第二个起点，第一个在第 ${firstLine} 行。`,
  noFloor: () => '所有格子都是墙，无路可走。',
  otherSizeStated: (line, first, second, width, height) =>
    `第 ${line} 行给出的尺寸是 ${first} × ${second}，但迷宫实际宽 ${width}、高 ${height}。`,
  statedEndsInWall: (line) => `第 ${line} 行：这里给出的起点或终点在墙里或迷宫之外。`,
  artUnfinished: (line) => `第 ${line} 行：图形缺少底边的墙，或者少了一行。`,
  wallOutOfLine: (line, column, got) => `第 ${line} 行第 ${column} 列：${got} 没有与其他墙对齐。`,
  notACellLine: (line, got, example) => `第 ${line} 行：应是形如 ${example} 的格子，实际是 ${got}。`,
  cellListedTwice: (line) => `第 ${line} 行：这个格子前面已经列出过，且墙不一致。`,
  cellsMissing: (count, width, height) =>
    `${width} × ${height} 个格子中缺少 ${n(count)} 个，文件可能不完整。`,
  rowsStated: (line, got, stated) => `第 ${line} 行：地图有 ${n(got)} 行，但文件头写的是 ${n(stated)} 行。`,
  columnsStated: (line, got, stated) => `第 ${line} 行有 ${n(got)} 格，但文件头写的是 ${n(stated)} 格。`,
  unknownGround: (line, column, got) => `第 ${line} 行第 ${column} 列：${got} 在 Moving AI 地图中没有含义。`,

  otherTiledMap: () =>
    '这张 Tiled 地图没有使用 Mazescope 的图块集，或者图层经过了压缩。请把墙所在的图层导出为 CSV。',
  isScenarioList: () => '这是 Moving AI 的场景列表，需要和对应的 .map 文件一起打开。',
  notScenarios: () => '这不是 Moving AI 场景文件：场景文件以“version”开头。',
  notAScenario: (line, got) => `第 ${line} 行：${got} 不是一个场景。`,
  tooManyScenarios: (limit) => `场景数量超过了 ${n(limit)} 个的上限。请拆分文件。`,
  scenarioForOtherMap: (map, width, height) => `这些场景属于地图 ${map}（${width} × ${height}）。`,

  isAPicture: () => '这是一张图片，请用 readPicture() 读取。',
  pictureTooLarge: (width, height, limit) =>
    `图片为 ${n(width)} × ${n(height)} 像素，上限为 ${limit * 100} 万像素。请先缩小。`,
  damagedPicture: () => '图片已损坏，或者其格式在这里无法解码。',
  needsBrowserToDecode: () => '在网页之外只能读取 PNG 和 JPEG 图片。请转换格式，或把它拖到网页上。',
  blankPicture: () => '整张图片只有一种色调，看不到墙。',
  noGridInPicture: () => '图片中没有方格迷宫：找不到外墙及其内部等距的直墙。',
};
