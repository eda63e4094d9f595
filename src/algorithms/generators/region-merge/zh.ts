import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { SEPARATE } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '区域合并',
  about: '大大小小的区域同时生长，得到的迷宫均匀、偏向很小。每格三步。',
  opening: [SEPARATE, '它们将两两合并，直到只剩一个。'],
  code: {
    separate: '每个格子自成一个区域',
    loop: '当区域数 > 1：',
    pickRegion: [
      '  选一个区域',
      (s) => [`选中了一个 ${number(s.size)} 格的区域。`, '每个区域被选中的机会相同。'],
    ],
    pickNeighbor: [
      '  选它的一个相邻区域',
      (s) => [
        `选中了一个 ${number(s.size)} 格的相邻区域。`,
        s.sharedWalls === 1
          ? '它们只共用一面墙，就拆这一面。'
          : `它们共用 ${number(s.sharedWalls)} 面墙，将拆掉其中一面。`,
      ],
    ],
    removeWall: [
      '  拆掉两者之间的一面墙',
      (s) => ['拆掉了一面墙。', `两者合并成一个 ${number(s.size)} 格的区域。`],
    ],
  },
  legend: {
    pickedRegion: '选中的区域',
    neighborRegion: '相邻区域',
    sharedWalls: '共用的墙',
    otherRegions: '其他区域',
  },
} satisfies TextOf<typeof algorithm>;
