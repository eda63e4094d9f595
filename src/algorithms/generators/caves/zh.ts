import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import type algorithm from './index.ts';

export default {
  name: '洞穴',
  rule: '先撒下岩石，再让每格变得和周围的多数一样。',
  about: '路线众多的开阔地形，最能看出求解算法的差别。只需把网格扫几遍。',
  opening: ['起初是一片空地。', '随机撒下的岩石将被平滑成洞穴。'],
  code: {
    scatter: [
      '随机撒下岩石',
      (s) => [`在第 ${number(s.row)} 行撒下 ${number(s.turnedSolid)} 格岩石。`, '每格各掷一次硬币。'],
    ],
    loop: '重复几遍，对每个格子：',
    smooth: [
      '  与周围的多数保持一致',
      (s) => [
        `平滑了第 ${number(s.row)} 行。`,
        `岩石居多处填上了 ${number(s.turnedSolid)} 格，空地居多处清除了 ${number(s.cleared)} 格。`,
      ],
    ],
    dig: ['从起点挖到终点', (s) => [`挖穿了 ${s.at}。`, '隧道会尽量少挖岩石。']],
  },
  counters: { rock: () => '格岩石' },
  legend: { rock: '岩石' },
  timeline: { rock: '岩石数', digs: '挖掘' },
} satisfies TextOf<typeof algorithm>;
