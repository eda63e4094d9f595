import type { TextOf } from '../../text/types.ts';
import { drawn, startedAtRandom, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '生长树',
  rule: '从某个活动格向外生长：通常取最新的，有时随机取一个。',
  about: '随机程度越高，就越从递归回溯的长走廊变向 Prim 的短死胡同。每格两步。',
  opening: [WALLED, '迷宫将从活动格列表中生长出来。'],
  code: {
    plant: ['把一个格子设为活动格', startedAtRandom],
    loop: '当还有活动格：',
    take: '  取最新的一格，或随机一格',
    look: '  若它有未访问的邻格：',
    carve: [
      '    打通到邻格并设为活动格',
      (s) => [
        `从${s.wasNewest ? '最新的活动格' : '随机取到的'} ${s.from} 向${s.way}生长。`,
        drawn(s, '未访问邻格'),
      ],
    ],
    retire: [
      '  否则：移出列表',
      (s) => [`移出了${s.wasNewest ? '最新的活动格' : '随机取到的'} ${s.at}。`, '它没有未访问的邻格了。'],
    ],
  },
  legend: { active: '活动格' },
  lists: { active: '活动格' },
  timeline: { active: '活动格数', retirements: '移出' },
} satisfies TextOf<typeof algorithm>;
