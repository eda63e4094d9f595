import type { TextOf } from '../../text/types.ts';
import { began, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '递归回溯',
  about: '走廊长而曲折，死胡同少。每格两步，栈会很深。',
  opening: [WALLED, '一个探路者将凿出整个迷宫。'],
  code: {
    start: ['随机选一格入栈', began],
    loop: '当栈不为空：',
    look: '  若栈顶有未访问的邻格：',
    carve: [
      '    打通其中一格并入栈',
      (s) => [
        `打通到 ${s.at}。`,
        s.unvisited === 1 ? '这是唯一未访问的邻格。' : `从 ${s.unvisited} 个未访问的邻格中随机选了它。`,
      ],
    ],
    stepBack: ['  否则：出栈', (s) => [`退回 ${s.at}。`, `${s.from} 的邻格都已加入迷宫。`]],
  },
} satisfies TextOf<typeof algorithm>;
