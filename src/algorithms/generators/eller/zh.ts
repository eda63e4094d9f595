import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'Eller 算法',
  rule: '逐行进行：先随机连通一些邻格，再让每个集合至少向下打通一次。',
  about: '除最后一行偏长外基本均匀。只需记住一行，因此可以无限生成下去。',
  opening: [WALLED, '迷宫将逐行生成。'],
  code: {
    nextRow: [
      '对每一行：',
      (s) => [
        `开始第 ${number(s.row)} 行，共 ${number(s.sets)} 个集合。`,
        s.row ? '编号相同的格子已在上方连通。' : '每个格子自成一个集合。',
      ],
    ],
    toss: '  对每对相邻的格子掷硬币：',
    join: [
      '    若集合不同且为正面：连通',
      (s) => [
        `连通了 ${s.from} 和 ${s.at}。`,
        s.isLastRow ? '两格的集合不同，而最后一行必须连通所有集合。' : '两格的集合不同，且硬币是正面。',
      ],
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
      (s) => [`向下打通到 ${s.at}。`, '硬币是正面，下方的格子加入该集合。'],
    ],
    lastChance: [
      '    集合会被隔断时也向下打通',
      (s) => [`向下打通到 ${s.at}。`, '硬币是反面，但这是该集合最后的机会。'],
    ],
  },
  legend: { row: '当前行' },
  lists: { row: '当前行' },
  timeline: { rows: '新的一行' },
} satisfies TextOf<typeof algorithm>;
