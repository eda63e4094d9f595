import type { Facts, Sentence } from './types.ts';
import { number } from './zh-numbers.ts';

export const WALLED = '所有的墙都还在。';
export const SEPARATE = '起初每个格子自成一个区域。';
export const READY = '迷宫已就绪。';

export const began = (s: Facts): Sentence => [`从 ${s.at} 开始。`];
export const started = (s: Facts): Sentence => [`从 ${s.at} 出发。`];
export const traced = (): Sentence => ['到达终点。', '从终点倒推出整条路线。'];
export const lowestF = (s: Facts<'f' | 'g' | 'h'>): string =>
  `它的 f 最小：已走 ${number(s.g)} + 预计 ${number(s.h)} = ${number(s.f)}。`;
