import type { TextOf } from '../../text/types.ts';
import { byOrder, READY, started } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'Trémaux 算法',
  rule: '给走过的通道做标记。从上方起顺时针走第一条没有标记的，绝不走第三次。',
  about: '只靠一支粉笔就总能找到路线。每条通道最多走两次。',
  opening: [READY, '一个探路者将用粉笔标记走过的每条通道。'],
  withDials: ({ order }) =>
    order !== 'fixed' && {
      rule: '给走过的通道做标记。优先走没有标记的，绝不走第三次。',
      code: { walk: `    标记${order === 'goal' ? '离终点最近的' : '随机的'}一条并走过去` },
    },
  code: {
    start: ['站在起点', started],
    loop: '直到抵达终点：',
    look: '  若有未标记的通道：',
    walk: [
      '    标记顺时针第一条并走过去',
      (s) => [
        `向${s.way}走到 ${s.at}，并做了标记。`,
        s.options === 1
          ? '这是唯一没有标记的通道。'
          : s.dials.order !== 'fixed'
            ? byOrder(s)
            : `按顺时针顺序，没有标记的通道依次是${s.ranking}。`,
      ],
    ],
    turnBack: [
      '    若那里来过：原路返回',
      (s) => [`向${s.way}的通道通到已有粉笔印的 ${s.at}。`, '这是一个环路，于是掉头，并把通道标记两次。'],
    ],
    retreat: [
      '  否则：退回，做第二次标记',
      (s) => [`${s.from} 的通道都有标记，于是向${s.way}退回。`, '这条路因此标记了两次，不会再走。'],
    ],
  },
  legend: { markedOnce: '标记一次', markedTwice: '标记两次' },
} satisfies TextOf<typeof algorithm>;
