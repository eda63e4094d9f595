import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { drawnFrom, grained, oneOfWays, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'Wilson 算法',
  rule: '随机游走直到碰上迷宫，途中擦掉环路，然后沿路径打通。',
  about: '完全无偏：每个可能的迷宫出现的概率都相同。起步慢，越往后越快。',
  opening: [WALLED, '一次次随机游走将陆续碰上迷宫。'],
  withDials: ({ grain }) =>
    grain !== 0 && { about: grained(grain, '因此各个迷宫的概率不再相同。起步慢，越往后越快。') },
  code: {
    plant: [
      '从一个格子开始',
      (s) => [`从 ${number(s.cells)} 个格子中随机选了 ${s.at} 作为迷宫。`, '第一次游走得碰巧撞上它。'],
    ],
    startWalk: [
      '对迷宫外的每个格子：',
      (s) => [`从 ${s.at} 开始游走。`, drawnFrom(s.cellsLeft, '迷宫外格子')],
    ],
    loop: '  直到游走碰上迷宫：',
    step: [
      '    随机走到一个邻格',
      (s) => [
        `${oneOfWays(s)}向${s.way}走。`,
        s.hasArrived ? `${s.at} 已在迷宫中，这段游走将成为通道。` : `游走路径长 ${number(s.length)} 格。`,
      ],
    ],
    eraseLoop: [
      '    若绕成了环：擦掉这个环',
      (s) => [
        `向${s.way}走，在 ${s.at} 撞上了自己的路径。`,
        `这绕成了一个环，于是擦掉 ${number(s.erased)} 格。`,
      ],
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
  timeline: { walks: '新的游走' },
  legend: { dropped: '擦掉的环' },
} satisfies TextOf<typeof algorithm>;
