import type { Facts, TextOf } from '../../text/types.ts';
import { cost, number } from '../../text/zh-numbers.ts';
import { lowestOf, READY } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

const fromSide = (s: Facts<'isBackward' | 'g'>): string =>
  `从${s.isBackward ? '终点' : '起点'}到这里的代价是 ${number(s.g)}。`;

export default {
  name: '双向搜索',
  rule: '从两端同时搜索，总是推进代价较小的一侧，直到不可能有更好的相遇点。',
  about: '无论代价如何都能找到代价最小的路线。两次小范围搜索常常胜过一次大范围搜索。',
  opening: [READY, '两路搜索将相向而行。'],
  code: {
    begin: ['起点和终点加入开放列表', (s) => [`一路搜索从 ${s.at} 出发。`]],
    loop: '当还可能有更好的相遇点：',
    take: [
      '  取出两侧代价最小的格子',
      (s) => [
        `确定了 ${s.at}，距${s.isBackward ? '终点' : '起点'} g = ${cost(s.g)}。`,
        s.isSideTie
          ? `${s.rival} 的 g 也是 ${cost(s.rivalG)}，这时起点一侧优先。`
          : lowestOf(s, 'g', s.g, s.rivalG),
      ],
    ],
    discover: ['  邻格加入开放列表', (s) => [`找到一条通往 ${s.at} 的路。`, fromSide(s)]],
    meet: [
      '  若两侧相遇：记下代价',
      (s) => [`两路搜索在 ${s.at} 相遇。`, `这条路线的代价是 ${number(s.bestCost)}，但可能还有更省的。`],
    ],
    finish: ['在最佳相遇点连起两半', () => ['不可能再有更好的相遇点了。']],
  },
  legend: { backFrontier: '终点一侧的边缘格', backVisited: '终点一侧已考察' },
  lists: { openFromStart: '起点一侧', openFromGoal: '终点一侧' },
  timeline: { meetings: '相遇' },
} satisfies TextOf<typeof algorithm>;
