import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { grained, SEPARATE } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

const WHICH = { smallest: '最小', largest: '最大' };
const ABOUT = {
  smallest: '所有区域大小相近，一轮一轮地合并。每格三步。',
  largest: '一个区域吞并其余所有区域，通道像 Prim 算法那样向外辐射。每格三步。',
};

export default {
  name: '区域合并',
  rule: '起初每格自成一个区域。每次合并两个相邻区域，直到只剩一个。',
  about: '大大小小的区域同时生长，得到的迷宫均匀、偏向很小。每格三步。',
  opening: [SEPARATE, '它们将两两合并，直到只剩一个。'],
  withDials: ({ region, grain }) =>
    region === 'any'
      ? grain !== 0 && { about: grained(grain, '各个区域同时生长。每格三步。') }
      : { about: ABOUT[region], code: { pickRegion: `  选${WHICH[region]}的区域` } },
  code: {
    separate: '每个格子自成一个区域',
    loop: '当区域数 > 1：',
    pickRegion: [
      '  选一个区域',
      (s) => [
        `从 ${number(s.regionsLeft)} 个区域中${s.dials.region === 'any' ? '随机选了一个' : `选了一个${WHICH[s.dials.region]}的`}。`,
        `它有 ${number(s.size)} 格${s.neighbors ? `，${number(s.neighbors)} 个相邻区域` : ''}。`,
      ],
    ],
    pickNeighbor: [
      '  选它的一个相邻区域',
      (s) => [
        s.neighbors === 1
          ? '它只有一个相邻区域。'
          : `从${s.neighbors ? ` ${number(s.neighbors)} 个` : '它的'}相邻区域中抽了一个。`,
        s.sharedWalls === 1
          ? '它们只共用一面墙，就拆这一面。'
          : `它们共用 ${number(s.sharedWalls)} 面墙。只拆一面，既能连通又没有环路。`,
      ],
    ],
    removeWall: [
      '  拆掉两者之间的一面墙',
      (s) => [
        s.sharedWalls === 1
          ? '拆掉了它们共用的那面墙。'
          : `从 ${number(s.sharedWalls)} 面共用的墙中随机拆了一面。`,
        `两者合并成一个 ${number(s.size)} 格的区域。`,
      ],
    ],
  },
  legend: {
    pickedRegion: '选中的区域',
    neighborRegion: '抽中的相邻区域',
    sharedWalls: '共用的墙',
    otherNeighbors: '所有相邻区域',
  },
  timeline: { merges: '合并' },
} satisfies TextOf<typeof algorithm>;
