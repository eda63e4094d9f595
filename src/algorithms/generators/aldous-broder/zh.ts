import type { TextOf } from '../../text/types.ts';
import { began, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'Aldous-Broder 算法',
  about: '完全无偏：每个可能的迷宫出现的概率都相同。找到最后几格非常慢。',
  opening: [WALLED, '一个探路者将四处游荡，直到走遍每一格。'],
  code: {
    plant: ['从随机的一格开始', began],
    loop: '直到所有格子都访问过：',
    step: ['  随机走到一个邻格', (s) => [`游荡到 ${s.at}。`, '它已在迷宫中，所以没有变化。']],
    carve: ['  若是新格子：打通到它', (s) => [`第一次进入 ${s.at}。`, '拆掉来路上的那面墙。']],
  },
  counters: { wastedMoves: () => '步白走' },
} satisfies TextOf<typeof algorithm>;
