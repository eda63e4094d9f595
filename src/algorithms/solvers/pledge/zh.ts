import type { TextOf } from '../../text/types.ts';
import { READY, started } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'Pledge 算法',
  rule: '朝一个方向走。遇到墙就扶墙走并累计转弯数，计数回到 0 时才离开墙。',
  about: '只需记一个数，就能离开任何孤岛，找到外墙上的终点。',
  opening: [READY, '一个探路者将保持一个朝向，绕过障碍时累计转弯数。'],
  code: {
    start: ['站在起点；计数 = 0', started],
    loop: '直到抵达终点或白绕一圈：',
    straight: ['  为 0 时：保持朝向', (s) => [`向${s.way}走到 ${s.at}。`, '计数为 0，所以它保持朝向。']],
    follow: [
      '  否则扶墙走，累计转弯',
      (s) => {
        const [hand, other] = s.dials.hand === 'left' ? ['左', '右'] : ['右', '左'];
        const change = s.turns - s.turnsBefore;
        const deed = [`${hand}转减 1`, '直行不变'][change + 1] ?? `${other}转 ${change} 次加 ${change}`;
        const reason = s.turns % 4 === 0 ? '它已转满整圈，所以继续扶墙走。' : '';
        return [`向${s.way}走到 ${s.at}。`, `${deed}，计数为 ${s.turns}。${reason}`];
      },
    ],
    leave: ['  回到 0：离开墙', (s) => [`向${s.way}走到 ${s.at}。`, '这一转让计数回到 0，于是它离开了墙。']],
  },
  counters: { turns: () => '次转弯待抵消' },
  timeline: { wallsLeft: '离开墙' },
} satisfies TextOf<typeof algorithm>;
