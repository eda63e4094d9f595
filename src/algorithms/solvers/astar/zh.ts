import type { TextOf } from '../../text/types.ts';
import { cost, number } from '../../text/zh-numbers.ts';
import { READY, tookLowestF, traced } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'A*',
  rule: '总是取出 f 最小的格子：已走的代价 g 加上对剩余代价的估计 h。',
  about: '找到代价最小的路线。估计值 h 越准，需要考察的格子越少。',
  opening: [READY, '搜索将偏向终点的方向。'],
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
        `走到这里 g = ${cost(s.g)}，之后至少 h = ${cost(s.h)}，所以 f = ${cost(s.f)}。`,
      ],
    ],
  },
} satisfies TextOf<typeof algorithm>;
