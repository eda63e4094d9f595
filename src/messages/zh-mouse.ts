import type { mouseMessages as english } from './en-mouse.ts';
import { n } from './zh-files.ts';

export const mouseMessages: typeof english = {
  notForMice: () => '电脑鼠需要由方格和薄墙组成、且没有立交的迷宫。',
  notForSolvers: () => '无法把这个迷宫交给求解程序：它带有代价、起点与终点重合，或终点比首行能写出的多。',
  notAsFirstLineSays: () => '它的行列数与首行所写的不符。',
  endsNotOnFloor: () => '它需要恰好一个起点，且起点和终点都必须在地面上。',
  damagedRun: () => '这份运行记录的第一行（其中存有迷宫）已损坏。',
  damagedTrace: () => '这份程序运行记录已损坏或不完整。',
  runOfOtherVersion: (version) => `这份运行记录使用第 ${version} 版格式保存。请用更新的 Mazescope 打开。`,
  notInARun: (line, got) => `这份运行记录的第 ${n(line)} 行不是电脑鼠的指令：${got}。`,

  unreachableBreach: (cells, count) => `有 ${n(count)} 个格子无法到达：${cells}。`,
  startWallsBreach: (cells) => `起点 ${cells} 不是三面有墙。`,
  goalNotHollowBreach: (cells) => `终点区不是中空的：${cells} 之间有墙。`,
  goalShutBreach: (cells) => `终点区 ${cells} 没有入口。`,
  goalEntrancesBreach: (cells, count) => `终点区有 ${n(count)} 个入口而不是一个，分别来自 ${cells}。`,
  barePostsBreach: (cells, count) => `有 ${n(count)} 根立柱不连着任何墙，位于 ${cells} 的东北角。`,
  leftHandBreach: (cells) => `沿左墙走就能到达终点 ${cells}。`,
  rightHandBreach: (cells) => `沿右墙走就能到达终点 ${cells}。`,
};
