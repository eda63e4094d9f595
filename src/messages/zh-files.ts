import type { fileMessages as english } from './en-files.ts';

export const n = (value: number): string => value.toLocaleString('zh-CN');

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
  badStair: (got) => `楼梯必须写成 [x, y, floor]，且不能在顶层；实际为 ${got}。`,
  badCrossing: (got) =>
    `立交必须写成 [x, y, "vertical" 或 "horizontal"]，位于方格薄墙迷宫的内部，不与其他立交相邻，且桥和隧道都是通的；实际为 ${got}。`,
  badRoom: (got) => `房间必须是格子的列表，每个格子写成 [x, y]；实际为 ${got}。`,
};
