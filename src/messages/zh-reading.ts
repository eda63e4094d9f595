import type { readingMessages as english } from './en-reading.ts';
import { n } from './zh-files.ts';

const curled = (quoted: string): string => quoted.replace(/^"(.*)"$/, '“$1”');
const list = (items: readonly string[]): string => items.map(curled).join('、');
const HUES = { red: '红', orange: '橙', yellow: '黄', green: '绿', blue: '蓝', purple: '紫' };
const END = { start: '起点', goal: '终点' };

export const readingMessages: typeof english = {
  readOwnFile: (hasRings, width, height, sheets) =>
    `Mazescope 文件，${hasRings ? `${height} 环` : `${sheets > 1 ? `${sheets} × ` : ''}${width} × ${height}`}。`,
  readBlocks: (width, height, walls) =>
    `方块迷宫，${width} × ${height}，${walls.length > 0 ? `${list(walls)}是墙` : '没有墙'}。`,
  readWalls: (width, height) => `薄墙迷宫，${width} × ${height}。`,
  readCellSides: (width, height) => `薄墙迷宫，${width} × ${height}，逐格列出。`,
  readNeighbors: (width, height) => `薄墙迷宫，${width} × ${height}，取自相连格子的列表。`,
  readWallBits: (width, height, [north, east, south, west], areOpen) =>
    `薄墙迷宫，${width} × ${height}，每格的数是${areOpen ? '通路' : '墙'}之和：北 ${north}、东 ${east}、南 ${south}、西 ${west}。`,
  readMicromouse: (width, height, goalsOffCenter) =>
    `电脑鼠迷宫，${width} × ${height}，${goalsOffCenter > 0 ? `终点为标出的 ${goalsOffCenter} 格` : '终点在中心'}。`,
  readPyamaze: (width, height) => `pyamaze 迷宫，${width} × ${height}，从右下角走到左上角。`,
  readMovingAi: (width, height) => `Moving AI 地图，${width} × ${height}。`,
  readTiled: (width, height) => `Tiled 地图，${width} × ${height}。`,
  readPicture: (kind, width, height, isLight) =>
    `图片，${isLight ? '浅色' : '深色'}${kind === 'walls' ? '薄墙' : '方块'}，${width} × ${height}。`,

  notesSkipped: (line, count) =>
    count === 1 ? `第 ${line} 行被视为说明文字。` : `有 ${count} 行被视为说明文字，第一处在第 ${line} 行。`,
  wallAssumed: (walls, floor) => `文件没有说明哪个是墙，已把${list(walls)}视为墙，${curled(floor)}视为空地。`,
  sidesAssumed: (areOpen) => `每格列出的方向被视为${areOpen ? '通路' : '墙'}。`,
  legendFollowed: (line) => `各符号的含义取自第 ${line} 行。`,
  pacManLayout: (extras) =>
    `按吃豆人布局，从“P”走到最近的“.”${extras.length > 0 ? `；${list(extras)}是空地` : ''}。`,
  layersChosen: (walls, unread) =>
    `墙取自图层${list(walls)}${unread.length > 0 ? `，已忽略${list(unread)}` : ''}。`,
  markedEndBlocked: () => '位于墙里或地图之外的起点或终点已被略去。',
  oneOfSeveralGrids: (key) => `文件里有多个网格，打开的是${curled(key)}处的那个。`,
  cornersNotCut: () => '这类地图可能允许斜穿墙角，但这里的斜向移动从不穿过墙角。',
  blankRowSkipped: (line) => `空行（最早在第 ${line} 行）已跳过。`,
  shortRowsFilled: (line, withFloor) =>
    `较短的行（最早在第 ${line} 行）已用${withFloor ? '空地' : '墙'}补齐。`,
  indentIgnored: (spaces) => `每行都缩进了 ${n(spaces)} 格，已视为页边空白而非空地。`,
  takenForFloor: (symbols) => `${list(symbols)}被视为空地。`,
  digitsAreCosts: () => '数字被视为进入该格的代价。',
  numbersAreDetails: () => '按 Mazescope 自己的数组处理：4（房间）和 5（门）读作普通地面，十位数是代价。',
  axesAssumed: (axes) => `格子的两个数字按“${axes === 'xy' ? 'x, y' : '行, 列'}”读取。`,
  unknownWallsStand: () => '未知的墙（“.”）按有墙处理。',
  oneSidedWalls: (count) => `有 ${n(count)} 面墙只在一侧的格子中列出，均按有墙处理。`,
  wallsInDoubt: (count, x, y) => `有 ${n(count)} 面墙看不清，第一处在 (${x}, ${y})，请与原图核对。`,
  endChosen: (name, x, y) => `文件未标出${END[name]}，已设在 (${x}, ${y})。`,
  endsChosen: (areGaps, startX, startY, goalX, goalY) =>
    `${areGaps ? '以边界上的两个缺口为起点和终点：' : '文件未标出起点和终点，已设为'}从 (${startX}, ${startY}) 到 (${goalX}, ${goalY})。`,
  endsGuessed: (start, goal) =>
    `${[start && `${curled(start)}被视为起点`, goal && `${curled(goal)}被视为终点`].filter(Boolean).join('，')}。`,
  marksAreEnds: (startX, startY, goalX, goalY) =>
    `根据图中的标记，按从 (${startX}, ${startY}) 到 (${goalX}, ${goalY}) 处理，方向也可能相反。`,
  flagIsGoal: () => '方格旗被视为终点。',
  endsByColor: (start, goal) =>
    `${[start && `${HUES[start]}色标记被视为起点`, goal && `${HUES[goal]}色标记被视为终点`].filter(Boolean).join('，')}。`,
  walkerIgnored: (hue) => `${HUES[hue]}色标记被视为行走者。`,
  straightened: (degrees) => `图片倾斜了 ${degrees}°，已经摆正。`,
  endsFromNotes: (line, axes, base) =>
    `起点和终点取自第 ${line} 行起的坐标，按“${axes === 'xy' ? 'x, y' : '行, 列'}”读取，从 ${base} 开始计数。`,

  whichWall: (symbols) => `${symbols.map(curled).join('和')}都可能是墙。`,
  whichGoal: (symbols) => `${symbols.map(curled).join('和')}都可能是终点。`,
  wallOrFloor: (line, symbols) => `第 ${line} 行：${list(symbols)}可能是墙，也可能是空地。`,
  pictureDisagrees: (about, count, x, y, width, height) => {
    const where = count === 1 ? `在 (${x}, ${y}) 处` : `有 ${n(count)} 处（例如 (${x}, ${y})）`;
    const cause = {
      line: `线条${where}不一致。如果那里是上下交叉的通道，则无法从图片中读出。`,
      edge: `外边缘${where}不一致。如果迷宫周围有窗口或横幅，请先裁掉。`,
      paper: '浅色的墙可能只是深色线条之间的纸面，画有交叉通道的图就是这样。',
      grid: '墙的位置符合一个更粗的网格，实际的格子可能更大。',
      rest: '图片的大部分内容都在这个迷宫之外。如果你的迷宫在别处，请把其余部分裁掉。',
      mark: `图片${where}带有标记，可能是起点或终点。`,
    };
    return `图片与从中读出的 ${width} × ${height} 迷宫不符。${cause[about]}`;
  },
  whichAxes: (line) => `第 ${line} 行：这两个数可能是 x 和 y，也可能是行和列。`,

  tooManyLines: (lines, side) =>
    `文件超过 ${n(lines)} 行，而迷宫每边最多 ${n(side)} 格。请换一个小一些的迷宫。`,
  lineTooLong: (line, side) => `第 ${line} 行太长，迷宫每边最多 ${n(side)} 格。请换一个小一些的迷宫。`,
  notARow: (line, got) => `第 ${line} 行：${got} 不是迷宫的一行。`,
  notADetail: (line, got) => `第 ${line} 行：${curled(got)}不是表示墙、房间、门或代价的数字。`,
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
  cellListedTwice: (line, earlier) =>
    `第 ${earlier} 行和第 ${line} 行列出了同一个格子，但墙不一致，其中一行可能有笔误。`,
  wallOutside: (line, width, height) =>
    `第 ${line} 行：列表中有墙位于 ${width} × ${height} 的范围之外（坐标从 0 算起）。`,
  cellsMissing: (count, width, height) =>
    `${width} × ${height} 个格子中缺少 ${n(count)} 个，文件可能不完整。`,
  openSide: (width, height) => `有通道从这 ${width} × ${height} 个格子通向文件中没有的格子，文件可能不完整。`,
  rowsStated: (line, got, stated) => `第 ${line} 行：地图有 ${n(got)} 行，但文件头写的是 ${n(stated)} 行。`,
  columnsStated: (line, got, stated) => `第 ${line} 行有 ${n(got)} 格，但文件头写的是 ${n(stated)} 格。`,
  unknownGround: (line, column, got) => `第 ${line} 行第 ${column} 列：${got} 在 Moving AI 地图中没有含义。`,

  otherRowLength: (line, got, first) => `第 ${line} 行：这一行有 ${n(got)} 格，而第一行有 ${n(first)} 格。`,
  sidesDisagree: () => '相邻的格子对它们之间的墙说法不一。',
  notAGrid: (name, got) => `${name} 必须是“列数x行数”，如 15x11；实际是 ${got}。`,
  gridTooSmall: () => '网格至少要有 2 列、2 行。',
  twoRoles: (name) => `${curled(name)}被指定了两种含义。`,
  oneStartOnly: () => '只能有一个符号、颜色或图层表示起点。',

  badXml: (line) => `第 ${line} 行：不是有效的 XML，文件可能不完整。`,
  otherMarkup: () => '这是 XML 或 HTML，但不是 Tiled 地图。',
  tiledNotSquare: (orientation) => `这张 Tiled 地图的方向是 ${orientation}，只能读取方形图块。`,
  noTileLayer: () => '这张 Tiled 地图没有含图块的图层。',
  tooManyLayers: (limit) => `图层数量超过了 ${n(limit)} 个的上限。`,
  tooManyTiles: (limit) => `各图层的图块总数超过了 ${n(limit)} 个的上限。请删去一些图层。`,
  damagedLayer: (name, width, height) =>
    `图层${curled(name)}没有应有的 ${width} × ${height} 个图块，可能已损坏。`,
  damagedArchive: () => '这个 zip 文件已损坏，或者设有密码。',
  noMapInArchive: () => '这个 zip 文件里没有 Tiled 地图。请先解压；如果是电子表格，请另存为 CSV。',

  isScenarioList: () => '这是 Moving AI 的场景列表，需要和对应的 .map 文件一起打开。',
  notScenarios: () => '这不是 Moving AI 场景文件：场景文件的每一行都写有地图、两个格子和一个长度。',
  notAScenario: (line, got) => `第 ${line} 行：${got} 不是一个场景。`,
  tooManyScenarios: (limit) => `场景数量超过了 ${n(limit)} 个的上限。请拆分文件。`,
  scenarioForOtherMap: (map, size) => `这些场景属于地图${curled(map)}${size ? `（${size}）` : ''}。`,
  scenarioNamesOtherMap: (map) => `这些场景写的是另一张地图${curled(map)}，但与这张地图吻合。`,
  scenarioEndBlocked: (x, y) =>
    `这个场景的一端在 (${x}, ${y})，那里不可通行。这里的树和水都不可通行，而一些较早的场景会穿过它们。`,
  scenarioRule: () =>
    '这里的树和水都不可通行，斜向移动也不穿过墙角。有些公布值是按其他规则或在旧版地图上测得的。',

  isAPicture: () => '这是一张图片，请用 readPicture() 读取。',
  needsBrowserToDecode: () => '在网页之外只能读取 PNG、JPEG、GIF 和 BMP 图片。请转换格式，或把它拖到网页上。',
  blankPicture: () => '整张图片只有一种色调，看不到墙。',
  tiltedPicture: (degrees) => `图片倾斜了 ${degrees}°，摆正之后仍然找不到方格迷宫。请扫描，或从正上方拍摄。`,
  noGridInPicture: () => '图片中没有方格迷宫：找不到外墙及其内部等距的直墙。',
};
