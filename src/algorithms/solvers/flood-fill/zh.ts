import type { Facts, TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { READY } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

const newWalls = (s: Facts<'newWalls'>): string =>
  s.newWalls ? `它看到了 ${s.newWalls} 面新的墙。` : '它没有看到新的墙。';

export default {
  name: '洪水填充',
  rule: '按到终点的距离给格子编号，总往编号小的走。遇到意外的墙就重新编号。',
  about: '电脑鼠的第一次探索：边走边记墙，总能到达终点。每遇意外就要重新填充。',
  opening: [READY, '电脑鼠知道终点在哪里，但不知道任何一面墙。'],
  code: {
    firstFlood: [
      '假设没有墙，给格子编号',
      () => ['按到终点的距离给每个格子编了号。', '电脑鼠先假设没有墙。'],
    ],
    start: ['把电脑鼠放在起点', (s) => [`电脑鼠位于 ${s.at}。`, newWalls(s)]],
    loop: '直到抵达终点：',
    check: '  若新的墙表明编号有误：',
    flood: [
      '    重新填充这些编号',
      (s) => ['新发现的墙表明编号有误。', `有 ${number(s.swept)} 格比原先估计的更远。`],
    ],
    move: [
      '  走向编号更小的格子并观察',
      (s) => [
        `向${s.way}走到编号 ${number(s.distance)}。`,
        `${s.options === 1 ? '这是唯一的路。' : s.ties ? `${s.rival} 一样小，但按顺时针排在后面。` : `其次的路编号是 ${number(s.rivalDistance)}。`}${newWalls(s)}`,
      ],
    ],
  },
  counters: { floods: () => '次填充' },
  legend: { renumbered: '重新编号', knownWall: '已知的墙', unknownWall: '未知的墙' },
  timeline: { floods: '重新填充' },
} satisfies TextOf<typeof algorithm>;
