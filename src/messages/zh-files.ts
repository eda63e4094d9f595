import type { fileMessages as english } from './en-files.ts';

export const n = (value: number): string => value.toLocaleString('zh-CN');

const LOSSES = {
  costs: '地形代价',
  rooms: '哪些格子是房间',
  outline: '轮廓（轮廓外的格子会被封死）',
  diagonal: '斜向移动',
  title: '标题',
  goalAtStart: '与起点重合的终点',
  openings: '边界上的开口',
  innerEnds: '起点和终点的位置',
  mouseEnds: '起点和终点（电脑鼠总是从左下角跑到中心）',
};

export const fileMessages: typeof english = {
  onLine: (line, text) => `第 ${line} 行：${text}`,
  notContent: (got) => `需要文件的文本或字节，实际是 ${got}。`,
  fileTooLarge: (megabytes) => `文件超过了 ${megabytes} MB 的上限。请换一个小一些的迷宫。`,
  emptyFile: () => '内容为空。',
  notATextFile: () => '它既不是文本，也不是其他已知的迷宫文件。',
  nestedTooDeeply: (line, limit) => `第 ${line} 行：嵌套超过了 ${limit} 层，不可能是迷宫。`,
  tooManyObjects: (limit) => `其中的列表、对象或元素超过了 ${n(limit)} 个的上限。`,
  tooManyKeys: (line, limit) => `第 ${line} 行：一个对象的键超过了 ${n(limit)} 个的上限。`,
  listTooLong: (line, limit) => `第 ${line} 行：一个列表的项超过了 ${n(limit)} 个的上限。`,
  pictureTooLarge: (width, height, limit) =>
    `图片为 ${n(width)} × ${n(height)} 像素，上限为 ${limit * 100} 万像素。请先缩小。`,
  damagedPicture: () => '图片已损坏，或者其格式在这里无法解码。',
  damagedLink: () => '链接中的迷宫已损坏，链接可能被截断了。请重新获取。',

  badJson: (line, near) => `第 ${line} 行：${near} 附近不是合法的 JSON。`,
  jsonCutShort: (line) => `第 ${line} 行：JSON 还没写完就结束了。`,
  otherJson: () => '这个 JSON 不是 Mazescope 文件，也不含成行的格子。',
  newerVersion: (version, known) =>
    `文件格式为第 ${version} 版，当前的 Mazescope 最高只能读取第 ${known} 版。请升级 Mazescope。`,
  missingField: (name) => `缺少字段“${name}”。`,
  wrongRowCount: (name, rows) => `“${name}”应是由 ${n(rows)} 个字符串组成的列表，每行一个。`,
  wrongRowLength: (got, wanted) => `这一行有 ${n(got)} 个符号，应为 ${n(wanted)} 个。`,
  unknownSymbolIn: (got, name) => `${got} 在“${name}”中没有含义。`,
  oneSidedPassage: (...place) => `格子 (${place.join(', ')}) 有一条通道，在另一侧却是封闭的。`,
  badOpening: (got) => `开口应写作迷宫边界上的 [x, y, side]，实际是 ${got}。`,

  needsSquares: () => '这种格式只能保存方格迷宫。Mazescope 自己的 JSON 和各种图片格式则不限形状。',
  cannotHoldCrossings: () => '这种格式无法保存立交。Mazescope 自己的 JSON 和图片可以。',
  cannotHoldSpace: () =>
    '这种格式只能保存平面迷宫，会丢失跨过接缝和楼梯的通道。Mazescope 自己的 JSON 和图片可以保存。',
  badStair: (got) => `楼梯必须写成 [x, y, floor]，且不能在顶层；实际为 ${got}。`,
  badCrossing: (got) =>
    `立交必须写成 [x, y, "vertical" 或 "horizontal"]，位于方格薄墙迷宫的内部，不与其他立交相邻，且桥和隧道都是通的；实际为 ${got}。`,
  badRoom: (got) => `房间必须是格子的列表，每个格子写成 [x, y]；实际为 ${got}。`,
  needsThinWalls: () => '电脑鼠迷宫使用薄墙，而这个迷宫由方块组成。',
  oneMazeOnly: () => '只有 PDF 能包含多个迷宫。',
  notAColor: (name, got) => `${name} 应是形如 #1a2b3c 的颜色，实际是 ${got}。`,
  notAPaper: (name, got, names, shortest, longest) =>
    `${name}必须是 ${names.join('、')}，或 6x9in、170x240mm 这样的尺寸（每边 ${shortest} 至 ${n(longest)} 毫米）；实际为 ${got}。`,
  notAMazeSize: (name, got, min, max) =>
    `${name}必须是 12x16 这样的尺寸（每边 ${min} 至 ${max} 格）；实际为 ${got}。`,
  inkUnseen: () => '墙和背景的颜色相同，墙将看不见。',
  narrowOnPaper: (millimeters) =>
    `通道只有 ${millimeters} 毫米宽，用铅笔很难走。请换更宽的纸、减少每页的数量，或缩小迷宫、缩短文字。`,
  noRouteToDraw: () => '这个迷宫没有通路，因此不画路线。',
  tooLargeForVectors: (cells, limit) =>
    `迷宫有 ${n(cells)} 格，而这种导出最多支持 ${n(limit)} 格。请缩小迷宫，或把方格迷宫导出为 PNG。`,
  pictureTooCoarse: (size) => `墙会糊成一片。请把尺寸设为至少 ${n(size)} 像素。`,
  exportTooLarge: (width, height, limit) =>
    `图片将达到 ${n(width)} × ${n(height)} 像素，上限为 ${limit * 100} 万像素。请选择更小的尺寸。`,
  bookletTooLarge: (cells, limit) =>
    `整本共需绘制 ${n(cells)} 格，上限为 ${n(limit)} 格。请减少数量或缩小迷宫。`,
  tooFineToPrint: () => '格子太小，无法打印。请缩小迷宫，或换用更大的纸张。',
  cannotLetter: (letter) =>
    `在这里生成的 PDF 只含拉丁、希腊和西里尔字母，没有 ${letter}。请修改标题或种子，或在网页中导出。`,
  cannotEncodeVideo: () => '此浏览器无法生成视频。',
  gifTooLarge: (seconds) => `这个尺寸的 GIF 最长 ${seconds} 秒。请缩短时长、减小尺寸，或改用视频。`,
  tooLargeToEmbed: () => '这个迷宫太大，放不进链接，因此无法嵌入。',
  mazeCaption: (number) => `迷宫 ${number}`,
  answerCaption: (number) => `答案 ${number}`,
  pageCaption: (number) => `第 ${number} 页`,
  spaceCaption: (isNet) => `数字相同处相通${isNet ? '，可折成立方体' : ''}`,
  seedCaption: (seed) => `种子 ${seed}`,
  leftOut: (lost) => `这种格式不保存${lost.map((name) => LOSSES[name]).join('、')}。`,
};
