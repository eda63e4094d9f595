import type { TextOf } from '../../text/types.ts';
import { cost } from '../../text/zh-numbers.ts';
import { lowestOf, READY, started, traced } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'Dijkstra 算法',
  rule: '总是取出到达代价最小的格子，再把它的邻格加入开放列表。',
  about: '无论代价如何都能找到代价最小的路线。代价比终点小的格子都会被考察。',
  opening: [READY, '搜索将按代价一圈圈向外扩散。'],
  code: {
    begin: ['起点加入开放列表，代价为 0', started],
    loop: '当开放列表不为空：',
    take: [
      '  取出代价最小的格子',
      (s) => [`确定了 ${s.at}，代价 g = ${cost(s.g)}。`, lowestOf(s, 'g', s.g, s.rivalG)],
    ],
    finish: ['  若是终点：结束', traced],
    neighbors: '  对每个邻格：',
    discover: [
      '    若这样走更省：加入开放列表',
      (s) => [`找到一条经 ${s.from} 到 ${s.at} 的路。`, `代价 g = ${cost(s.g)}，是目前最小的。`],
    ],
  },
} satisfies TextOf<typeof algorithm>;
