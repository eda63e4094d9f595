import { sumOf } from '../../text/en-phrases.ts';
import type { TextOf } from '../../text/types.ts';
import { cost, number } from '../../text/zh-numbers.ts';
import { READY, tookLowestF, traced } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'A*',
  rule: '总是取出 f 最小的格子：已走的代价 g 加上对剩余代价的估计 h。',
  about: '找到代价最小的路线。估计值 h 越准，需要考察的格子越少。',
  opening: [READY, '搜索将偏向终点的方向。'],
  withDials: ({ weight }) =>
    weight !== 1 && {
      rule: `总是取出 f 最小的格子：已走的代价 g 加上对剩余代价的估计 h 的 ${cost(weight)} 倍。`,
      about:
        weight > 1
          ? `它过分相信估计值：速度快，但路线的代价最多可达最小值的 ${cost(weight)} 倍。`
          : '找到代价最小的路线。权重越低，考察的格子越多；为 0 时就是 Dijkstra 算法。',
      ...(weight === 0 && { opening: [READY, 'h 的权重为 0，搜索将按相同的代价一圈圈扩散。'] as const }),
      code: { take: `  取出 f = ${sumOf('g', 'h', weight)} 最小的格子` },
    },
  code: {
    begin: ['起点加入开放列表，g = 0', (s) => [`从 ${s.at} 出发。`, `到终点至少还有 ${number(s.h)}。`]],
    loop: '当开放列表不为空：',
    take: ['  取出 f = g + h 最小的格子', tookLowestF],
    finish: ['  若是终点：结束', traced],
    neighbors: '  对每个邻格：',
    discover: [
      '    若这样走更省：加入开放列表',
      (s) => [
        `从 ${s.from} 发现了 ${s.at}。`,
        `走到这里 g = ${cost(s.g)}，之后至少 h = ${cost(s.h)}，所以 f = ${sumOf('g', 'h', s.dials.weight)} = ${cost(s.key)}。`,
      ],
    ],
  },
} satisfies TextOf<typeof algorithm>;
