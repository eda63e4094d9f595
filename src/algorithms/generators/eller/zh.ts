import type { Facts, TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { grained, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

const stayed = (s: Facts<'stayed' | 'canCloseLoop'>, where: string): string =>
  s.stayed === 0
    ? ''
    : `${where}的 ${number(s.stayed)} 格掷出了反面${s.canCloseLoop ? '，或向下会形成环路' : ''}。`;

export default {
  name: 'Eller 算法',
  rule: '逐行进行：先随机连通一些邻格，再让每个集合至少向下打通一次。',
  about: '除最后一行偏长外基本均匀。只需记住一行，因此可以无限生成下去。',
  opening: [WALLED, '迷宫将逐行生成。'],
  withDials: ({ grain }) =>
    grain !== 0 && {
      about: grained(grain, '只需记住一行，因此可以无限生成下去。'),
    },
  code: {
    nextRow: [
      '对每一行：',
      (s) => [
        `开始第 ${number(s.row)} 行，共 ${number(s.sets)} 个集合。`,
        s.row
          ? `${stayed(s, '上一行末尾')}与上方连通的格子沿用那个集合的编号，其余的用新编号。`
          : '每个格子自成一个集合。',
      ],
    ],
    toss: '  对每对相邻的格子掷硬币：',
    join: [
      '    正面且集合不同：连通',
      (s) => [`连通了 ${s.from} 和 ${s.at}。`, '硬币是正面，且两格的集合不同。较大的集合保留编号。'],
    ],
    joinAll: [
      '    最后一行：集合不同就连通',
      (s) => [`连通了 ${s.from} 和 ${s.at}。`, '最后一行不掷硬币，必须连通所有集合。'],
    ],
    keep: [
      '    否则：保留这面墙',
      (s) => [
        `保留了 ${s.from} 之后的墙。`,
        s.isOneSet ? '两格同属一个集合，打通会形成环路。' : '硬币是反面。',
      ],
    ],
    descend: [
      '  对每格掷硬币，正面：向下打通',
      (s) => [`向下打通到 ${s.at}。`, `${stayed(s, '途中')}${s.from} 掷出正面，下方的格子加入该集合。`],
    ],
    lastChance: [
      '    是集合最后的机会时也向下',
      (s) => [
        `向下打通到 ${s.at}。`,
        `${stayed(s, '途中')}${s.from} 掷出反面，但它的集合还没有向下，而它是最后一格。`,
      ],
    ],
  },
  legend: { row: '当前行' },
  lists: { row: '当前行' },
  timeline: { rows: '新的一行' },
} satisfies TextOf<typeof algorithm>;
