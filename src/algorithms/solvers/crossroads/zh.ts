import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { READY } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '岔路回溯',
  about: '最朴素的回溯。总能找到路线，但不一定最短；每个格子最多进入一次。',
  opening: [READY, '一个探路者将逐条路尝试。'],
  code: {
    start: ['站在起点', (s) => [`从 ${s.at} 出发。`, '只要能直走，它就一直往前走。']],
    loop: '直到抵达终点：',
    look: '  若有多条路可走：',
    mark: ['    标记一个岔路口', (s) => [`把 ${s.at} 标记为岔路口。`, `这里有 ${s.ways} 条路还没走过。`]],
    move: [
      '  若有路可走：前进',
      (s) => [
        `走到 ${s.at}。`,
        s.crossroads ? `还有 ${number(s.crossroads)} 个岔路口有路没试过。` : '已经没有可以退回的岔路口。',
      ],
    ],
    backtrack: [
      '  否则：回到上一个岔路口',
      (s) => [`在 ${s.from} 无路可走，回溯到 ${s.at}。`, `放弃了 ${number(s.abandoned)} 格。`],
    ],
  },
  counters: { crossroads: () => '个岔路口' },
  legend: { crossroad: '岔路口' },
  lists: { crossroads: '岔路口栈' },
} satisfies TextOf<typeof algorithm>;
