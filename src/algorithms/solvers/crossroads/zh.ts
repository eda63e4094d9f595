import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { byOrder, READY } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '岔路回溯',
  rule: '尽量直走，记住每个有选择的地方，走不通时回到最近的那一个。',
  about: '最朴素的回溯。总能找到路线，但不一定最短；每个格子最多进入一次。',
  opening: [READY, '一个探路者将逐条路尝试。'],
  withDials: ({ order }) =>
    order !== 'fixed' && {
      rule: `${order === 'goal' ? '选离终点最近的路' : '随机选一条路'}，记住每个有选择的地方，走不通时回到最近的那一个。`,
    },
  code: {
    start: [
      '站在起点',
      (s) => [`从 ${s.at} 出发。`, s.dials.order === 'fixed' ? '只要能直走，它就一直往前走。' : ''],
    ],
    loop: '直到抵达终点：',
    look: '  若有多条路可走：',
    mark: [
      '    标记一个岔路口',
      (s) => [
        `把 ${s.at} 标记为 ${number(s.crossroads)} 号岔路口。`,
        `这里有 ${s.ways} 条路可试：${s.untried}。`,
      ],
    ],
    move: [
      '  若有路可走：前进',
      (s) => [
        `向${s.way}走到 ${s.at}。`,
        s.options === 1
          ? '这是唯一没试过的路。'
          : s.dials.order !== 'fixed'
            ? byOrder(s)
            : s.isStraight
              ? `${s.options} 条路中，直走优先。`
              : `没有直走的路。按固定顺序依次是${s.ranking}。`,
      ],
    ],
    backtrack: [
      '  否则：回到上一个岔路口',
      (s) => [
        `死胡同：回到 ${number(s.crossroads)} 号岔路口。`,
        `它是最近一个还有路没试过的：${s.untried}。`,
      ],
    ],
  },
  counters: { crossroads: () => '个岔路口' },
  legend: { untried: '还没试过', crossroad: '岔路口' },
  lists: { crossroads: '岔路口栈' },
} satisfies TextOf<typeof algorithm>;
