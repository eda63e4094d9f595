import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '猎杀算法',
  about: '不用栈也能得到长走廊和很少的死胡同，代价是每次重新出发都要扫描。',
  opening: [WALLED, '一直走到无路可走，再搜寻新的出发点。'],
  code: {
    start: ['开始游走', (s) => [`从 ${s.at} 开始游走。`]],
    loop: '当还有未访问的邻格：',
    walk: ['  打通到其中一格', (s) => [`打通到 ${s.at}。`, `游走路径长 ${number(s.length)} 格。`]],
    hunt: [
      '扫描出紧邻迷宫的新格子',
      (s) => [`无路可走，搜寻后找到了 ${s.at}。`, `这次扫描了 ${number(s.scanned)} 格。`],
    ],
    attach: ['接入迷宫，从那里重复', (s) => [`把 ${s.at} 接入了迷宫。`]],
  },
  counters: { hunts: () => '次搜寻' },
} satisfies TextOf<typeof algorithm>;
