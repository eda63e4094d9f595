import type { TextOf } from '../../text/types.ts';
import { drawn, startedAtRandom, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '递归回溯',
  rule: '只要有未访问的邻格就打通过去，无路可走时后退一步。',
  about: '走廊长而曲折，死胡同少。每格两步，栈会很深。',
  opening: [WALLED, '一个探路者将凿出整个迷宫。'],
  withDials: ({ straightness }) =>
    straightness > 0 && { about: '走廊又长又直，死胡同少。每格两步，栈会很深。' },
  code: {
    start: ['随机选一格入栈', startedAtRandom],
    loop: '当栈不为空：',
    look: '  若栈顶有未访问的邻格：',
    carve: ['    打通其中一格并入栈', (s) => [`向${s.way}打通到 ${s.at}。`, drawn(s, '未访问邻格')]],
    stepBack: ['  否则：出栈', (s) => [`退回 ${s.at}。`, `${s.from} 的邻格都已加入迷宫。`]],
  },
} satisfies TextOf<typeof algorithm>;
