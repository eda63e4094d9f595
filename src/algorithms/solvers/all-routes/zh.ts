import type { Facts, TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { byOrder, READY, started } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

const closing = (s: Facts<'routes' | 'wasStopped', { limit: number }>): string =>
  s.wasStopped
    ? `重复移动达到上限 ${number(s.dials.limit)} 次，它就此停下，已数出 ${number(s.routes)} 条路线。每个环路都可能让要试的走法翻倍。`
    : `它试遍了所有走法，共数出 ${number(s.routes)} 条路线。`;

export default {
  name: '全部路线',
  rule: '进入格子时做标记，退出时擦掉，这样能找出每一条路线，并留下最短的。',
  about: '每个环路都可能让路线数翻倍，30 个环路就可能有十亿条，所以它到上限就停。',
  opening: [READY, '一个探路者将尝试每条路线，并数出到达终点的有几条。'],
  closing,
  code: {
    start: ['标记起点', started],
    loop: '直到试遍或达到上限：',
    count: [
      '  到了终点：计数，留下最短的',
      (s) => [
        `找到第 ${number(s.routes)} 条路线，共 ${number(s.length)} 步。`,
        s.length < s.fewestBefore
          ? '它是目前最短的，搜索继续。'
          : `目前最短的是 ${number(s.fewestBefore)} 步。`,
      ],
    ],
    move: [
      '  走到没有标记的格子，并标记它',
      (s) => [
        `向${s.way}走到 ${s.at}。`,
        s.wasSeen
          ? '它来过这里，但走的是另一条路线。'
          : s.options === 1
            ? '这是仅剩的一条路。'
            : s.dials.order === 'fixed'
              ? `${s.options} 条路中，按顺时针它排第一。`
              : byOrder(s),
      ],
    ],
    backtrack: [
      '  否则擦掉标记，退一步',
      (s) => [`擦掉 ${s.from} 的标记，退回 ${s.at}。`, '别的路线还可能经过那一格。'],
    ],
    finish: ['给出最短的', (s) => [`最短的有 ${number(s.length)} 步。`, closing(s)]],
  },
  counters: { routes: () => '条路线' },
  legend: { shortest: '目前最短', unmarked: '已擦掉标记' },
  timeline: { routes: '找到的路线' },
} satisfies TextOf<typeof algorithm>;
