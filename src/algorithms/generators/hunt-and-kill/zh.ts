import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { drawn, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '猎杀算法',
  rule: '随机游走并打通。无路可走时，扫描出第一个紧邻迷宫的新格子。',
  about: '不用栈也能得到长走廊和很少的死胡同，代价是每次重新出发都要扫描。',
  opening: [WALLED, '一直走到无路可走，再搜寻新的出发点。'],
  code: {
    start: ['开始游走', (s) => [`从 ${s.at} 开始游走。`, '一直走到无路可走为止。']],
    loop: '当还有未访问的邻格：',
    walk: ['  打通到其中一格', (s) => [`向${s.way}打通到 ${s.at}。`, drawn(s, '未访问邻格')]],
    hunt: [
      '扫描出紧邻迷宫的新格子',
      (s) => [
        `无路可走，搜寻后找到了 ${s.at}。`,
        `紧邻迷宫的 ${number(s.beside)} 个新格子中，从上往下数它排第一。`,
      ],
    ],
    attach: ['接入迷宫，从那里重复', (s) => [`把 ${s.at} 接到了 ${s.from}。`, drawn(s, '已访问邻格')]],
  },
  counters: { hunts: () => '次搜寻' },
  timeline: { hunts: '搜寻' },
} satisfies TextOf<typeof algorithm>;
