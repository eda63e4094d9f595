import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { READY, started, traced } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '深度优先搜索',
  rule: '总是取出最晚发现的格子，再让它未访问的邻格入栈。',
  about: '总能找到路线，但有环路时往往绕得很远。快不快全凭运气。',
  opening: [READY, '搜索将沿着一条路尽量深入。'],
  withDials: ({ order }) =>
    order !== 'fixed' && {
      code: { neighbors: `  对每个未访问的邻格（${order === 'goal' ? '离终点近的在后' : '顺序随机'}）：` },
    },
  code: {
    begin: ['起点入栈', started],
    loop: '当栈不为空：',
    take: [
      '  弹出最新的格子',
      (s) => [
        s.wasStuck ? `走进了死胡同，回溯到 ${s.at}。` : `弹出 ${s.at}。`,
        s.options === 1 ? '栈里只有它。' : `栈中 ${number(s.options)} 格里它最新，下面是 ${s.rival}。`,
      ],
    ],
    finish: ['  若是终点：结束', traced],
    neighbors: '  顺时针对每个未访问的邻格：',
    discover: ['    入栈', (s) => [`${s.at} 入栈。`, '后进先出。']],
  },
} satisfies TextOf<typeof algorithm>;
