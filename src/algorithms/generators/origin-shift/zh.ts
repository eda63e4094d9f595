import type { TextOf } from '../../text/types.ts';
import { grained, oneOfWays, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '原点移位',
  rule: '让原点指向随机的邻格；那一格去掉自己的箭头，成为新的原点。',
  about: '每次移位后仍是完美迷宫，因此可以在游戏中不断变化。偏向会逐渐消失。',
  opening: [WALLED, '它需要一个初始迷宫，随便哪个都行。'],
  withDials: ({ grain }) =>
    grain !== 0 && { about: grained(grain, '每次移位后仍是完美迷宫，因此可以在游戏中不断变化。') },
  code: {
    firstMaze: [
      '让每个格子都指向原点',
      (s) => [`每个格子都指向 ${s.at}。`, '这已经是完美迷宫，只是很单调。'],
    ],
    loop: '重复：',
    point: [
      '  让原点指向一个邻格',
      (s) => [
        `原点${oneOfWays(s)}向${s.way}移动。`,
        s.type === 'wander' ? '这条路本来就通，箭头只是掉了个头。' : '这打通了一面墙，暂时形成一个环路。',
      ],
    ],
    shift: '  把那个邻格设为原点',
    dropArrow: [
      '  去掉它自己的箭头',
      (s) => [`去掉了 ${s.from} 的箭头。`, '它身后的墙合上，迷宫又是完美的了。'],
    ],
  },
  counters: { shifts: () => '次移位' },
  legend: { origin: '原点', towardOrigin: '通往原点的方向' },
  timeline: { newWalls: '新建的墙' },
} satisfies TextOf<typeof algorithm>;
