import type { TextOf } from '../../text/types.ts';
import { cost, number } from '../../text/zh-numbers.ts';
import { READY, started, tookLowestF, traced } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '跳点搜索',
  rule: '沿直线奔跑的 A*，只留下路线可能转弯的格子。',
  about: '在代价相同的方块中找到最短路线。扫过的格子很多，留下的却极少。',
  opening: [READY, '搜索将从一个拐角跳到下一个拐角。'],
  code: {
    begin: ['起点加入开放列表', started],
    loop: '当开放列表不为空：',
    take: ['  取出 f = g + h 最小的点', tookLowestF],
    finish: ['  若是终点：结束', traced],
    neighbors: '  对每个值得一试的方向：',
    jump: [
      '    前进到墙的尽头或被墙挡住',
      (s) => [
        `从 ${s.from} 向${s.way}跳到 ${s.at}。`,
        `沿途扫过 ${number(s.swept)} 格，此前都没有转弯的理由。`,
      ],
    ],
    discover: [
      '    若出现新路：加入开放列表',
      (s) => [`${s.at} 是一个跳点，f = ${cost(s.key)}。`, '最短路线可能在这里转弯或结束。'],
    ],
  },
  counters: { jumps: () => '次跳跃' },
  legend: { glanced: '已跳过' },
} satisfies TextOf<typeof algorithm>;
