import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { grained, SEPARATE } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'Kruskal 算法',
  rule: '按随机顺序检查每面墙，只要不形成环路就拆掉。',
  about: '迷宫均匀，短死胡同多。几乎每面墙都要一步。',
  opening: [SEPARATE, '把所有的墙打乱顺序，逐一检查。'],
  withDials: ({ grain }) =>
    grain !== 0 && { about: grained(grain, '这些墙在打乱后往往排在前面。几乎每面墙都要一步。') },
  code: {
    shuffle: '打乱所有的墙',
    loop: '对每面墙：',
    compare: '  若它隔开两个区域：',
    remove: [
      '    拆掉它，合并两个区域',
      (s) => [
        `拆掉了 ${s.from} 和 ${s.at} 之间的墙。`,
        `它们原属不同的区域，现在合为 ${number(s.size)} 格。`,
      ],
    ],
    keep: [
      '  否则：保留',
      (s) => [`保留了 ${s.from} 和 ${s.at} 之间的墙。`, '它们已在同一区域，拆掉会形成环路。'],
    ],
  },
  counters: { wallsKept: () => '面墙保留' },
  lists: { nextWalls: '接下来的墙' },
  timeline: { wallsKept: '保留的墙' },
} satisfies TextOf<typeof algorithm>;
