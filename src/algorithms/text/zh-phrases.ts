import type { Facts, Sentence } from './types.ts';
import { cost, number } from './zh-numbers.ts';

export const WALLED = '所有的墙都还在。';
export const SEPARATE = '起初每个格子自成一个区域。';
export const READY = '迷宫已就绪。';

export const started = (s: Facts): Sentence => [`从 ${s.at} 出发。`];
export const traced = (): Sentence => ['到达终点。', '从终点倒推出整条路线。'];
export const startedAtRandom = (s: Facts<'options'>): Sentence => [
  `从 ${s.at} 开始。`,
  `${number(s.options)} 个格子的机会都相同。`,
];

export const drawn = ({ options }: Facts<'options'>, what: string): string =>
  options === 1 ? `这是唯一的${what}。` : `它是从 ${number(options)} 个${what}中随机抽到的。`;

const BY_PLACE = '这时 y 小的优先，其次是 x 小的';
const hair = (own: number, rival: number): string => (cost(own) === cost(rival) ? '略大于 ' : ' ');

/** Why a cell left a heap that goes by one number. */
export function lowestOf(s: Facts<'options' | 'ties'>, name: string, own: number, rival: number): string {
  if (s.options === 1) return '开放列表里只有它。';
  return s.ties
    ? `${s.rival} 的 ${name} 也是 ${cost(rival)}，${BY_PLACE}。`
    : `它在 ${number(s.options)} 格中最小，其次是 ${s.rival}，为${hair(own, rival)}${cost(rival)}。`;
}

export function tookLowestF(s: Facts<'options' | 'ties' | 'f' | 'g' | 'h' | 'rivalG' | 'rivalH'>): Sentence {
  const lead = `取出 ${s.at}：f = g + h = ${cost(s.g)} + ${cost(s.h)} = ${cost(s.f)}。`;
  if (s.options === 1) return [lead, '开放列表里只有它。'];
  const sum = `${cost(s.rivalG)} + ${cost(s.rivalH)}`;
  const reasons = [
    `其次是 ${s.rival}：${sum} =${hair(s.f, s.rivalG + s.rivalH)}${cost(s.rivalG + s.rivalH)}。`,
    `${s.rival} 是 ${sum}，f 相同，所以 h 小的优先。`,
    `${s.rival} 也是 ${sum}，${BY_PLACE}。`,
  ];
  return [lead, reasons[s.ties]];
}
