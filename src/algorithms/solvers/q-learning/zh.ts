import type { Facts, TextOf } from '../../text/types.ts';
import { cost, number } from '../../text/zh-numbers.ts';
import { READY } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

const closing = (s: Facts<'episodes' | 'moves'>): string =>
  `它用了 ${number(s.episodes)} 个回合、共 ${number(s.moves)} 步才学会。`;

export default {
  name: 'Q 学习',
  rule: '估计从每条路到终点的代价。多数时候走估计最低的路，再用下一格的情况修正它。',
  about: '没有地图，靠一遍遍走迷宫学会代价最小的路线。',
  opening: [READY, '一个智能体将一次次走向终点，并从每一步中学习。'],
  closing,
  code: {
    begin: '每条路的估计 Q = 0',
    episode: [
      '每个回合：站在起点',
      (s) => [
        `第 ${number(s.episodes)} 回合开始。`,
        s.episodes === 1
          ? '所有估计都是 0，所以没走过的路看起来最好。'
          : `它现在估计起点到终点的代价为 ${cost(s.value)}。`,
      ],
    ],
    loop: '  直到抵达终点：',
    move: [
      '    走 Q 最低的路，或者探索',
      (s) => [
        `${s.guessBefore > s.valueBefore + 1e-9 ? '为了探索' : '按最低的估计'}，向${s.way}走到 ${s.at}。`,
        `这一步代价为 ${cost(s.moveCost)}，那里的价值为 ${cost(s.value)}，按学习率 ${s.dials.rate}，Q 从 ${cost(s.guessBefore)} 变为 ${cost(s.guess)}。`,
      ],
    ],
    learn: '    Q += 学习率 × (代价 + 下一格价值 − Q)',
    finish: ['Q 准确之后：沿最佳走法走', (s) => ['最佳走法通向终点。', closing(s)]],
  },
  counters: { episodes: () => '个回合' },
  legend: { value: '价值，由低到高', bestMove: '最佳走法' },
  timeline: { episodes: '回合' },
} satisfies TextOf<typeof algorithm>;
