import type { writingMessages as english } from './en-writing.ts';
import { n } from './zh-files.ts';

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

export const writingMessages: typeof english = {
  needsSquares: () => '这种格式只能保存方格迷宫。Mazescope 自己的 JSON 和各种图片格式则不限形状。',
  cannotHoldCrossings: () => '这种格式无法保存立交。Mazescope 自己的 JSON 和图片可以。',
  cannotHoldSpace: () =>
    '这种格式只能保存平面迷宫，会丢失跨过接缝和楼梯的通道。Mazescope 自己的 JSON 和图片可以保存。',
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
