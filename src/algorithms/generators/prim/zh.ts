import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { drawnFrom, grained, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'Prim 算法',
  rule: '记下紧邻迷宫的格子，每次随机接入其中一个。',
  about: '通道从第一格向外辐射，短死胡同极多。每格至多两步。',
  opening: [WALLED, '迷宫将从一个格子向外生长。'],
  withDials: ({ grain }) => grain !== 0 && { about: grained(grain, '短死胡同极多。每格至多两步。') },
  code: {
    plant: [
      '从一个格子开始',
      (s) => [`从 ${number(s.cells)} 个格子中随机选了 ${s.at}。`, '它的邻格成为边缘格。'],
    ],
    loop: '当还有边缘格：',
    take: '  随机取一个边缘格',
    attach: ['  从迷宫打通到它', (s) => [`把 ${s.at} 接入了迷宫。`, drawnFrom(s.waiting + 1, '边缘格')]],
    grow: [
      '  它的邻格成为边缘格',
      (s) => [`${s.at} 的 ${s.added} 个邻格成为了边缘格。`, '紧邻迷宫的格子都是边缘格。'],
    ],
  },
  lists: { frontier: '边缘格' },
  timeline: { attachments: '接入' },
} satisfies TextOf<typeof algorithm>;
