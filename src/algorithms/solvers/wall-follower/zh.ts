import type { TextOf } from '../../text/types.ts';
import { READY, started } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '沿墙走',
  rule: '一只手始终扶着墙：总是走那一侧第一条能走的路。',
  about: '无需记忆就能解开任何没有环路的迷宫，但到不了孤岛上的终点。',
  opening: [READY, '一个探路者将始终用一只手扶着墙。'],
  code: {
    start: ['站在起点', started],
    findWall: ['一直走到碰着墙', (s) => [`走到 ${s.at}。`, '它在找一面可以扶的墙。']],
    loop: '直到抵达终点或绕完一圈：',
    turn: '  尽量转向扶墙的一侧',
    follow: [
      '  走第一条能走的路',
      (s) => [
        `向${s.way}走到 ${s.at}。`,
        s.options === 1
          ? '这是唯一能走的路。'
          : `${s.options} 条路中，从${s.dials.hand === 'left' ? '左' : '右'}手边数起它排第一${s.retraced > 0 ? '，它正带着探路者往回走' : ''}。`,
      ],
    ],
  },
  timeline: { moves: '移动' },
} satisfies TextOf<typeof algorithm>;
