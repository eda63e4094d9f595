import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { READY, started, traced } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '广度优先搜索',
  rule: '总是取出等得最久的格子，再让它的新邻格入队。',
  about: '找到步数最少的路线，不考虑代价。比终点近的格子都会被考察。',
  opening: [READY, '搜索将按距离一圈圈向外扩散。'],
  code: {
    begin: ['起点入队', started],
    loop: '当队列不为空：',
    take: [
      '  取出最早的格子',
      (s) => [
        `从队首取出 ${s.at}。`,
        s.options === 1 ? '队列里只有它。' : `${number(s.options)} 格中它等得最久，下一个是 ${s.rival}。`,
      ],
    ],
    finish: ['  若是终点：结束', traced],
    neighbors: '  对每个新的邻格：',
    discover: ['    入队', (s) => [`${s.at} 排到队尾。`, `它的距离是 ${number(s.g)}，比 ${s.from} 多一步。`]],
  },
} satisfies TextOf<typeof algorithm>;
