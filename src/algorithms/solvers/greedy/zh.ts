import type { TextOf } from '../../text/types.ts';
import { cost } from '../../text/zh-numbers.ts';
import { lowestOf, READY, started, traced } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '贪心最佳优先',
  rule: '总是取出看起来离终点最近的格子，不管走到那里有多远。',
  about: '总能找到路线，但不一定最短。在开阔地带非常快，却容易被墙带偏。',
  opening: [READY, '搜索将直奔终点。'],
  code: {
    begin: ['起点加入开放列表', started],
    loop: '当开放列表不为空：',
    take: [
      '  取出 h 最小的格子',
      (s) => [`取出 ${s.at}，估计距终点 h = ${cost(s.h)}。`, lowestOf(s, 'h', s.h, s.rivalH)],
    ],
    finish: ['  若是终点：结束', traced],
    neighbors: '  对每个新的邻格：',
    discover: ['    加入开放列表', (s) => [`${s.at} 加入开放列表。`, `不算墙，它距终点 h = ${cost(s.h)}。`]],
  },
} satisfies TextOf<typeof algorithm>;
