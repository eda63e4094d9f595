import type * as english from './en-phrases.ts';
import { sumOf } from './en-phrases.ts';
import type { Facts, Sentence } from './types.ts';
import { cost, number } from './zh-numbers.ts';

export const WALLED = '所有的墙都还在。';
export const SEPARATE = '起初每个格子自成一个区域。';
export const READY = '迷宫已就绪。';

export const started = (s: Facts): Sentence => [`从 ${s.at} 出发。`];
export const traced = (): Sentence => ['到达终点。', '从终点倒推出整条路线。'];
export const startedAtRandom = (s: Facts<'cells'>): Sentence => [
  `从 ${s.at} 开始。`,
  `${number(s.cells)} 个格子的机会都相同。`,
];

export function drawnFrom(count: number, what: string, chance = 0): string {
  if (count === 1) return `这是唯一的${what}。`;
  return `它是从 ${number(count)} 个${what}中随机抽到的${chance > 0 ? `，概率为 ${number(100 * chance)}%` : ''}。`;
}

export const drawn = (s: Facts<'options' | 'unevenChance'>, what: string): string =>
  drawnFrom(s.options, what, s.unevenChance);

export const grained = (grain: number, rest: string): string =>
  `纹理让${grain > 0 ? '沿行' : '跨行'}的通道更常见。${rest}`;

export const oneOfWays = (s: Facts<'options' | 'unevenChance'>): string =>
  `从 ${s.options} 个方向中${s.unevenChance ? `以 ${number(100 * s.unevenChance)}% 的概率` : '随机'}`;

export const byOrder = (s: Facts<'options', { order: string }>): string =>
  s.dials.order === 'goal'
    ? `${s.options} 条路中，这一条的直线距离离终点最近。`
    : drawnFrom(s.options, '方向');

const BY_PLACE = '这时 y 小的优先，其次是 x 小的';
const hair = (own: number, rival: number): string => (cost(own) === cost(rival) ? '略大于 ' : ' ');

/** Says why a cell was taken from a heap that is ordered by one number. */
export function lowestOf(s: Facts<'options' | 'ties'>, name: string, own: number, rival: number): string {
  if (s.options === 1) return '开放列表里只有它。';
  return s.ties
    ? `${s.rival} 的 ${name} 也是 ${cost(rival)}，${BY_PLACE}。`
    : `它在 ${number(s.options)} 格中最小，其次是 ${s.rival}，为${hair(own, rival)}${cost(rival)}。`;
}

export const tookLowestF: typeof english.tookLowestF = (s) => {
  const { weight, ties } = s.dials;
  const lead = `取出 ${s.at}：f = ${sumOf('g', 'h', weight)} = ${sumOf(cost(s.g), cost(s.h), weight)} = ${cost(s.key)}。`;
  if (s.options === 1) return [lead, '开放列表里只有它。'];
  const sum = sumOf(cost(s.rivalG), cost(s.rivalH), weight);
  const reasons = [
    `其次是 ${s.rival}：${sum} =${hair(s.key, s.rivalKey)}${cost(s.rivalKey)}。`,
    `${s.rival} 是 ${sum}，f 相同，所以 h ${ties === 'far' ? '大' : '小'}的优先。`,
    `${s.rival} 也是 ${sum}，${BY_PLACE}。`,
  ];
  return [lead, reasons[s.ties]];
};
