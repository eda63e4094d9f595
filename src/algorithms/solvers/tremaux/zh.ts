import type { TextOf } from '../../text/types.ts';
import { READY, started } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'Trémaux 算法',
  about: '只靠一支粉笔就总能找到路线。每条通道最多走两次。',
  opening: [READY, '一个探路者将用粉笔标记走过的每条通道。'],
  code: {
    start: ['站在起点', started],
    loop: '直到抵达终点：',
    look: '  若有未标记的通道：',
    walk: ['    做上标记并走过去', (s) => [`走到 ${s.at}。`, '只标记过一次的通道能带它回到起点。']],
    turnBack: [
      '    若那里来过：原路返回',
      (s) => [`${s.at} 已经有粉笔印了。`, '它掉头返回，这条通道于是标记了两次。'],
    ],
    retreat: ['  否则：退回，做第二次标记', (s) => [`退回 ${s.at}。`, '标记过两次的通道不会再走。']],
  },
  legend: { markedOnce: '标记一次', markedTwice: '标记两次' },
} satisfies TextOf<typeof algorithm>;
