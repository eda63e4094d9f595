import type { Facts, TextOf } from '../../text/types.ts';
import { cost, number } from '../../text/zh-numbers.ts';
import { READY } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

const sum = (s: Facts<'g' | 'h'>): string => `f = ${cost(s.g)} + ${cost(s.h)} = ${cost(s.g + s.h)}`;

export default {
  name: 'IDA*',
  rule: '做深度优先搜索，但在 f（已走代价加估计）超过上界处折返。找不到就提高上界。',
  about: '不用堆也能找到代价最小的路线，代价是一轮轮重走同样的格子。',
  opening: [READY, '一个探路者将分轮搜索，每轮比上一轮更深一点。'],
  code: {
    begin: '上界 = 起点的 h',
    round: [
      '每一轮：站在起点',
      (s) => [
        `第 ${number(s.rounds)} 轮的上界是 ${cost(s.bound)}。`,
        s.rounds === 1 ? '这是起点的估计值，不会有更省的路线。' : '这是上一轮各折返处最小的 f。',
      ],
    ],
    loop: '  直到抵达终点或试遍：',
    turnBack: [
      '    若某条路的 f 超界：折返',
      (s) => [`从 ${s.at} 折返。`, `它的 ${sum(s)}，超过了上界 ${cost(s.bound)}。`],
    ],
    move: [
      '    否则：走过去',
      (s) => [`向${s.way}走到 ${s.at}。`, `它的 ${sum(s)}，没有超过上界 ${cost(s.bound)}。`],
    ],
    backtrack: ['    无路可试：退一步', (s) => [`退回 ${s.at}。`, `这一轮从 ${s.from} 出发已无路可试。`]],
    raise: '  上界 = 超界的 f 中最小的',
  },
  counters: { rounds: () => '轮', bound: () => '是上界' },
  legend: { beyond: '超过上界' },
  timeline: { entered: '本轮走过的格数', rounds: '各轮' },
} satisfies TextOf<typeof algorithm>;
