import type { TextOf } from '../../text/types.ts';
import { grained, oneOfWays, startedAtRandom, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'Aldous-Broder 算法',
  rule: '随机游荡。每次进入新的格子，就拆掉来路上的墙。',
  about: '完全无偏：每个可能的迷宫出现的概率都相同。找到最后几格非常慢。',
  opening: [WALLED, '一个探路者将四处游荡，直到走遍每一格。'],
  withDials: ({ grain }) =>
    grain !== 0 && { about: grained(grain, '因此各个迷宫的概率不再相同。找到最后几格非常慢。') },
  code: {
    plant: ['从随机的一格开始', startedAtRandom],
    loop: '直到所有格子都访问过：',
    step: [
      '  随机走到一个邻格',
      (s) => [`${oneOfWays(s)}向${s.way}走。`, `${s.at} 已在迷宫中，所以没有变化。`],
    ],
    carve: [
      '  若是新格子：打通到它',
      (s) => [`${oneOfWays(s)}向${s.way}走。`, `${s.at} 是新格子，所以拆掉来路上的墙。`],
    ],
  },
  counters: { wastedMoves: () => '步白走' },
  timeline: { newCells: '新格子' },
} satisfies TextOf<typeof algorithm>;
