import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { READY } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '死胡同填充',
  rule: '填死每个死胡同，以及因此新出现的死胡同。剩下的就是路线。',
  about: '找到步数最少的路线，但必须俯瞰整个迷宫并考察每一格。',
  opening: [READY, '不可能在路线上的地方都将被填死。'],
  code: {
    survey: ['所有死胡同入队', (s) => [`找到 ${number(s.waiting)} 个死胡同。`, '它们都不可能在路线上。']],
    loop: '当队列不为空：',
    fill: [
      '  填死最早的一个',
      (s) => {
        if (s.endsAtStart || s.endsAtGoal)
          return [`填死了队首的 ${s.at}。`, `填到${s.endsAtStart ? '起点' : '终点'}就停下。`];
        return [`填死了队首的 ${s.at}。`, s.isCutOff ? '迷宫的这一部分哪里也不通。' : '填到岔路口就停下。'];
      },
    ],
    requeue: [
      '  新出现的死胡同入队',
      (s) => [`填死了队首的 ${s.at}。`, '它的邻格因此成了死胡同，排到队尾。'],
    ],
    search: [
      '对剩余部分做广度优先搜索',
      (s) => [s.type === 'discover' ? `${s.at} 入队。` : `正在考察 ${s.at}。`, '剩下的只有路线和环路。'],
    ],
  },
  counters: { filled: () => '格已填死' },
  legend: { queued: '在队列中', filled: '已填死' },
  timeline: { queue: '队列长度', branchesFilled: '填完一条岔路' },
} satisfies TextOf<typeof algorithm>;
