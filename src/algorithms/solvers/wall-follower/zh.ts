import type { TextOf } from '../../text/types.ts';
import { READY, started } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '沿墙走',
  about: '无需记忆就能解开任何没有环路的迷宫，但到不了孤岛上的终点。',
  opening: [READY, '一个探路者将始终用一只手扶着墙。'],
  code: {
    start: ['站在起点', started],
    findWall: ['一直走到碰着墙', (s) => [`走到 ${s.at}。`, '它在找一面可以扶的墙。']],
    loop: '直到抵达终点或绕完一圈：',
    turn: '  尽量转向扶墙的一侧',
    follow: [
      '  走第一条能走的路',
      (s) => [`走到 ${s.at}。`, s.isRetracing ? '这里来过：墙正带着它往回走。' : '它的手仍扶着墙。'],
    ],
  },
} satisfies TextOf<typeof algorithm>;
