import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'Sidewinder 算法',
  rule: '每到一格掷一次硬币：延长这一段，或结束它并选一格向上打通。',
  about: '顶部是一整条走廊，向上的路永远不会被堵死。速度快，只需记住一段。',
  opening: [WALLED, '每一行将被切成若干段。'],
  code: {
    nextRow: '对每一行：',
    beginRun: ['  开始新的一段', (s) => [`从 ${s.at} 开始新的一段。`]],
    toss: '  每到一格就掷硬币：',
    extend: [
      '    正面：延长这一段',
      (s) => [`把这一段延长到 ${s.at}。`, s.row ? '硬币是正面。' : '第一行无法向上打通，所以整行是一段。'],
    ],
    close: [
      '    反面：选段内一格向上打通',
      (s) =>
        s.row
          ? [
              `${s.isRowEnd ? '到了行尾' : '硬币是反面'}，这一段在 ${s.from} 向上打通。`,
              s.runLength === 1 ? '这一段只有这一格。' : `它是从段内 ${number(s.runLength)} 格中随机抽到的。`,
            ]
          : ['第一行完成。'],
    ],
  },
  legend: { run: '当前段' },
  lists: { run: '当前段' },
  timeline: { runs: '一段结束' },
} satisfies TextOf<typeof algorithm>;
