import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'Wilson 算法',
  about: '完全无偏：每个可能的迷宫出现的概率都相同。起步慢，越往后越快。',
  opening: [WALLED, '一次次随机游走将陆续碰上迷宫。'],
  code: {
    plant: ['从一个格子开始', (s) => [`迷宫目前只有 ${s.at}。`, '第一次游走得碰巧撞上它。']],
    startWalk: ['对迷宫外的每个格子：', (s) => [`从 ${s.at} 开始游走。`, '一直走到碰上迷宫为止。']],
    loop: '  直到游走碰上迷宫：',
    step: [
      '    随机走到一个邻格',
      (s) =>
        s.hasArrived
          ? [`在 ${s.at} 碰上了迷宫。`, '这段游走将成为通道。']
          : [`走到 ${s.at}。`, `游走路径长 ${number(s.length)} 格。`],
    ],
    eraseLoop: [
      '    若绕成了环：擦掉这个环',
      (s) => [`在 ${s.at} 撞上了自己的路径。`, `擦掉了一个 ${number(s.erased)} 格的环。`],
    ],
    carve: [
      '  沿游走路径打通',
      (s) => [
        `打通到 ${s.at}。`,
        s.toCarve ? `路径还剩 ${number(s.toCarve)} 格。` : '整条路径都已加入迷宫。',
      ],
    ],
  },
  counters: { loopsErased: () => '个环已擦除' },
} satisfies TextOf<typeof algorithm>;
