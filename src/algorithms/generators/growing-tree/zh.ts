import type { TextOf } from '../../text/types.ts';
import { drawnFrom, startedAtRandom, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

const WHICH = { newest: '最新', oldest: '最早', middle: '正中间' };

export default {
  name: '生长树',
  rule: '记下所有活动格，每次从其中之一向外生长：取最新的一格，或随机一格。',
  about: '随机程度越高，就越从递归回溯的长走廊变向 Prim 的短死胡同。每格两步。',
  opening: [WALLED, '迷宫将从活动格列表中生长出来。'],
  withDials({ grow, randomness }) {
    const taken =
      randomness === 1 ? '随机一格' : `${WHICH[grow]}的一格${randomness > 0 ? '，或随机一格' : ''}`;
    return {
      rule: `记下所有活动格，每次从其中之一向外生长：取${taken}。`,
      ...(grow !== 'newest' && { about: '随机程度越低，通道越是从第一格向外散开。每格两步。' }),
      code: { take: `  取${taken}` },
    };
  },
  code: {
    plant: ['把一个格子设为活动格', startedAtRandom],
    loop: '当还有活动格：',
    take: '  取最新的一格，或随机一格',
    look: '  若它有未访问的邻格：',
    carve: [
      '    打通到邻格并设为活动格',
      (s) => [
        `从${s.wasUsual ? `${WHICH[s.dials.grow]}的活动格` : '随机取到的'} ${s.from} 向${s.way}生长。`,
        drawnFrom(s.unvisited, '未访问邻格'),
      ],
    ],
    retire: [
      '  否则：移出列表',
      (s) => [
        `移出了${s.wasUsual ? `${WHICH[s.dials.grow]}的活动格` : '随机取到的'} ${s.at}。`,
        '它没有未访问的邻格了。',
      ],
    ],
  },
  legend: { active: '活动格' },
  lists: { active: '活动格' },
  timeline: { active: '活动格数', retirements: '移出' },
} satisfies TextOf<typeof algorithm>;
