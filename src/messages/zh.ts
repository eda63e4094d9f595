import type { Wording } from './message.ts';
import { fileMessages, n } from './zh-files.ts';
import { lessonMessages } from './zh-lessons.ts';
import { mouseMessages } from './zh-mouse.ts';
import { readingMessages } from './zh-reading.ts';
import { writingMessages } from './zh-writing.ts';

const END: Record<string, string> = { start: '起点', goal: '终点' };
const SHAPES: Record<string, string> = { square: '方格', hex: '六边形', triangle: '三角形', polar: '圆形' };

export const chinese: Wording = {
  unexpected: (detail) => `出了点问题：${detail}`,
  workerFailed: () => '页面中负责计算迷宫的部分已停止。请刷新页面。',
  runtimeNotLoaded: () => '未能加载运行程序所需的文件。请检查网络后再运行。',
  runtimeNotStarted: (detail) => `运行环境未能在此浏览器中启动：${detail}`,
  programTooLong: (limit) => `程序最多 ${n(limit)} 个字符。`,
  tooLargeForProgram: (limit) => `交给程序的迷宫最多 ${n(limit)} 格。请选小一些的迷宫。`,

  notAChoice: (name, got, choices) => `${name} 必须是 ${choices.join('、')} 之一，实际是 ${got}。`,
  notAWholeNumber: (name, got, min, max) =>
    `${name} 必须是 ${n(min)} 到 ${n(max)} 之间的整数，实际是 ${got}。`,
  notANumber: (name, got, min, max) => `${name} 必须是 ${n(min)} 到 ${n(max)} 之间的数，实际是 ${got}。`,
  notASwitch: (name, got) => `${name} 必须是 true 或 false，实际是 ${got}。`,
  notList: (name, got, example) => `${name} 必须是形如 ${example} 的列表，实际是 ${got}。`,
  notText: (name, got, longest) => `${name} 必须是 1 到 ${n(longest)} 个字符的文本，实际是 ${got}。`,
  notARace: (name, got) =>
    `${name} 必须是用逗号分隔的二至四个求解算法或生成算法，每个都可以带上自己的参数（如 astar:weight=2），实际是 ${got}。`,
  noSuchDial: (id, got) => `${id} 没有 ${got} 这个参数。`,
  drawingMissing: () => '这个链接指向的作品没有保存在此浏览器中。',
  notOptions: (got) => `选项必须是一个对象，实际是 ${got}。`,
  unknownOption: (name, known) => `没有 ${name} 这个选项。可用的选项有 ${known.join('、')}。`,
  notAMaze: () => '需要一个由 generate() 或 readMaze() 得到的迷宫。',

  tooManyCells: (cells, limit) =>
    `这个迷宫将有 ${n(cells)} 格，上限为 ${n(limit)} 格（2048 × 2048）。请选择更小的尺寸。`,
  sideTooLong: (side, limit) => `这个迷宫的一边将有 ${n(side)} 格，上限为 ${n(limit)} 格。请选择更小的尺寸。`,
  sizeReduced: (side, size) =>
    `迷宫最多有 4,194,304 格（2048 × 2048），因此${{ width: '宽度', height: '高度', rings: '环数' }[side]}已改为 ${n(size)}。`,
  triangleTooNarrow: () => '三角形网格的宽度至少为 2 格。',
  spaceNeedsSquares: (option, shape) => `${option} 只适用于 square 形状，实际是 ${shape}。`,
  tooSmallToWrap: (side, least) => `要首尾相接，${side === 'width' ? '宽度' : '高度'}至少为 ${least}。`,
  traceTooLarge: (megabytes) =>
    `这次运行太长，记录全部步骤需要超过 ${n(megabytes)} MB。请缩小迷宫或换一种算法。`,
  stepTooLarge: (megabytes) => `单独一步的改动超过了 ${n(megabytes)} MB，无法记录。`,
  tooManyContainers: (most) => `一次运行最多能记录 ${n(most)} 个容器。`,
  stepOutsideMaze: (step, got) => `第 ${n(step)} 步提到的格子 ${got} 不在迷宫里。`,
  notALine: (got) => `步骤的行号必须是从 0 开始的整数，实际是 ${got}。`,
  notEvents: (got) => `events 必须是事件的列表或迭代器，实际是 ${got}。`,
  figureFolderMissing: () => '“maze”属性需要 figure.js 旁边的“figure”文件夹，但没有找到。',
  damagedMazeAttribute: () => '“maze”属性已损坏或被截断。请从“导出 › 嵌入网页”重新复制。',
  tooManyEvents: (most) => `一个插图最多播放 ${n(most)} 个事件。这个算法会结束吗？`,
  notNeighbors: (step, from, to) => `第 ${n(step)} 步用到了格子 ${from} 和 ${to} 之间的墙，但它们并不相邻。`,
  notAStepType: (got) => `没有名为 ${got} 的步骤类型。`,

  needsWholeRows: (_, shapes) =>
    `这个算法逐行生成，因此网格不能带轮廓，且每格都要与下一行相邻：${shapes.map((shape) => SHAPES[shape]).join('、')}。`,
  needsWholeRectangles: () => '这个算法靠切分矩形生成，因此需要不带轮廓的方格网格。',
  needsFlatGrid: (_, what) =>
    `这个算法${what === 'rows' ? '逐行生成' : '靠切分矩形生成'}，从不跨过接缝或楼梯，因此需要平面网格。`,
  cannotWeave: () => '这个生成算法不能编织立交。可以的有：区域合并、递归回溯、Kruskal。',
  weaveNeedsSquares: () => '只有平面方格网格上的通道才能立交。',
  tooLargeToGrade: (limit) => `只有不超过 ${n(limit)} 格的迷宫才能选择难度。`,
  noGoodPuzzle: (number) =>
    `为第 ${number} 题试过的迷宫都太简单，或与前面的重复。请换一个生成算法、更粗的轮廓或别的起点和终点。`,
  jumpNeedsBlocks: () =>
    '跳点搜索沿成行的方块前进。请在平面方格上改用“洞穴”生成算法，或在“编辑”中把迷宫转换为方块。',
  jumpNeedsEvenCosts: () => '跳点搜索会跳过格子，因此每格的代价必须相同。请关闭地形。',
  followsWallsOnly: () => '这个算法靠身边的墙认路，因此不能斜向移动。请关闭斜向移动。',
  tooLargeToFlood: (limit) => `洪水填充每遇到意外就要重新填充，超过 ${n(limit)} 格会太慢。请缩小迷宫。`,
  tooLargeToRepeat: (limit) => `这个算法要一遍遍地走迷宫，超过 ${n(limit)} 格会太慢。请缩小迷宫。`,
  pledgeNeedsSquares: () => 'Pledge 算法按固定朝向累计直角转弯，因此需要平面方格网格。',
  diagonalNeedsBlocks: () => '斜向移动只适用于平面的方块迷宫。',
  heuristicNeedsSquares: () => '这个启发函数只适用于方格网格。请选择“自动”。',
  manhattanOverestimates: () => '允许斜向移动时，曼哈顿距离会高估代价。请选择“八方向距离”或“自动”。',

  notAMask: (got) => `mask 必须是由“#”（内部）和“.”（外部）组成的若干行，或链接中的 mask，实际是 ${got}。`,
  emptyMask: () => '轮廓覆盖的格子不足两个。请选择更粗的图形或更大的迷宫。',

  blankOutline: () => '轮廓是空的，没有可用的形状。',
  blocksCannotCross: () => '方块迷宫无法保存立交。',
  blocksNeedSquares: () => '只有平面方格迷宫才能转换为方块。',

  ...fileMessages,
  ...mouseMessages,
  ...lessonMessages,
  ...readingMessages,
  ...writingMessages,

  endOutside: (name, got) => `${END[name]} ${got} 不在这个迷宫里。`,
  endInWall: (name, ...place) => `${END[name]} (${place.join(', ')}) 在墙里。`,
  noGoal: () => 'goals 必须是至少包含一个终点的列表。',
};
